//! A trace as a table: a row for each pass of the main loop, and a column for each variable that
//! changes.

use anstyle::Style;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::layout::{Sheet, clipped, padded};
use super::style::{FAINT, STRONG, one_line};
use crate::engine::trace::{Datum, Trace, TraceStep};
use crate::message::{Message, msg};

/// How many rows are shown from each end of a long run.
const ROWS_AT_EACH_END: usize = 10;
const WIDEST_CELL: usize = 34;
const NARROWEST_CELL: usize = 14;
/// Stands for a value that has not changed.
const SAME: &str = ".";

struct Column {
    name: String,
    cells: Vec<String>,
    is_scalar: bool,
}

pub fn table(sheet: &mut Sheet, trace: &Trace) {
    let (heading, label, all) = match trace.main_line {
        Some(line) => (msg!("trace-heading-loop", line), msg!("trace-pass"), trace.rows.clone()),
        None => {
            let rows = trace.steps.iter().enumerate().map(|(at, step)| (step.number, at));
            (msg!("trace-heading-steps"), msg!("trace-step"), rows.collect())
        }
    };
    let is_kept =
        |&(at, _): &(usize, _)| at < ROWS_AT_EACH_END || at + ROWS_AT_EACH_END >= all.len();
    let rows: Vec<(usize, &TraceStep)> = all
        .iter()
        .enumerate()
        .filter(is_kept)
        .map(|(_, &(number, at))| (number, &trace.steps[at]))
        .collect();
    let counted = |name: Message, cell: fn(&(usize, &TraceStep)) -> String| Column {
        name: sheet.say(&name),
        cells: rows.iter().map(cell).collect(),
        is_scalar: true,
    };
    let mut columns = vec![
        counted(label, |row| row.0.to_string()),
        counted(msg!("trace-line"), |row| row.1.line.to_string()),
    ];
    let (changing, constant) = variables(&rows);
    let is_end = |row: &(usize, _)| trace.main_line.is_some() && row.0 > trace.passes;
    let is_same =
        |column: &Column| column.cells.last().is_some_and(|it| ["", SAME, "..."].contains(&&**it));
    let shown =
        rows.len() - usize::from(rows.last().is_some_and(is_end) && changing.iter().all(is_same));
    if rows.last().is_some_and(is_end)
        && let Some(cell) = columns[0].cells.last_mut()
    {
        *cell = sheet.say(&msg!("trace-end"));
    }
    columns.extend(changing);
    let (widths, hidden) = fit(&mut columns, sheet.width() - 2);

    sheet.styled(STRONG, &heading);
    let print = |sheet: &mut Sheet, style: Style, cell: &dyn Fn(&Column) -> &str| {
        let cells = columns.iter().zip(&widths).map(|(column, &width)| {
            let style = if [SAME, "..."].contains(&cell(column)) { FAINT } else { style };
            format!("  {style}{}{style:#}", padded(&shortened(cell(column), width), width))
        });
        sheet.line(cells.collect::<String>().trim_end());
    };
    print(sheet, STRONG, &|column| &column.name);
    for (at, (number, _)) in rows.iter().enumerate().take(shown) {
        if let Some(left_out) =
            at.checked_sub(1).map(|before| number - rows[before].0 - 1).filter(|&it| it > 0)
        {
            sheet.styled(FAINT, &msg!("trace-rows-cut", count = left_out));
        }
        print(sheet, Style::new(), &|column| &column.cells[at]);
    }
    for (key, names) in [("trace-constant", constant), ("trace-hidden", hidden)] {
        if !names.is_empty() {
            sheet.clipped(&format!("  {}", sheet.say(&msg!(key, names = names.join(", ")))));
        }
    }
    if trace.was_stopped {
        sheet.indented(&msg!("trace-stopped", steps = trace.length));
    }
}

/// Cut in the middle, since a queue changes at its ends.
fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let reversed = |text: &str| text.chars().rev().collect::<String>();
    let end = clipped(&reversed(text), (width + 3) / 2);
    clipped(text, width + 3 - end.width()) + &reversed(end.strip_suffix("...").unwrap_or(&end))
}

/// The columns of those that change, the scalars first; and each other scalar with its value.
fn variables(rows: &[(usize, &TraceStep)]) -> (Vec<Column>, Vec<String>) {
    let mut names = Vec::new();
    for (name, _) in rows.iter().flat_map(|(_, step)| &step.values) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let (mut columns, mut constant) = (Vec::new(), Vec::new());
    for name in names {
        let values = rows.iter().map(|(_, step)| {
            step.values.iter().find(|(known, _)| known == name).map(|(_, value)| value)
        });
        let values = values.collect_vec();
        let is_scalar = values.iter().flatten().all(|value| matches!(value, Datum::Word(_)));
        if let Some(only) =
            values[0].filter(|&first| values.iter().flatten().all(|it| *it == first))
        {
            if is_scalar {
                constant.push(one_line(&format!("{name} = {only}")));
            }
            continue;
        }
        let mut before = None;
        let cells = values.iter().map(|&value| {
            let cell = value.map(|value| change(before, value)).unwrap_or_default();
            before = value.or(before);
            one_line(&cell)
        });
        columns.push(Column { name: one_line(name), cells: cells.collect(), is_scalar });
    }
    columns.sort_by_key(|column| !column.is_scalar);
    (columns, constant)
}

/// The new value or, for an array too long to show, its items that are new.
fn change(before: Option<&Datum>, now: &Datum) -> String {
    let (text, mut items) = (now.to_string(), Vec::new());
    match before {
        // It may have changed past the items that are known.
        Some(before) if before == now && text.contains("...") => "...".into(),
        Some(before) if before == now => SAME.into(),
        _ if text.width() <= NARROWEST_CELL => text,
        Some(before) if changed_items(before, now, "", &mut items) => items.join(" "),
        _ => text.replace(", ", ","),
    }
}

/// False unless both are arrays of one length.
fn changed_items(before: &Datum, now: &Datum, path: &str, found: &mut Vec<String>) -> bool {
    let (
        Datum::Group { kind: '[', length, items: old },
        Datum::Group { kind: '[', length: new_length, items },
    ) = (before, now)
    else {
        return false;
    };
    for (at, (old, new)) in old.iter().zip(items).enumerate().filter(|(_, (old, new))| old != new) {
        let path = format!("{path}[{at}]");
        if !changed_items(old, new, &path, found) {
            found.push(format!("{path}={new}"));
        }
    }
    length == new_length && (found.len() < items.len() || now.grid().is_some() || !path.is_empty())
}

/// Narrows the widest columns, and then drops the last. Gives the widths, and the names dropped.
fn fit(columns: &mut Vec<Column>, room: usize) -> (Vec<usize>, Vec<String>) {
    let natural = |column: &Column| {
        column.cells.iter().chain([&column.name]).map(|cell| cell.width()).max().unwrap_or(0)
    };
    let mut hidden = Vec::new();
    loop {
        for most in (NARROWEST_CELL..=WIDEST_CELL).rev() {
            let widths = columns.iter().map(|column| natural(column).min(most)).collect_vec();
            if widths.iter().map(|width| width + 2).sum::<usize>() <= room || columns.len() <= 2 {
                return (widths, hidden);
            }
        }
        hidden.splice(..0, columns.pop().map(|column| column.name));
    }
}
