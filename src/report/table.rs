//! Several files: a row each as it is judged, then a summary.

use std::collections::BTreeMap;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::layout::{Sheet, clipped, padded};
use super::row::Row;
use super::style::{FAINT, one_line};
use super::{terminal, words};
use crate::engine::Verdict;
use crate::message::{Lang, Message, msg};

const WIDEST_NAME_COLUMN: usize = 48;
const VERDICT_COLUMN: usize = 14;
const PROBLEM_COLUMN: usize = 14;
const LONGEST_DETAIL: usize = 220;

/// How many files there were of each kind.
#[derive(Default)]
pub struct Counts {
    pub verdicts: BTreeMap<Verdict, usize>,
    pub skipped: usize,
    /// The skipped files whose problem is not known, which have no row.
    pub unknown: Vec<String>,
    pub unchanged: usize,
}

impl Counts {
    pub fn add(&mut self, verdict: Option<Verdict>) {
        *verdict.map_or(&mut self.skipped, |it| self.verdicts.entry(it).or_default()) += 1;
    }

    pub fn sentence(&self, lang: Lang) -> Message {
        let judged =
            self.verdicts.iter().map(|(&verdict, &count)| (words::verdict(verdict), count));
        let all = judged
            .chain([(msg!("check-skipped"), self.skipped)])
            .filter(|&(_, count)| count > 0)
            .collect_vec();
        let files: usize = all.iter().map(|(_, count)| count).sum();
        let said = |(verdict, count)| msg!("check-summary-count", verdict, count).render(lang);
        let counts = all.into_iter().map::<String, _>(said).collect_vec();
        msg!("check-summary", files, counts = counts.join(", "))
    }
}

pub struct Table {
    lang: Lang,
    name_column: usize,
    /// 0 where all files have the one problem that was named.
    problem_column: usize,
}

impl Table {
    pub fn new<'a>(files: impl Iterator<Item = &'a str>, shows_problems: bool, lang: Lang) -> Self {
        let widest = files.map(|file| one_line(file).width()).max().unwrap_or(0);
        let problem_column = if shows_problems { PROBLEM_COLUMN } else { 0 };
        Self { lang, name_column: widest.min(WIDEST_NAME_COLUMN), problem_column }
    }

    pub fn row(&self, row: &Row) -> String {
        let style = row.verdict.map_or(FAINT, terminal::style);
        let name = padded(&one_line(&row.file), self.name_column);
        let problem = match self.problem_column {
            0 => String::new(),
            width => padded(&(one_line(&row.problem) + "  "), width),
        };
        let verdict = padded(&row.verdict().render(self.lang), VERDICT_COLUMN);
        // A skipped file's row may end with a command, which is of no use in part.
        let longest = if row.verdict.is_some() { LONGEST_DETAIL } else { usize::MAX };
        let detail = clipped(&one_line(&row.detail), longest);
        format!("{name}  {problem}{style}{verdict}{style:#}  {detail}\n")
    }

    /// `one_file` is the command that shows a file in full.
    pub fn summary(&self, counts: &Counts, one_file: &str) -> String {
        let mut sheet = Sheet::new(self.lang);
        sheet.line("");
        sheet.paragraph(&counts.sentence(self.lang));
        if let Some(first) = counts.unknown.first() {
            let (files, first) = (counts.unknown.len(), one_line(first));
            sheet.paragraph(&msg!("check-summary-unknown", files, first));
        }
        if counts.unchanged > 0 {
            sheet.paragraph(&msg!("check-summary-unchanged", files = counts.unchanged));
        }
        if counts.verdicts.contains_key(&Verdict::Accepted) {
            sheet.paragraph(&msg!("check-summary-no-proof"));
        }
        if counts.verdicts.keys().any(|&verdict| verdict != Verdict::Accepted) {
            sheet.command(&msg!("check-label-one-file"), one_file);
        }
        sheet.finish()
    }
}
