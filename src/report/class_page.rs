//! The page of `--report` for several files: the programs that fail alike, the table, and each counterexample.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use askama::Template;
use itertools::Itertools;

use super::anonymize::Anonymizer;
use super::row::Row;
use super::style::printable;
use super::table::Counts;
use crate::message::{Lang, Message, msg};
use crate::replay::{Tone, one_module};

const STYLE: &str = concat!(
    include_str!("../../templates/theme.css"),
    include_str!("../../templates/findings.css"),
    include_str!("../../templates/class.css"),
);

const MODULES: &[&str] = &[
    include_str!("../../templates/dom.js"),
    include_str!("../../templates/theme.js"),
    include_str!("../../templates/copy.js"),
    include_str!("../../templates/class.js"),
];

#[derive(Template)]
#[template(path = "class.html")]
struct Page {
    lang: Lang,
    summary: String,
    /// The largest first.
    groups: Vec<Group>,
    rows: Vec<Row>,
}

/// Programs of one problem that have the same named mistake, or else fail alike.
struct Group {
    cause: String,
    /// In `rows`.
    places: Vec<usize>,
    /// The place of the one with the shortest counterexample.
    shortest: usize,
}

pub fn render(mut rows: Vec<Row>, counts: &Counts, lang: Lang) -> Result<String, Message> {
    // The folders that all files share name the computer's owner, and the others name the students.
    let first = rows.first().map(|row| row.file.clone()).unwrap_or_default();
    let holds_all =
        |folder: &&Path| rows.iter().all(|row| Path::new(&row.file).starts_with(folder));
    let shared = Path::new(&first).ancestors().skip(1).find(holds_all).unwrap_or("".as_ref());
    for row in &mut rows {
        let anonymizer = Anonymizer::new(&row.file);
        let file = Path::new(&row.file).strip_prefix(shared).unwrap_or(row.file.as_ref());
        let file =
            if file.is_absolute() { anonymizer.file().into() } else { file.display().to_string() };
        (row.file, row.problem) = (printable(&file), printable(&row.problem));
        // The input and the right answer are the problem's own.
        let said = row
            .causes
            .iter_mut()
            .chain(&mut row.notes)
            .chain(&mut row.untested)
            .chain(&mut row.warnings);
        for text in said.chain([&mut row.detail]).chain(row.example.iter_mut().map(|it| &mut it[2]))
        {
            *text = printable(&anonymizer.clean(text));
        }
    }
    let summary = counts.sentence(lang).render(lang);
    let page = Page { lang, summary, groups: groups(&rows, lang), rows };
    page.render().map_err(|error| msg!("replay-cannot-draw", cause = error.to_string()))
}

fn groups(rows: &[Row], lang: Lang) -> Vec<Group> {
    let mut alike = BTreeMap::<_, Vec<_>>::new();
    for (place, row) in rows.iter().enumerate() {
        let behaviour = row.behaviour.filter(|_| !row.is_named);
        for cause in &row.causes {
            alike.entry((&row.problem, cause, behaviour)).or_default().push(place);
        }
    }
    let group = |((_, cause, behaviour), places): ((_, &String, Option<u64>), Vec<usize>)| {
        let length =
            |&&place: &&usize| rows[place].example.as_ref().map_or(usize::MAX, |it| it[0].len());
        let shortest = *places.iter().min_by_key(length)?;
        let cause = match behaviour {
            Some(_) => msg!("class-alike", cause, count = places.len()).render(lang),
            None => cause.clone(),
        };
        Some(Group { cause, places, shortest })
    };
    let groups = alike.into_iter().filter_map(group);
    groups.sorted_by_key(|group| (Reverse(group.places.len()), group.places[0])).collect()
}

impl Page {
    fn script(&self) -> String {
        one_module(MODULES)
    }

    fn word(&self, key: &str) -> String {
        msg!(key).render(self.lang)
    }

    fn verdict(&self, row: &Row) -> String {
        row.verdict().render(self.lang)
    }

    fn row(&self, place: &usize) -> &Row {
        &self.rows[*place]
    }

    fn tone(&self, row: &Row) -> &str {
        row.verdict.map_or(Tone::Neutral, super::page::tone).class()
    }

    fn has_card(&self, row: &Row) -> bool {
        !row.causes.is_empty() || !row.warnings.is_empty() || !row.untested.is_empty()
    }

    fn listings<'a>(&self, row: &'a Row) -> Vec<(String, &'a String)> {
        let labels = super::csv::COLUMNS[5..].iter().map(|key| self.word(key));
        labels.zip(row.example.iter().flatten()).collect()
    }
}
