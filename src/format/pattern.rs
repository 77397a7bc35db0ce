//! Regular expressions, to test a text and to write one of a chosen length.
//!
//! Statements bound lengths, as in `[a-z]{1,1000000}`, which an automaton would unroll into a
//! million states. So a match follows the set of places that each part can reach instead.

use itertools::Itertools;
use regex_syntax::hir::{Class, Hir, HirKind, Look};

use super::interval::Interval;
use crate::message::{Message, msg};

/// Longer than any input, and stands for no bound.
pub const ENDLESS: usize = 1 << 30;
const MOST_IN_CLASS: usize = 12_000;

#[derive(Debug)]
pub struct Pattern {
    root: Part,
    /// Every character that it is written with, the simplest first.
    pub alphabet: Vec<char>,
    /// Whether it spells out a space at its start or its end, as ` ?[a-z]+` does.
    pub has_edge_space: bool,
    pub has_space: bool,
}

#[derive(Debug)]
struct Part {
    shape: Shape,
    shortest: usize,
    longest: usize,
}

#[derive(Debug)]
enum Shape {
    /// The ranges that it accepts, and the characters that it is written with.
    Class(Vec<(char, char)>, Vec<char>),
    Sequence(Vec<Part>),
    Either(Vec<Part>),
    Repeat(Box<Part>, usize, usize),
}

/// The choices behind a text. Each is an index below `count`.
pub trait Choices {
    fn letter(&mut self, count: usize) -> usize;
    fn branch(&mut self, count: usize) -> usize;
}

/// Lower is simpler. Both cases of a letter and the space come early, so that small texts mix them.
pub fn simplicity(c: char) -> u32 {
    match c {
        '.' => 0,
        '0'..='9' => 1 + c as u32 - '0' as u32,
        'a' => 11,
        'A' => 12,
        ' ' => 13,
        'b'..='z' => 12 + 2 * (c as u32 - 'a' as u32),
        'B'..='Z' => 13 + 2 * (c as u32 - 'A' as u32),
        _ => 64 + c as u32,
    }
}

impl Pattern {
    /// Unless it `may_have_space`, a class such as `.` is written without one.
    pub fn new(source: &str, may_have_space: bool) -> Result<Self, Message> {
        let hir = regex_syntax::ParserBuilder::new().nest_limit(24).build().parse(source).map_err(
            |error| {
                let text = error.to_string();
                msg!("format-pattern-invalid", detail = text.rsplit("error: ").next().unwrap_or(""))
            },
        )?;
        let mut alphabet = Vec::new();
        let root = Part::new(&hir, source.is_ascii(), may_have_space, &mut alphabet)?;
        alphabet.sort_by_key(|&c| simplicity(c));
        alphabet.dedup();
        let has_edge_space =
            root.spells_space(|parts| parts.first()) || root.spells_space(|parts| parts.last());
        Ok(Self { root, has_space: alphabet.contains(&' '), alphabet, has_edge_space })
    }

    pub fn lengths(&self) -> Interval {
        match self.root.longest {
            ENDLESS => Interval::at_least(self.root.shortest as i128),
            longest => Interval::new(self.root.shortest as i128, longest as i128),
        }
    }

    pub fn matches(&self, text: &str) -> bool {
        if let Shape::Repeat(part, least, most) = &self.root.shape
            && let Shape::Class(ranges, _) = &part.shape
        {
            return (*least..=*most).contains(&text.chars().count())
                && text.chars().all(|c| accepts(ranges, c));
        }
        let text = text.chars().collect_vec();
        self.root.reach(&text, vec![0]).last() == Some(&text.len())
    }

    /// Whether a run of letters can be split among its repetitions in any way, as in `(a*)*`.
    pub fn is_slow(&self) -> bool {
        self.root.is_slow()
    }

    /// A matching text, as near to `length` as its parts allow.
    pub fn write(&self, length: usize, choices: &mut impl Choices) -> String {
        let mut text = String::with_capacity(length);
        self.root.write(length, choices, &mut text);
        text
    }
}

fn accepts(ranges: &[(char, char)], c: char) -> bool {
    ranges.iter().any(|&(first, last)| first <= c && c <= last)
}

