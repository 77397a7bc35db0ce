//! Prints one file's result in full, and writes what `--save` and `--report` ask for.

use super::args::Args;
use super::commands;
use crate::cli::console::{Console, Stop};
use crate::cli::files;
use crate::report::{Report, json, page, terminal};

pub fn deliver(report: &Report, args: &Args, console: Console) -> Result<(), Stop> {
    report.warnings.iter().for_each(|warning| console.warn(warning));
    // A file that cannot be written must not cost the user the verdict, so its error waits.
    let to_save = args.save.as_deref().zip(report.counterexample());
    let saved = to_save.map(|(path, found)| {
        files::replace(path, found.result.seen.case.to_string().as_bytes()).map(|()| path)
    });
    let saved = saved.transpose();
    let reported = args.report.as_ref().map_or(Ok(()), |path| {
        files::replace(path, page::render(report, console.lang)?.as_bytes())
    });
    let printed = console.print(&if args.json {
        json::line(report, args.seed, console.lang)
    } else {
        let mut sheet = terminal::render(report, args.only, console.lang);
        commands::offer(&mut sheet, report, args, saved.clone().unwrap_or_default());
        sheet.finish()
    });
    let written = saved?.into_iter().chain(args.report.as_deref());
    reported?;
    written.filter(|_| !args.json).for_each(|path| console.note_written(path));
    printed
}
