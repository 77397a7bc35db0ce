//! Code that is kept inside a notebook or a Markdown post.
//!
//! Such a file may hold drafts, snippets, samples and other problems, so it gives several listings,
//! the likeliest first. A listing's code stays on the lines that it has in the file.

mod block;
mod notebook;
mod post;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::Path;

use block::{Block, Outline};

use itertools::Itertools;

use super::super::Language;
use super::original::decode;
use crate::engine::{Site, Source};
use crate::message::{Message, msg};

/// Each costs a build and a run.
const MOST_LISTINGS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Document {
    Notebook,
    Post,
}

/// Some blocks of a document, as one program.
pub struct Listing {
    pub source: Source,
    pub language: Language,
    pub excerpt: Excerpt,
}

/// Which blocks a listing has: each one's number and lines.
#[derive(Clone, Debug)]
pub struct Excerpt {
    document: Document,
    blocks: Vec<(usize, RangeInclusive<u32>)>,
}

impl Document {
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "ipynb" => Some(Self::Notebook),
            "md" | "markdown" | "mdx" => Some(Self::Post),
            _ => None,
        }
    }

    /// At least one. `function` is the name of the one that the site calls.
    pub fn listings(
        self,
        source: &Source,
        only: Option<Language>,
        function: Option<&str>,
    ) -> Result<Vec<Listing>, Message> {
        let text = decode(&source.bytes).ok_or_else(|| msg!("source-not-text"))?;
        let blocks = match self {
            Self::Notebook => notebook::cells(&text)?,
            Self::Post => post::blocks(&text),
        };
        let outlines = blocks.iter().filter_map(|block| Outline::of(block, only, function));
        let outlines = outlines.collect_vec();
        if outlines.is_empty() {
            let known = only.map_or_else(Language::names, |only| only.name().into());
            return Err(msg!("source-no-code", known));
        }
        let listing = |chosen: &BTreeSet<usize>| {
            let chosen = chosen.iter().map(|&index| &outlines[index]).collect_vec();
            self.listing(source, &chosen)
        };
        Ok(self.choices(&outlines).iter().map(listing).collect())
    }

    /// A notebook runs from top to bottom. A post most often ends with the whole program.
    fn choices(self, outlines: &[Outline]) -> Vec<BTreeSet<usize>> {
        let last_first = || (0..outlines.len()).rev();
        let starts = last_first().filter(|&index| outlines[index].is_start).take(MOST_LISTINGS);
        let singles = starts.map(|index| with_helpers(outlines, index)).collect_vec();
        let joined = Language::ALL.iter().map(|&language| -> BTreeSet<_> {
            last_first().filter(|&index| outlines[index].language == language).collect()
        });
        let is_program = |all: &BTreeSet<usize>| {
            let mut seen = BTreeSet::new();
            let mut declared = all.iter().flat_map(|&index| &outlines[index].declared);
            let is_one = self == Self::Notebook || declared.all(|name| seen.insert(name));
            let can_start = all.iter().any(|&index| outlines[index].is_start);
            !all.is_empty() && (singles.is_empty() || is_one && can_start)
        };
        let joined = joined.filter(is_program).collect_vec();
        let mut choices = match self {
            Self::Notebook => [joined, singles].concat(),
            Self::Post => [singles, joined].concat(),
        };
        let mut seen = BTreeSet::new();
        choices.retain(|choice| seen.insert(choice.clone()));
        choices
    }

    fn listing(self, file: &Source, chosen: &[&Outline]) -> Listing {
        let (mut code, mut next, mut blocks) = (String::new(), 1, Vec::new());
        for &Outline { block: Block { number, line, code: own, .. }, .. } in chosen {
            code += &"\n".repeat(line.saturating_sub(next) as usize);
            next = next.max(*line);
            let first = next;
            for line in own.lines() {
                code.extend([line, "\n"]);
                next += 1;
            }
            blocks.push((*number, first..=next - 1));
        }
        let source =
            Source { name: file.name.clone(), path: file.path.clone(), bytes: code.into() };
        Listing {
            source,
            language: chosen[0].language,
            excerpt: Excerpt { document: self, blocks },
        }
    }
}

/// A block, and those that define what it uses: the nearest above, else the nearest below.
fn with_helpers(outlines: &[Outline], start: usize) -> BTreeSet<usize> {
    let (mut chosen, mut pending) = (BTreeSet::from([start]), vec![start]);
    let mut defined = outlines[start].defined.clone();
    while let Some(user) = pending.pop() {
        for name in &outlines[user].used {
            let helps = |&index: &usize| {
                let other = &outlines[index];
                other.is_helper
                    && other.language == outlines[start].language
                    && other.defined.contains(name)
            };
            if !defined.contains(name)
                && let Some(helper) = (0..start).rev().chain(start..outlines.len()).find(helps)
            {
                defined.extend(outlines[helper].defined.iter().cloned());
                chosen.insert(helper);
                pending.push(helper);
            }
        }
    }
    chosen
}

impl Excerpt {
    /// Such as `cell 2 (lines 9–20), cell 4 (lines 31–33)`.
    pub fn describe(&self) -> Message {
        let key = match self.document {
            Document::Notebook => "source-cell",
            Document::Post => "source-block",
        };
        let parts = self.blocks.iter().map(|(number, lines)| {
            msg!(key, number = *number, first = *lines.start(), last = *lines.end())
        });
        let mut parts = parts.collect_vec();
        // In halves, since a message is rendered by recursion.
        while parts.len() > 1 {
            let join = |pair: &[Message]| match pair {
                [one, other] => msg!("source-both", one = one.clone(), other = other.clone()),
                _ => pair[0].clone(),
            };
            parts = parts.chunks(2).map(join).collect();
        }
        parts.remove(0)
    }

    pub fn note(&self) -> Message {
        msg!("source-excerpt", excerpt = self.describe())
    }

    /// A notebook's editor shows no line of the file, only those of each cell.
    pub fn place(&self, site: Site) -> Site {
        let cell = self.blocks.iter().find(|(_, lines)| lines.contains(&site.line));
        let cell = if self.document == Document::Notebook { cell } else { None };
        Site { cell: cell.map(|(number, lines)| (*number, site.line - lines.start() + 1)), ..site }
    }
}

#[cfg(test)]
mod tests;
