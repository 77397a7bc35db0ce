//! Breaking text into lines.

/// The pieces of a text that belong on one line: a word, "(1, 2)" or "column 5".
pub fn phrases(text: &str) -> Vec<String> {
    join(text.split(' '), |before, word| {
        let bracketed = before.rfind('(') > before.rfind(')');
        let numbered = before.ends_with(|c: char| c.is_ascii_lowercase())
            && word.starts_with(|c: char| c.is_ascii_digit());
        bracketed || numbered
    })
}

/// Lines that each `fits`, unless it is one phrase.
pub fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    join(phrases(text).iter().map(String::as_str), |line, next| fits(&format!("{line} {next}")))
}

/// Runs of `pieces`, with spaces between them. A run goes on while it `takes` the next piece.
fn join<'a>(
    pieces: impl Iterator<Item = &'a str>,
    takes: impl Fn(&str, &str) -> bool,
) -> Vec<String> {
    let mut runs: Vec<String> = Vec::new();
    for piece in pieces {
        match runs.last_mut() {
            Some(run) if takes(run, piece) => run.extend([" ", piece]),
            _ => runs.push(piece.to_owned()),
        }
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_never_split_and_a_number_stays_with_its_name() {
        let lines = wrap("It moves to (10, 2) in move 5.", |line| line.len() <= 16);
        assert_eq!(lines, ["It moves to", "(10, 2) in", "move 5."]);
    }
}
