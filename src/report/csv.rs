//! The table of `--csv`, for Excel.

use super::row::{Row, cut};
use super::style::printable;
use crate::message::{Lang, msg};

pub const COLUMNS: [&str; 10] = [
    "class-column-file",
    "class-column-problem",
    "class-column-verdict",
    "class-column-cases",
    "class-column-cause",
    "check-label-input",
    "check-label-expected",
    "class-column-actual",
    "class-column-untested",
    "class-column-warnings",
];

pub fn render(rows: &[Row], lang: Lang) -> Vec<u8> {
    // Without the mark, Excel reads Korean in the system's code page.
    let start = Vec::from("\u{feff}");
    let mut table = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::Always)
        .from_writer(start);
    let cells = |row: &Row| {
        let [input, expected, actual] = row.example.clone().unwrap_or_default().map(cut);
        let (file, problem, verdict) =
            (row.file.clone(), row.problem.clone(), row.verdict().render(lang));
        [
            file,
            problem,
            verdict,
            row.cases.to_string(),
            row.cause(),
            input,
            expected,
            actual,
            row.untested.join("\n"),
            row.warnings.join("\n"),
        ]
        .map(as_text)
    };
    for record in
        [COLUMNS.map(|key| msg!(key).render(lang))].into_iter().chain(rows.iter().map(cells))
    {
        table.write_record(record).expect("every row has as many cells");
    }
    table.into_inner().expect("memory takes any bytes")
}

/// With an apostrophe before what a spreadsheet would take for a formula, a date or another number.
fn as_text(cell: String) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_plain_number = cell.parse::<u32>().is_ok_and(|number| number.to_string() == cell);
    let is_numeric = cell.contains(|c: char| c.is_ascii_digit())
        && cell.chars().all(|c| c.is_ascii_digit() || " .,:/-+%()eE".contains(c));
    let needs_guard = is_formula || cell.starts_with('\t') || is_numeric && !is_plain_number;
    format!("{}{}", if needs_guard { "'" } else { "" }, printable(&cell))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_spreadsheet_would_change_is_guarded() {
        for text in [
            "=1+1.py",
            " @SUM(A1)",
            "-5",
            "+a",
            "\tx",
            "007",
            "1-2",
            "1e5",
            "12:30",
            "12345678901234567",
        ] {
            assert_eq!(as_text(text.into()), format!("'{text}"));
        }
        for text in ["", "0", "42", "뱀.py", "3190.py", "1 2\n3 4", "[1,2]", "a=b"] {
            assert_eq!(as_text(text.into()), text);
        }
    }
}
