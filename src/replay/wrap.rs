//! Breaking text into lines.

/// Breaks at spaces, so that each line `fits` unless it is one word. "(1, 2)" is one word.
pub fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut bracketed = false;
    let words = text.split(|c| {
        bracketed = c == '(' || bracketed && c != ')';
        c == ' ' && !bracketed
    });
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line} {word}")) => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_never_split() {
        let lines = wrap("It moves to (10, 2). It eats.", |line| line.len() <= 16);
        assert_eq!(lines, ["It moves to", "(10, 2). It", "eats."]);
    }
}
