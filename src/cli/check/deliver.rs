//! Prints one file's result in full, and writes what `--save` and `--report` ask for.

use super::commands;
use super::session::{Judged, Session};
use crate::cli::console::Stop;
use crate::cli::overwrite;
use crate::report::{Report, json, location, page, terminal, trace};

/// The counterexample is shown at once, and its line once that is found, unless it `is_unwanted`.
pub fn deliver(
    session: &Session,
    report: &mut Report,
    judged: Option<Judged>,
    is_unwanted: &(dyn Fn() -> bool + Sync),
) -> Result<(), Stop> {
    let Session { args, console, .. } = *session;
    report.warnings.iter().for_each(|warning| console.warn(warning));
    // A file that cannot be written must not cost the user the verdict, so its error waits.
    let to_save = args.save.as_deref().zip(report.counterexample());
    let saved = to_save.map(|(path, found)| {
        overwrite::write(path, found.result.seen.case.to_string().as_bytes(), args.force)
            .map(|()| path)
    });
    let saved = saved.transpose();
    let verdict = (!args.json).then(|| terminal::render(report, args.only, console.lang).finish());
    let shown = verdict.map_or(Ok(()), |text| console.print(&text));

    let warned = report.warnings.len();
    if let Some(judged) = judged.filter(|_| shown.is_ok() || args.report.is_some()) {
        session.locate(report, &judged, is_unwanted);
        if !is_unwanted() {
            session.trace(report, &judged);
        }
    }
    report.warnings[warned..].iter().for_each(|warning| console.warn(warning));
    let reported = args.report.as_ref().map_or(Ok(()), |path| {
        overwrite::write(path, page::render(report, console.lang)?.as_bytes(), args.force)
    });
    report.trace.take_if(|_| !args.trace);
    let rest = if args.json {
        json::line(report, args.seed, console.lang)
    } else {
        let mut sheet = location::render(report, console.lang);
        report.trace.iter().for_each(|it| trace::table(&mut sheet, it));
        commands::offer(&mut sheet, report, args, saved.clone().unwrap_or_default());
        sheet.finish()
    };
    let printed = shown.and_then(|()| console.print(&rest));
    let written = saved?.into_iter().chain(args.report.as_deref());
    reported?;
    written.filter(|_| !args.json).for_each(|path| console.note_written(path));
    printed
}