/// Where `least` to `most` letters of a class can end, in one pass over the text.
fn ends_of_runs(
    text: &[char],
    starts: &[usize],
    class: &[(char, char)],
    least: usize,
    most: usize,
) -> Vec<usize> {
    let (mut ends, mut run_end) = (Vec::new(), 0);
    for &start in starts {
        run_end = run_end.max(start);
        while run_end - start < most && text.get(run_end).is_some_and(|&c| accepts(class, c)) {
            run_end += 1;
        }
        let first = ends.last().map_or(0, |last| last + 1).max(start + least);
        ends.extend(first..=run_end);
    }
    ends
}

impl Part {
    fn new(
        hir: &Hir,
        is_ascii: bool,
        may_have_space: bool,
        alphabet: &mut Vec<char>,
    ) -> Result<Self, Message> {
        let mut class = |ranges: Vec<(char, char)>| {
            let all = || ranges.iter().flat_map(|&(first, last)| first..=last);
            let mut letters = (' '..='~').filter(|&c| accepts(&ranges, c)).collect_vec();
            if letters.is_empty() || !is_ascii && all().nth(MOST_IN_CLASS).is_none() {
                let is_visible = |&c: &char| c == ' ' || !c.is_whitespace() && !c.is_control();
                letters = all().take(MOST_IN_CLASS).filter(is_visible).collect();
            }
            letters.retain(|&c| c != ' ' || may_have_space);
            letters.sort_by_key(|&c| simplicity(c));
            alphabet.extend(&letters);
            match letters.is_empty() {
                true if accepts(&ranges, ' ') => Err(msg!("format-space-not-last")),
                true => Err(msg!("format-pattern-unwritable")),
                false => Ok(Self::of(Shape::Class(ranges, letters))),
            }
        };
        let shape = match hir.kind() {
            HirKind::Empty | HirKind::Look(Look::Start | Look::End) => Shape::Sequence(Vec::new()),
            HirKind::Look(_) => return Err(msg!("format-pattern-unwritable")),
            HirKind::Literal(bytes) => {
                let text = String::from_utf8_lossy(&bytes.0);
                Shape::Sequence(
                    text.chars().map(|c| class(vec![(c, c)])).collect::<Result<_, _>>()?,
                )
            }
            HirKind::Class(Class::Unicode(set)) => {
                return class(set.iter().map(|r| (r.start(), r.end())).collect());
            }
            HirKind::Class(Class::Bytes(set)) => {
                return class(set.iter().map(|r| (r.start().into(), r.end().into())).collect());
            }
            HirKind::Capture(group) => {
                return Self::new(&group.sub, is_ascii, may_have_space, alphabet);
            }
            HirKind::Repetition(repeat) => {
                let part = Self::new(&repeat.sub, is_ascii, may_have_space, alphabet)?;
                let least = if part.shortest == 0 { 0 } else { repeat.min as usize };
                Shape::Repeat(part.into(), least, repeat.max.map_or(ENDLESS, |most| most as usize))
            }
            HirKind::Concat(all) | HirKind::Alternation(all) => {
                let parts =
                    all.iter().map(|hir| Self::new(hir, is_ascii, may_have_space, alphabet));
                let parts = parts.collect::<Result<_, _>>()?;
                if matches!(hir.kind(), HirKind::Concat(_)) {
                    Shape::Sequence(parts)
                } else {
                    Shape::Either(parts)
                }
            }
        };
        Ok(Self::of(shape))
    }

    fn of(shape: Shape) -> Self {
        let ends = |part: &Part| (part.shortest, part.longest);
        let (shortest, longest) = match &shape {
            Shape::Class(..) => (1, 1),
            Shape::Sequence(parts) => parts
                .iter()
                .map(ends)
                .fold((0usize, 0usize), |a, b| (a.0.saturating_add(b.0), a.1.saturating_add(b.1))),
            Shape::Either(parts) => {
                parts.iter().map(ends).fold((ENDLESS, 0), |a, b| (a.0.min(b.0), a.1.max(b.1)))
            }
            Shape::Repeat(part, least, most) => {
                (part.shortest.saturating_mul(*least), part.longest.saturating_mul(*most))
            }
        };
        Self { shape, shortest: shortest.min(ENDLESS), longest: longest.min(ENDLESS) }
    }

    fn is_slow(&self) -> bool {
        match &self.shape {
            Shape::Class(..) => false,
            Shape::Sequence(parts) | Shape::Either(parts) => parts.iter().any(Self::is_slow),
            Shape::Repeat(part, _, most) => {
                part.is_slow() || *most == ENDLESS && part.is_open_run()
            }
        }
    }

