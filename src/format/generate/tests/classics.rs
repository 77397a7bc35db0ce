//! Each classic mistake is found from any seed, and shrinks to the example that is stated for it.

use rustc_hash::FxHashSet;

use super::problems::{CLASSICS, Classic, LARGE, Scanner};
use super::{format, one_line, random};
use crate::format::Format;
use crate::problem::{Case, Cursor};

/// As many runs as a check gives to shrinking.
const BUDGET: usize = 3000;

impl Classic {
    fn fails(&self, case: &Case) -> bool {
        let text = case.to_string();
        let [right, wrong] =
            [false, true].map(|is_wrong| (self.solve)(&mut Scanner::new(&text), is_wrong));
        right != wrong
    }

    /// The engine's loop, without its jumps to unrelated cases, which would only help.
    fn shrink(&self, format: &Format, mut best: Case) -> Case {
        let (mut edits, mut passed) = (format.smaller(&best), FxHashSet::default());
        let (mut cursor, mut runs) = (Cursor::default(), 0);
        while runs < BUDGET
            && let Some(place) = cursor.next(edits.count)
        {
            let edited = (edits.get)(place)
                .filter(|case| case.size_rank() < best.size_rank() && !passed.contains(case));
            runs += usize::from(edited.is_some());
            match edited {
                Some(case) if self.fails(&case) => {
                    (edits, best) = (format.smaller(&case), case);
                    cursor.succeeded(place, edits.count);
                }
                _ => passed.extend(edited.filter(|case| case.items() < 5000)),
            }
        }
        best
    }

    /// What each seed's failure shrinks to. The tiny cases come last, as they would often be
    /// the answer already.
    fn examples(&self) -> Vec<String> {
        let format = format(self.input, self.limits);
        let example = |seed| {
            let random = (0..700)
                .filter_map(|index| random(&format, seed, index, [60, 30, 16, 200][index % 4]));
            let extremes =
                (0..format.extreme_names().len()).filter_map(|index| format.extreme(seed, index));
            let failure = random
                .chain(extremes)
                .chain(std::iter::once(seed).flat_map(|seed| format.small_cases(seed)))
                .find(|case| self.fails(case));
            failure.map_or("none".into(), |case| abridged(&one_line(&self.shrink(&format, case))))
        };
        (0..10).map(example).collect()
    }
}

/// A long run of one word, as `7*1000`.
fn abridged(text: &str) -> String {
    let line = |line: &str| {
        let words: Vec<_> = line.split(' ').collect();
        let runs = words.chunk_by(|a, b| a == b).map(|run| {
            if run.len() > 9 { format!("{}*{}", run[0], run.len()) } else { run.join(" ") }
        });
        runs.collect::<Vec<_>>().join(" ")
    };
    let lines: Vec<_> = text.split(';').map(line).collect();
    if lines.len() > 20 { format!("{};...", lines[..4].join(";")) } else { lines.join(";") }
}

fn assert_minimal(classics: &[Classic]) {
    let missed = classics.iter().filter_map(|classic| {
        let examples = classic.examples();
        examples
            .iter()
            .any(|it| it != classic.minimal)
            .then(|| format!("{}: {:.900}\n", classic.name, examples.join(" | ")))
    });
    let missed = String::from_iter(missed);
    assert!(missed.is_empty(), "{missed}");
}

#[test]
fn classic_mistakes_shrink_to_their_minimal_examples() {
    assert_minimal(CLASSICS);
}

#[test]
#[ignore = "slow"]
fn mistakes_that_need_a_large_case_shrink_to_the_least_size() {
    assert_minimal(LARGE);
}
