//! Edits of a text whose structure is not known: lines, words and letters are dropped, and a
//! number that may count them is lowered to match. Most results are illegal, and that is cheap.

use std::borrow::Cow;
use std::iter::once;
use std::ops::Range;

use itertools::Itertools;

use crate::problem::chunks;

/// A word's line, and its place there.
type Spot = (usize, usize);
type Lines<'a> = Vec<Vec<Cow<'a, str>>>;

/// How many numbers are tried as the count of one thing: among the first, and among the nearest.
const COUNTS: usize = 3;

/// Changes that only make sense together. Their places are those of the unedited text.
pub struct Edit(Vec<Change>);

#[derive(Clone)]
enum Change {
    DropLines(Range<usize>),
    /// From each of these lines that has so many words.
    DropWords {
        lines: Range<usize>,
        width: usize,
        words: Range<usize>,
    },
    /// From each word of these lines that has so many letters.
    DropLetters {
        lines: Range<usize>,
        length: usize,
        letters: Range<usize>,
    },
    /// Takes this much off a number.
    Lower(Spot, i128),
    /// Of each number in these lines that is further from 0.
    Cap(Range<usize>, i128),
    /// Of each number in these lines that is above this one, as when a vertex goes.
    Renumber(Range<usize>, i128),
    Respell(Spot, Range<usize>, char),
}

impl Edit {
    pub fn apply(&self, text: &str) -> Option<String> {
        let mut lines = split(text);
        for change in &self.0 {
            change.apply(&mut lines)?;
        }
        let kept = lines.iter().filter(|words| !words.is_empty());
        Some(kept.map(|words| words.join(" ") + "\n").collect())
    }
}

/// Every space parts two words, so that joining them gives the text again. No line has none.
fn split(text: &str) -> Lines<'_> {
    text.lines().map(|line| line.split(' ').map(Cow::from).collect()).collect()
}

/// `007` is text.
fn number(word: &str) -> Option<i128> {
    word.parse::<i64>().ok().filter(|it| it.to_string() == word).map(i128::from)
}

impl Change {
    fn apply(&self, all: &mut Lines) -> Option<()> {
        let mut each_number = |lines: &Range<usize>, change: &dyn Fn(i128) -> i128| {
            for word in all[lines.clone()].iter_mut().flatten() {
                if let Some(number) = number(word) {
                    *word = change(number).to_string().into();
                }
            }
        };
        match self {
            Self::Cap(lines, most) => each_number(lines, &|it| it.clamp(-most, *most)),
            Self::Renumber(lines, gone) => each_number(lines, &|it| it - i128::from(it > *gone)),
            Self::DropLines(lines) => all[lines.clone()].iter_mut().for_each(Vec::clear),
            Self::DropWords { lines, width, words } => {
                for line in all[lines.clone()].iter_mut().filter(|line| line.len() == *width) {
                    line.drain(words.clone());
                    line.resize(line.len().max(1), "".into());
                }
            }
            Self::DropLetters { lines, length, letters } => {
                let words = all[lines.clone()].iter_mut().flatten();
                for word in words.filter(|word| word.chars().count() == *length) {
                    let kept = word.chars().enumerate().filter(|(at, _)| !letters.contains(at));
                    *word = kept.map(|(_, letter)| letter).collect();
                }
            }
            &Self::Lower((line, place), by) => {
                let word = all[line].get_mut(place)?;
                *word = (number(word)? - by).to_string().into();
            }
            &Self::Respell((line, place), ref letters, new) => {
                let word = all[line].get_mut(place)?;
                let respelt = |(at, old)| if letters.contains(&at) { new } else { old };
                *word = word.chars().enumerate().map(respelt).collect();
            }
        }
        Some(())
    }
}

/// The boldest first. A long text gets few edits, and the finer ones appear as it shrinks.
pub fn all(text: &str) -> Vec<Edit> {
    let breadth = match text.len() {
        0..=1000 => 128,
        1001..=50_000 => 16,
        _ => 8,
    };
    let mut edits = Edits { lines: split(text), breadth, list: Vec::new() };
    edits.drop_tests();
    edits.drop_lines();
    edits.drop_words();
    edits.drop_letters();
    edits.lower_numbers();
    edits.simplify_letters();
    edits.list
}

