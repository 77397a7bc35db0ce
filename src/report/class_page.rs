//! The page of `--report` for several files: a tally of causes, the table, and each counterexample.

use std::collections::BTreeMap;
use std::path::Path;

use askama::Template;

use super::anonymize::Anonymizer;
use super::row::Row;
use super::style::printable;
use super::table::Counts;
use crate::message::{Lang, Message, msg};
use crate::replay::Tone;

const STYLE: &str = concat!(
    include_str!("../../templates/theme.css"),
    include_str!("../../templates/findings.css"),
    include_str!("../../templates/class.css"),
);

#[derive(Template)]
#[template(path = "class.html")]
struct Page {
    lang: Lang,
    summary: String,
    /// The problem, the cause, and the places of its files in `rows`. The commonest first.
    tally: Vec<((String, String), Vec<usize>)>,
    rows: Vec<Row>,
}

pub fn render(mut rows: Vec<Row>, counts: &Counts, lang: Lang) -> Result<String, Message> {
    // The folders that all files share name the computer's owner, and the others name the students.
    let first = rows.first().map(|row| row.file.clone()).unwrap_or_default();
    let holds_all =
        |folder: &&Path| rows.iter().all(|row| Path::new(&row.file).starts_with(folder));
    let shared = Path::new(&first).ancestors().skip(1).find(holds_all).unwrap_or("".as_ref());
    let mut tally = BTreeMap::<_, Vec<_>>::new();
    for (place, row) in rows.iter_mut().enumerate() {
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
        for cause in &row.causes {
            tally.entry((row.problem.clone(), cause.clone())).or_default().push(place);
        }
    }
    let mut tally = Vec::from_iter(tally);
    tally.sort_by_key(|(_, places)| std::cmp::Reverse(places.len()));
    let page = Page { lang, summary: counts.sentence(lang).render(lang), tally, rows };
    page.render().map_err(|error| msg!("replay-cannot-draw", cause = error.to_string()))
}

impl Page {
    fn word(&self, key: &str) -> String {
        msg!(key).render(self.lang)
    }

    fn verdict(&self, row: &Row) -> String {
        row.verdict().render(self.lang)
    }

    fn file(&self, place: &usize) -> &str {
        &self.rows[*place].file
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
