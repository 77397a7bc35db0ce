//! Commands for the user to type.

/// A file whose name starts with a dash would read as an option.
pub fn guarded(name: &str) -> String {
    if name.starts_with('-') && name != "-" { format!("./{name}") } else { name.to_owned() }
}

/// A banrye command in which each word stays one word, and text, in this system's shells.
pub fn command(words: &[String]) -> String {
    let words = words.iter().map(|word| format!(" {}", quoted(word, cfg!(windows))));
    format!("banrye{}", words.collect::<String>())
}

fn quoted(word: &str, for_windows: bool) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_./:+=".contains(c) || for_windows && c == '\\';
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else if !for_windows {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else if word.contains(['$', '`', '"', '%', '“', '”', '„']) {
        // No quoting keeps these inert in both shells; this is PowerShell's.
        let doubled = word
            .chars()
            .flat_map(|c| std::iter::repeat_n(c, if "'‘’‚‛".contains(c) { 2 } else { 1 }));
        format!("'{}'", doubled.collect::<String>())
    } else {
        format!("\"{word}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_name_stays_one_inert_word() {
        for (word, unix, windows) in [
            ("풀이/a.py", "풀이/a.py", "풀이/a.py"),
            (r"내 풀이\a.py", r"'내 풀이\a.py'", r#""내 풀이\a.py""#),
            ("$(date)'.py", r"'$(date)'\''.py'", "'$(date)''.py'"),
            ("a&b.py", "'a&b.py'", "\"a&b.py\""),
        ] {
            assert_eq!([quoted(word, false), quoted(word, true)], [unix, windows]);
        }
    }
}
