//! A trace as the page's stepper takes it. `Trace` in templates/types.d.ts has the shape.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::anonymize::Anonymizer;
use super::location;
use super::style::printable;
use crate::engine::trace::{Datum, Trace, TraceStep};
use crate::engine::{Alignment, Moment};
use crate::judge::Report;
use crate::message::{Lang, Message, msg};
use crate::replay::Stepper;

/// What fills an array that nothing has written to.
const BLANKS: &[&str] = &["0", "false", "False", "", ".", "null", "None", "undefined"];
/// The most bytes of the output that a page holds.
const LONGEST_OUTPUT: usize = 20_000;
/// A grid with more rows is drawn only as far as it is used.
const ALWAYS_WHOLE: usize = 12;

pub fn of(report: &Report, trace: &Trace, anonymizer: &Anonymizer, lang: Lang) -> Stepper {
    let clean = |text: &str| printable(&anonymizer.clean(text));
    let mut used = FxHashMap::<&str, (usize, usize)>::default();
    let (mut places, mut values) = (FxHashMap::default(), Vec::new());
    for (name, value) in trace.steps.iter().flat_map(|step| &step.values) {
        places.entry((name, value)).or_insert_with(|| {
            let (own, most) = (used_part(value), used.entry(name).or_default());
            *most = (most.0.max(own.0), most.1.max(own.1));
            values.push((name, value));
            values.len() - 1
        });
    }
    // The output in pieces, of which each step has some.
    let ends = trace.steps.iter().filter_map(|step| step.printed).sorted().dedup();
    let pieces = ends.filter(|&end| end > 0 && end <= LONGEST_OUTPUT).collect_vec();
    let output = [0].iter().chain(&pieces).tuple_windows();
    let output = output.map(|(&start, &end)| clean(&trace.output[start..end])).collect_vec();
    let step = |(at, step): (usize, &TraceStep)| {
        let own = step.values.iter().map(|(name, it)| (name, places[&(name, it)])).collect_vec();
        let caption = caption(trace, at).render(lang);
        let printed =
            step.printed.map(|bytes| pieces.iter().take_while(|&&end| end <= bytes).count());
        json!({ "number": step.number, "line": step.line, "caption": caption, "values": own, "printed": printed })
    };
    let shown = |&(name, value): &(&String, &Datum)| {
        let used = used[name.as_str()];
        match (value.grid(), value.cells().filter(|_| used.0 > 0)) {
            (Some(cells), _) => grid(value, cells, used, lang),
            (None, Some(members)) => set_as_grid(&members, used),
            (None, None) => json!({ "text": clean(&value.to_string()) }),
        }
    };
    let Alignment { moments, divergence } = &report.location.alignment;
    let moment = |it: &Moment| {
        let place = trace.steps.iter().position(|step| step.number == it.step)?;
        Some(json!({ "place": place, "scene": it.scene_step }))
    };
    let repaired = location::offer(report).into_iter().flat_map(|it| it.edit.lines.clone());
    let suspects = report.location.suspects.iter().map(|suspect| suspect.site.line);
    let data = json!({
        "lines": trace.source.lines().map(clean).collect_vec(),
        "steps": trace.steps.iter().enumerate().map(step).collect_vec(),
        "values": values.iter().map(shown).collect_vec(),
        "passes": trace.rows.iter().map(|&(_, at)| at).collect_vec(),
        "suspects": repaired.chain(suspects).collect_vec(),
        "output": output,
        "blanks": BLANKS,
        "moments": moments.iter().filter_map(moment).collect_vec(),
        "divergence": divergence.as_ref().and_then(|it| moment(&it.moment)),
    });
    let left_out = trace.length - trace.steps.len();
    let cut = (left_out > 0).then(|| msg!("trace-page-cut", count = left_out));
    let stopped = trace.was_stopped.then(|| msg!("trace-stopped", steps = trace.length));
    Stepper { data, notes: cut.into_iter().chain(stopped).map(|it| it.render(lang)).collect() }
}

fn caption(trace: &Trace, at: usize) -> Message {
    let TraceStep { number, line, is_after, .. } = trace.steps[at];
    let skipped = at.checked_sub(1).map_or(0, |before| number - trace.steps[before].number - 1);
    let pass = trace
        .rows
        .iter()
        .rfind(|&&(pass, end)| end == at && pass <= trace.passes)
        .map_or(0, |&(pass, _)| pass);
    let side = if is_after { "after" } else { "before" };
    msg!("trace-page-caption", step = number, steps = trace.length, line, side)
        .with("pass", pass)
        .with("passes", trace.passes)
        .with("skipped", skipped)
}

/// How many rows and columns hold all its cells that are not blank.
fn used_part(value: &Datum) -> (usize, usize) {
    let members = value.cells().into_iter().flatten().map(|(row, column)| (row + 1, column + 1));
    let rows = value.grid().unwrap_or_default().into_iter().enumerate();
    let ends = rows.filter_map(|(row, cells)| {
        Some((
            row + 1,
            cells.iter().rposition(|cell| !BLANKS.contains(&cell.trim_matches('\'')))? + 1,
        ))
    });
    ends.chain(members).fold((0, 0), |most, own| (most.0.max(own.0), most.1.max(own.1)))
}

fn grid(value: &Datum, mut cells: Vec<Vec<String>>, used: (usize, usize), lang: Lang) -> Value {
    let length =
        |it: &Datum| if let Datum::Group { length, .. } = it { Some(*length) } else { None };
    let first = if let Datum::Group { items, .. } = value { items.first() } else { None };
    let (rows, columns) =
        (length(value).unwrap_or(0), first.and_then(length).unwrap_or(cells[0].len()));
    let kept =
        |whole: usize, used: usize| if whole > ALWAYS_WHOLE { (used + 1).max(4) } else { whole };
    cells.truncate(kept(rows, used.0));
    for row in &mut cells {
        row.truncate(kept(columns, used.1));
        for cell in row {
            *cell = printable(
                cell.strip_prefix('\'').and_then(|it| it.strip_suffix('\'')).unwrap_or(cell),
            );
        }
    }
    let is_cut = (cells.len(), cells[0].len()) != (rows, columns);
    let text = is_cut.then(|| msg!("trace-page-corner", rows, columns).render(lang));
    json!({ "text": text.unwrap_or_default(), "grid": cells })
}

fn set_as_grid(members: &[(usize, usize)], (rows, columns): (usize, usize)) -> Value {
    let cell = |row, column| if members.contains(&(row, column)) { "●" } else { "" };
    let grid = (0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect_vec());
    json!({ "text": "", "grid": grid.collect_vec() })
}
