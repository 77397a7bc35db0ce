//! One run of a validator against runners/native/reverse.hpp, and what it reports.

use std::fmt::Write;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// Runs that program on a text, and gives its stdout and stderr. None if it did not end by itself.
pub type Runner = Box<dyn Fn(String) -> Option<Printed> + Send + Sync>;

pub struct Printed {
    pub stdout: String,
    pub stderr: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Whole,
    /// Counted in units of its last place.
    Decimal,
    Word,
    Line,
    /// The question whether the input is over.
    End,
}

/// One place in the validator that reads, and what one run asked of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Site {
    /// Its line and its name. These stay the same at any size, and its pattern may not.
    pub role: String,
    pub pattern: String,
    pub kind: Kind,
    pub calls: usize,
    /// How many of them were in the first row that had any.
    pub width: usize,
    /// The place of the site that was read just before it, in that row.
    pub before: Option<usize>,
    pub low: i64,
    pub high: i64,
    /// The largest number that it was given, or the longest text's length.
    pub largest: i64,
}

impl Site {
    pub fn line(&self) -> usize {
        self.role.split('\t').next().and_then(|line| line.parse().ok()).unwrap_or(0)
    }

    /// As a statement would write it: `A` for `A_i`.
    pub fn name(&self) -> &str {
        let name = self.role.split_once('\t').map_or("", |(_, name)| name);
        let name = name.split('[').next().unwrap_or(name).trim_end_matches('_');
        let name = name.trim_end_matches("_j").trim_end_matches("_i");
        if name.is_empty() { "N" } else { name }
    }

    pub fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Line)
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Whole | Kind::Decimal)
    }

    /// Whether a tape that was made for `other` serves it too.
    pub fn asks_as(&self, other: &Self) -> bool {
        (&self.role, &self.pattern, self.calls, self.width, self.low, self.high)
            == (&other.role, &other.pattern, other.calls, other.width, other.low, other.high)
    }

    fn parse(line: &str) -> Option<Self> {
        let (kind, calls, width, before, low, high, largest, key) =
            line.splitn(8, ' ').collect_tuple()?;
        let (role, pattern) = key.rsplit_once('\t')?;
        Some(Self {
            role: role.into(),
            pattern: pattern.into(),
            kind: match kind {
                "n" => Kind::Whole,
                "d" => Kind::Decimal,
                "l" => Kind::Line,
                "e" => Kind::End,
                _ => Kind::Word,
            },
            calls: calls.parse().ok()?,
            width: width.parse().ok()?,
            before: before.parse().ok(),
            low: low.parse().ok()?,
            high: high.parse().ok()?,
            largest: largest.parse().ok()?,
        })
    }
}

/// The values for one site.
#[derive(Clone, Debug)]
pub enum Tape {
    /// One that is out of its range is clamped, or else wrapped round.
    Numbers {
        values: Vec<i64>,
        clamps: bool,
    },
    Texts(Vec<String>),
}

/// The lower, the nearer an input is to legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Faults {
    /// The validator crashed, or the input grew too large.
    pub is_cut_short: bool,
    pub checks_failed: usize,
    pub failures: usize,
}

impl Faults {
    pub const NONE: Self = Self { is_cut_short: false, checks_failed: 0, failures: 0 };
}

/// One value of a run.
#[derive(Clone, Copy)]
pub struct Read {
    pub site: usize,
    pub call: usize,
}

pub struct Run {
    /// Empty unless there are no faults.
    pub text: String,
    /// In the order in which they were first read.
    pub sites: Vec<Site>,
    pub faults: Faults,
    /// The values of each row after which a check failed.
    pub blamed: Vec<Read>,
    /// Whether the validator has called `setTestCase`.
    pub marks_tests: bool,
}

impl Run {
    pub fn of_tapes(runner: &Runner, sites: &[Site], tapes: &[Tape]) -> Option<Self> {
        let mut given = String::from("tapes\n");
        for (site, tape) in sites.iter().zip(tapes) {
            let (values, mode) = match tape {
                Tape::Numbers { values, clamps: true } => (values.iter().join("\n"), 'c'),
                Tape::Numbers { values, .. } => (values.iter().join("\n"), 'w'),
                Tape::Texts(texts) => (texts.join("\n"), 'w'),
            };
            let (bytes, role, pattern) = (values.len() + 1, &site.role, &site.pattern);
            writeln!(given, "{mode}{bytes} {role}\t{pattern}\n{values}").ok()?;
        }
        Self::parse(runner(given)?)
    }

    /// Reads a legal input, where it would write one.
    pub fn of_example(runner: &Runner, example: &str) -> Option<Self> {
        Self::parse(runner(format!("example\n{example}"))?).filter(Self::is_legal)
    }

    /// Those of an example, in their order.
    pub fn values(&self) -> impl Iterator<Item = (&Site, &str)> {
        self.text.lines().filter_map(|line| {
            let (site, value) = line.split_once(' ')?;
            Some((self.sites.get(site.parse::<usize>().ok()?)?, value))
        })
    }

    pub fn is_legal(&self) -> bool {
        self.faults == Faults::NONE
    }

    pub fn reads(&self) -> usize {
        self.sites.iter().map(|site| site.calls).sum()
    }

    fn parse(Printed { stdout, stderr }: Printed) -> Option<Self> {
        let lines = |start| stderr.lines().filter_map(move |line| line.strip_prefix(start));
        let numbers = lines("end ").next_back()?.split(' ').filter_map(|word| word.parse().ok());
        let (is_whole, checks_failed, failures, marks_tests): (usize, _, _, usize) =
            numbers.collect_tuple()?;
        let read = |word: &str| {
            let (site, call) = word.split_once(':')?;
            Some(Read { site: site.parse().ok()?, call: call.parse().ok()? })
        };
        Some(Self {
            // Windows' C library writes its own line ends.
            text: if stdout.contains('\r') { stdout.replace("\r\n", "\n") } else { stdout },
            sites: lines("site ").map(Site::parse).collect::<Option<_>>()?,
            faults: Faults { is_cut_short: is_whole == 0, checks_failed, failures },
            blamed: lines("blamed ").flat_map(|line| line.split(' ')).filter_map(read).collect(),
            marks_tests: marks_tests == 1,
        })
    }
}
