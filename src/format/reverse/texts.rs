//! Columns of words and lines under a rule.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::numbers;
use super::plan::Rule;
use super::run::{Kind, Site};
use crate::format::generate::{Options, Order, Pool, Style};
use crate::format::pattern::{Choices, Pattern, simplicity};
use crate::problem::Rng;

/// A text that may be longer is no word, and its length is one of the input's sizes.
pub const LONGEST_WORD: i64 = 128;
/// How often a text is written again, while another row has it.
const MOST_TRIES: usize = 30;

pub struct Column<'a> {
    pub site: &'a Site,
    pub count: usize,
    /// Without one, the texts have any length that the pattern allows.
    pub length: Option<i64>,
    pub style: Style,
    pub example: &'a [String],
}

/// In testlib's patterns a space counts only when it is escaped, and a dot is a dot.
pub fn pattern(site: &Site) -> Pattern {
    let (mut source, mut letters) = (String::new(), site.pattern.chars());
    while let Some(letter) = letters.next() {
        match letter {
            ' ' => {}
            '\\' => {
                source += &letters
                    .next()
                    .map(|escaped| format!(r"\x{{{:x}}}", escaped as u32))
                    .unwrap_or_default()
            }
            '.' | '$' | '&' | '~' => source += &format!(r"\x{{{:x}}}", letter as u32),
            _ => source.push(letter),
        }
    }
    let may_have_space = site.kind == Kind::Line;
    let own = Pattern::new(&source.replace("[^]", "."), may_have_space)
        .ok()
        .filter(|_| !source.is_empty());
    own.unwrap_or_else(|| Pattern::new(".+", may_have_space).expect("the pattern is fixed"))
}

pub fn any(site: &Site, length: usize, rng: &mut Rng) -> String {
    pattern(site).write(length, &mut Letters { styled: &[], rng })
}

struct Letters<'a> {
    /// Places in the alphabet. When they run out, chance takes over.
    styled: &'a [i64],
    rng: &'a mut Rng,
}

impl Choices for Letters<'_> {
    fn letter(&mut self, count: usize) -> usize {
        match self.styled.split_off_first() {
            Some(&place) => place as usize % count,
            None => self.branch(count),
        }
    }

    fn branch(&mut self, count: usize) -> usize {
        self.rng.below(count as i128) as usize
    }
}

impl Column<'_> {
    pub fn make(&self, rule: &Rule, rng: &mut Rng) -> Vec<String> {
        let (pattern, example) = (pattern(self.site), self.example);
        let lengths = self.lengths(&pattern, rng);
        let written =
            |length, rng: &mut Rng| pattern.write(length, &mut Letters { styled: &[], rng });
        let texts = match rule {
            Rule::Distinct => distinct(self.count, |at| written(lengths[at], rng)),
            Rule::Strictly(_) => {
                distinct(self.count, |at| written(lengths[at], rng)).into_iter().sorted().collect()
            }
            Rule::Balanced => {
                self.styled(&pattern, &lengths, Style { order: Order::Nested, ..Style::ANY }, rng)
            }
            _ if example.concat().is_empty() => Vec::new(),
            Rule::Example => example.iter().cycle().take(self.count).cloned().collect(),
            Rule::Respelt => distinct(self.count, |_| respelt(&rng.pick(example), rng)),
            Rule::WithinExample | Rule::Counted | Rule::Framed | Rule::Symmetric => {
                self.of_letters(rule, &lengths, rng)
            }
            _ => Vec::new(),
        };
        if !texts.is_empty() && texts.iter().take(MOST_TRIES).all(|text| pattern.matches(text)) {
            return texts;
        }
        self.styled(&pattern, &lengths, self.style, rng)
    }

    fn lengths(&self, pattern: &Pattern, rng: &mut Rng) -> Vec<usize> {
        let allowed = pattern.lengths();
        if let Some(length) = self.length {
            return vec![allowed.nearest(length.into()) as usize; self.count];
        }
        let longest = allowed.nearest(LONGEST_WORD.into()) as i64;
        // Short words are few, and would repeat.
        let options = Options::between((allowed.low as i64).max(longest / 2), longest);
        let pool = if self.style.pool == Pool::Any { Pool::Any } else { Pool::Highest(1) };
        let lengths = Style { pool, ..Style::ANY }.column(self.count, options, &[], rng);
        lengths.into_iter().map(|length| length as usize).collect()
    }

    fn styled(
        &self,
        pattern: &Pattern,
        lengths: &[usize],
        style: Style,
        rng: &mut Rng,
    ) -> Vec<String> {
        let places = style.letters(lengths, &pattern.alphabet, &[], rng);
        let mut rest = &places[..];
        let text = |&length: &usize| {
            let styled = rest.split_off(..length).unwrap_or_default();
            pattern.write(length, &mut Letters { styled, rng })
        };
        lengths.iter().map(text).collect()
    }

    /// From the example's letters, by the rules for a grid of numbers.
    fn of_letters(&self, rule: &Rule, lengths: &[usize], rng: &mut Rng) -> Vec<String> {
        let letters = self.example.concat().chars().collect_vec();
        let alphabet = letters
            .iter()
            .copied()
            .unique()
            .sorted_by_key(|&letter| simplicity(letter))
            .collect_vec();
        let place =
            |letter: &char| alphabet.iter().position(|known| known == letter).unwrap_or(0) as i64;
        let width = lengths.first().copied().unwrap_or(0);
        let column = numbers::Column {
            options: Options::indices(alphabet.len()),
            count: lengths.iter().sum(),
            width,
            style: self.style.in_rows_of(width),
            example: &letters.iter().map(place).collect_vec(),
        };
        let mut letters =
            column.make(rule, None, rng).into_iter().map(|place| alphabet[place as usize]);
        lengths.iter().map(|&length| letters.by_ref().take(length).collect()).collect()
    }
}

fn distinct(count: usize, mut write: impl FnMut(usize) -> String) -> Vec<String> {
    let (mut taken, mut spare_tries) = (FxHashSet::default(), MOST_TRIES * 100 + 2 * count);
    let text = |at| {
        let mut text = write(at);
        while spare_tries > 0 && !taken.insert(text.clone()) {
            (text, spare_tries) = (write(at), spare_tries - 1);
        }
        text
    };
    (0..count).map(text).collect()
}

fn respelt(word: &str, rng: &mut Rng) -> String {
    let mut between =
        |first: char, last: char| char::from(rng.roll(first as u32..=last as u32) as u8);
    let other = |letter: char| match letter {
        'a'..='z' => between('a', 'z'),
        'A'..='Z' => between('A', 'Z'),
        '1'..='9' => between('1', '9'),
        _ => letter,
    };
    word.chars().map(other).collect()
}
