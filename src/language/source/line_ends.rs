//! Signs that a program was written for the line ends of Windows.

use regex::regex;

#[derive(Clone, Copy, Debug, Default)]
pub struct LineEnds {
    pub mentions_cr: bool,
    pub splits_only_at_crlf: bool,
}

impl LineEnds {
    pub fn of(text: &str) -> Self {
        if !text.contains(r"\r") {
            return Self::default();
        }
        let splits: Vec<_> = regex!(r#"(?i)split\s*\(\s*[br]?["'`/](\\+r)?\\+n["'`/]"#)
            .captures_iter(text)
            .map(|it| it.get(1).is_some())
            .collect();
        let splits_only_at_crlf = !splits.is_empty() && !splits.contains(&false);
        Self { mentions_cr: true, splits_only_at_crlf }
    }
}