struct Edits<'a> {
    lines: Lines<'a>,
    /// How many places one kind of edit may try.
    breadth: usize,
    list: Vec<Edit>,
}

impl Edits<'_> {
    fn add(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.list.push(Edit(changes.into_iter().collect()));
    }

    /// Once with each count lowered, and once alone.
    fn add_counted(&mut self, drops: &[Change], counts: &[Spot], by: usize) {
        let lower = |spot: &Spot| Change::Lower(*spot, by as i128);
        for spot in counts {
            self.add(once(lower(spot)).chain(drops.iter().cloned()));
        }
        self.add(drops.iter().cloned());
    }

    fn spots(&self, lines: Range<usize>) -> impl DoubleEndedIterator<Item = Spot> {
        lines.flat_map(|line| (0..self.lines[line].len()).map(move |place| (line, place)))
    }

    fn value(&self, (line, place): Spot) -> Option<i128> {
        number(&self.lines[line][place])
    }

    /// The numbers up to a line that may count something there. A count stands near the start of
    /// its line, and at the top or where the lines change in width.
    fn counts(&self, end: usize, fits: impl Fn(i128) -> bool) -> Vec<Spot> {
        let width = |line: usize| self.lines.get(line).map(Vec::len);
        let may_count =
            |&line: &usize| line < 2 || line + 1 == end || width(line) != width(line + 1);
        let spots = |line: usize| (0..self.lines[line].len().min(4)).map(move |at| (line, at));
        let fitting = |spot: &Spot| self.value(*spot).is_some_and(&fits);
        let first = (0..end.min(2)).flat_map(spots).filter(fitting).take(COUNTS);
        let nearest = (2..end).rev().filter(may_count).flat_map(spots).filter(fitting).take(COUNTS);
        first.chain(nearest).collect()
    }

    /// Where the first line is the number of tests, and each test starts as the first one does.
    fn drop_tests(&mut self) {
        let end = self.lines.len();
        let tests = self.lines.first().filter(|line| line.len() == 1).and_then(|it| number(&it[0]));
        let Some(tests) = tests.filter(|&tests| tests > 1 && end > 2) else { return };
        let is_start = |&line: &usize| self.lines[line].len() == self.lines[1].len();
        let starts = (1..end).filter(is_start).chain([end]).collect_vec();
        let ends = |at: usize| starts[at + 1..].iter().take(8).map(move |&end| (at, end));
        for (at, stop) in (0..starts.len()).flat_map(ends).take(2 * self.breadth) {
            let others = [1..starts[at], stop..end].map(Change::DropLines);
            self.add(once(Change::Lower((0, 0), tests - 1)).chain(others));
            self.add([Change::Lower((0, 0), 1), Change::DropLines(starts[at]..stop)]);
        }
    }

    fn drop_lines(&mut self) {
        let end = self.lines.len();
        let after_first = chunks(end.saturating_sub(1)).map(|it| it.start + 1..it.end + 1);
        for lines in after_first.take(self.breadth).chain((end > 1).then_some(0..1)) {
            let counts = self.counts(lines.start, |count| count >= lines.len() as i128);
            let drop = Change::DropLines(lines.clone());
            self.add_counted(std::slice::from_ref(&drop), &counts, lines.len());
            // The last vertex of a tree goes with its edge, and any other has its number taken.
            if let (1, Some(&count)) = (lines.len(), counts.first()) {
                let spots = self.spots(lines.clone()).take(2);
                for gone in spots.filter_map(|spot| self.value(spot)).collect_vec() {
                    let renumber = Change::Renumber(count.0 + 1..end, gone);
                    self.add([Change::Lower(count, 1), drop.clone(), renumber]);
                }
            }
        }
    }

    /// The runs of two or more lines that are alike, and then each line alone.
    fn blocks(&self, measure: impl Fn(&[Cow<str>]) -> usize) -> Vec<(Range<usize>, usize)> {
        let sizes = self.lines.iter().map(|line| measure(line)).enumerate().collect_vec();
        let runs = sizes.chunk_by(|a, b| a.1 == b.1 && a.0 > 0).filter(|run| run.len() > 1);
        let blocks = runs.chain(sizes.chunks(1)).filter(|run| run[0].1 > 1);
        let blocks = blocks.map(|run| (run[0].0..run[0].0 + run.len(), run[0].1));
        blocks.take(self.breadth / 4).collect()
    }

    /// Columns of a block that is `size` wide, and in a square block the same rows with them.
    fn drop_columns(
        &mut self,
        lines: Range<usize>,
        size: usize,
        drop: impl Fn(Range<usize>) -> Change,
    ) {
        let counts = self.counts(lines.start, |count| count == size as i128);
        for columns in chunks(size).skip(1).take(self.breadth / 2) {
            self.add_counted(&[drop(columns.clone())], &counts, columns.len());
            if lines.len() == size {
                let rows =
                    Change::DropLines(lines.start + columns.start..lines.start + columns.end);
                self.add_counted(&[drop(columns.clone()), rows], &counts, columns.len());
            }
        }
    }

    fn drop_words(&mut self) {
        for (lines, width) in self.blocks(|line| line.len()) {
            let drop = |words| Change::DropWords { lines: lines.clone(), width, words };
            // A line that starts with its own count.
            if lines.len() == 1 && self.value((lines.start, 0)) == Some(width as i128 - 1) {
                for words in chunks(width - 1).take(self.breadth / 2) {
                    let count = Change::Lower((lines.start, 0), words.len() as i128);
                    self.add([count, drop(words.start + 1..words.end + 1)]);
                }
            }
            self.drop_columns(lines.clone(), width, drop);
        }
    }

    fn drop_letters(&mut self) {
        let length = |line: &[Cow<str>]| line.iter().map(|it| it.chars().count()).max();
        let is_text =
            |line: &[Cow<str>]| line.len() == 1 || line.iter().any(|it| number(it).is_none());
        for (lines, length) in
            self.blocks(|line| length(line).filter(|_| is_text(line)).unwrap_or(0))
        {
            let drop = |letters| Change::DropLetters { lines: lines.clone(), length, letters };
            self.drop_columns(lines.clone(), length, drop);
        }
    }

    fn lower_numbers(&mut self) {
        let end = self.lines.len();
        for lines in
            once(1.min(end)..end).chain((0..end).take(self.breadth / 4).map(|at| at..at + 1))
        {
            for most in [0, 1, 9, 99] {
                self.add([Change::Cap(lines.clone(), most)]);
            }
        }
        let numbers = self.spots(0..end).filter_map(|spot| Some((spot, self.value(spot)?)));
        for (spot, value) in
            numbers.filter(|&(_, value)| value != 0).take(self.breadth).collect_vec()
        {
            let halvings = std::iter::successors(Some(value / 2), |by| Some(by / 2));
            let steps = [value, value - value.signum(), value - value / 10].into_iter();
            let mut steps = steps
                .chain(halvings.take_while(|&by| by != 0).take(self.breadth / 2))
                .collect_vec();
            steps.dedup();
            steps.into_iter().for_each(|by| self.add([Change::Lower(spot, by)]));
        }
    }

    fn simplify_letters(&mut self) {
        let word = |(line, place): Spot| &self.lines[line][place];
        let is_text = |spot: &Spot| number(word(*spot)).is_none() || self.lines[spot.0].len() == 1;
        let spots = self.spots(0..self.lines.len()).filter(is_text).take(self.breadth / 4);
        let words = spots.map(|spot| (spot, word(spot).chars().count())).collect_vec();
        let simplest = words.iter().flat_map(|&(spot, _)| word(spot).chars()).min();
        for (spot, length) in words.into_iter().filter(|&(_, length)| length > 1) {
            for letters in chunks(length).take(self.breadth / 4) {
                self.add(simplest.map(|letter| Change::Respell(spot, letters.clone(), letter)));
            }
        }
    }
}