    /// Whether it can be an endless repetition and nothing else.
    fn is_open_run(&self) -> bool {
        match &self.shape {
            Shape::Class(..) => false,
            Shape::Either(parts) => parts.iter().any(Self::is_open_run),
            Shape::Sequence(parts) => {
                parts.iter().any(|part| part.is_open_run() && part.shortest == self.shortest)
            }
            Shape::Repeat(part, _, most) => *most == ENDLESS || part.is_open_run(),
        }
    }

    fn spells_space(&self, edge: fn(&[Part]) -> Option<&Part>) -> bool {
        match &self.shape {
            Shape::Class(_, letters) => letters == &[' '],
            Shape::Sequence(parts) => edge(parts).is_some_and(|part| part.spells_space(edge)),
            Shape::Either(parts) => parts.iter().any(|part| part.spells_space(edge)),
            Shape::Repeat(part, ..) => part.spells_space(edge),
        }
    }

    /// Where it can end, from any of `starts`. Both are in order.
    fn reach(&self, text: &[char], mut starts: Vec<usize>) -> Vec<usize> {
        let mut ends = match &self.shape {
            Shape::Class(ranges, _) => {
                starts.retain(|&start| text.get(start).is_some_and(|&c| accepts(ranges, c)));
                starts.iter_mut().for_each(|start| *start += 1);
                return starts;
            }
            Shape::Sequence(parts) => {
                return parts.iter().fold(starts, |starts, part| part.reach(text, starts));
            }
            Shape::Either(parts) => {
                parts.iter().flat_map(|part| part.reach(text, starts.clone())).collect()
            }
            Shape::Repeat(part, least, most) if let Shape::Class(ranges, _) = &part.shape => {
                return ends_of_runs(text, &starts, ranges, *least, *most);
            }
            Shape::Repeat(part, least, most) => {
                let mut ends = rustc_hash::FxHashSet::default();
                for round in 0..=*most {
                    // A place that fewer rounds reached has more rounds left, so nothing is lost.
                    starts.retain(|&start| round < *least || ends.insert(start));
                    if starts.is_empty() || round == *most {
                        break;
                    }
                    starts = part.reach(text, starts);
                }
                Vec::from_iter(ends)
            }
        };
        ends.sort_unstable();
        ends.dedup();
        ends
    }

    /// Gives how many characters it wrote.
    fn write(&self, length: usize, choices: &mut impl Choices, text: &mut String) -> usize {
        let length = length.clamp(self.shortest, self.longest);
        let mut written = 0;
        // One part's share of what is left, given what the parts after it can take.
        let mut share = |part: &Part,
                         (shortest, longest): (usize, usize),
                         parts_left: usize,
                         choices: &mut _| {
            let left = length.saturating_sub(written);
            let least = left.saturating_sub(longest).clamp(part.shortest, part.longest);
            let most = left
                .saturating_sub(shortest)
                .min(2 * left.div_ceil(parts_left))
                .clamp(least, part.longest);
            let extra = if most > least { Choices::branch(choices, most - least + 1) } else { 0 };
            written += part.write(least + extra, choices, text);
        };
        match &self.shape {
            Shape::Class(_, letters) => {
                text.push(
                    letters[if letters.len() > 1 { choices.letter(letters.len()) } else { 0 }],
                );
                return 1;
            }
            Shape::Either(parts) => {
                let miss =
                    |part: &&Part| length.abs_diff(length.clamp(part.shortest, part.longest));
                let least = parts.iter().map(|part| miss(&part)).min();
                let fitting = parts.iter().filter(|part| Some(miss(part)) == least).collect_vec();
                return fitting[choices.branch(fitting.len())].write(length, choices, text);
            }
            Shape::Sequence(parts) => {
                for (place, part) in parts.iter().enumerate() {
                    let after = parts[place + 1..].iter();
                    let room = after.fold((0usize, 0usize), |a, b| {
                        (a.0.saturating_add(b.shortest), a.1.saturating_add(b.longest))
                    });
                    share(part, room, 1, choices);
                }
            }
            Shape::Repeat(part, least, most) => {
                let fewest = length.div_ceil(part.longest.max(1)).clamp(*least, *most);
                let most = (length / part.shortest.max(1)).clamp(fewest, *most);
                let rounds =
                    fewest + if most > fewest { choices.branch(most - fewest + 1) } else { 0 };
                for after in (0..rounds).rev() {
                    let room =
                        (after.saturating_mul(part.shortest), after.saturating_mul(part.longest));
                    share(part, room, after + 1, choices);
                }
            }
        }
        written
    }
}
