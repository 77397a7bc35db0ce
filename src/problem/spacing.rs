//! When two outputs with the same words differ in their spacing.
//!
//! Baekjoon forgives blanks at the end of a line or of the output, and a space in place of a line
//! break. So what counts is the width of each gap between two words, and of the one before the first.

/// Where a problem holds a program to that rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    Ignored,
    /// Only where the right answer has leading or repeated spaces, as a drawing does.
    CountsInLayouts,
    Counts,
}

/// The byte at which a gap starts to differ, in each text.
#[derive(Debug, PartialEq, Eq)]
pub struct Mismatch {
    pub expected: usize,
    pub got: usize,
}

impl Spacing {
    /// For texts with the same words.
    pub fn rejects(self, expected: &str, got: &str) -> bool {
        if self == Self::Ignored || expected == got {
            return false;
        }
        let is_laid_out = |line: &str| line.starts_with(' ') || line.contains("  ");
        let counts = self == Self::Counts || expected.lines().map(str::trim_end).any(is_laid_out);
        counts && first_mismatch(expected, got).is_some()
    }
}

/// For texts with the same words.
pub fn first_mismatch(expected: &str, got: &str) -> Option<Mismatch> {
    let mut pairs = gaps(expected).zip(gaps(got));
    let (one, other) = pairs.find(|(one, other)| one.text != other.text && !one.is_like(other))?;
    // The line that has too many spaces, or too few, is the one after the breaks that both have.
    let shared = one.text.matches('\n').count().min(other.text.matches('\n').count());
    Some(Mismatch { expected: one.after_breaks(shared), got: other.after_breaks(shared) })
}

/// The white space before a word.
struct Gap<'a> {
    start: usize,
    text: &'a str,
}

fn gaps(text: &str) -> impl Iterator<Item = Gap<'_>> {
    let mut start = 0;
    text.split_whitespace().map(move |word| {
        let end = word.as_ptr().addr() - text.as_ptr().addr();
        let gap = Gap { start, text: &text[start..end] };
        start = end + word.len();
        gap
    })
}

impl Gap<'_> {
    fn is_like(&self, other: &Self) -> bool {
        self.blanks().eq(other.blanks())
    }

    /// A space for each line break, and then what stands between the last of them and the word.
    fn blanks(&self) -> impl Iterator<Item = char> {
        let breaks = self.text.matches('\n').map(|_| ' ');
        let last = self.text.rsplit('\n').next().unwrap_or_default();
        // An answer that was copied from a page may have no-break spaces.
        breaks.chain(last.chars().map(|c| if c == '\t' { c } else { ' ' }))
    }

    fn after_breaks(&self, count: usize) -> usize {
        let lines = self.text.split_inclusive('\n').take(count);
        self.start + lines.map(str::len).sum::<usize>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn baekjoon_forgives_what_ends_a_line_and_a_space_for_a_break() {
        for got in ["1 2\n3", "1 2  \t\n3 \n\n", "1 2\r\n3\r\n", "1\n2\n3\n", "1 2 3 ", "1 \r\n2 3"]
        {
            assert!(!Spacing::Counts.rejects("1 2\n3\n", got), "{got:?}");
            assert!(!Spacing::Counts.rejects(got, "1 2\n3\n"), "{got:?}");
        }
        for got in ["1  2\n3", " 1 2\n3", "\n1 2\n3", "1 2\n\n3", "1 2\n 3", "1\t2\n3"] {
            assert!(Spacing::Counts.rejects("1 2\n3\n", got), "{got:?}");
            assert!(Spacing::Counts.rejects(got, "1 2\n3\n"), "{got:?}");
        }
    }

    #[test]
    fn elsewhere_only_a_layout_counts() {
        assert!(!Spacing::CountsInLayouts.rejects("1 2  \n  \n3\n", " 1  2\n3"));
        assert!(Spacing::CountsInLayouts.rejects(" *\n**\n", "*\n**\n"));
        assert!(Spacing::CountsInLayouts.rejects("-   -\n", "- -\n"));
        assert!(!Spacing::Ignored.rejects(" *\n**\n", "*\n**\n"));
    }

    #[test]
    fn the_mismatch_is_on_the_line_that_differs() {
        assert_eq!(first_mismatch("*\n *", "* \r\n*"), Some(Mismatch { expected: 2, got: 4 }));
    }
}
