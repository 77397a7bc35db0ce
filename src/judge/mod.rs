//! Judging one program, whatever becomes of it. One file, a class and `--watch` all come here.

mod behaviour;
mod explain;
mod options;
pub mod other_language;
mod other_problem;
mod report;
mod run;
mod task;
#[cfg(test)]
mod tests;
mod verdict;

pub use self::options::{Options, Submission, Tracing};
pub use self::report::Report;
use self::task::Task;
use crate::catalog::Found;
use crate::engine::Progress;
use crate::language::Language;

pub enum Event<'a> {
    /// A compiler does what it needs once on a computer, which takes a minute or so.
    SettingUp,
    Progress(Progress),
    /// The verdict and its counterexample stand. The faulty line and the trace are still to come.
    Verdict(&'a Report<'a>),
    Repairing,
    Tracing,
}

pub trait Listener: Sync {
    fn on_event(&self, event: Event);

    /// Whether what comes after the verdict is no longer wanted, as when the file is saved again.
    fn has_left(&self) -> bool {
        self.has_cancelled()
    }

    /// Whether even the verdict is no longer wanted. The report then says only that.
    fn has_cancelled(&self) -> bool {
        false
    }
}

pub fn judge<'a>(
    problem: &'a Found,
    submission: &Submission,
    options: &Options,
    listener: &dyn Listener,
) -> Report<'a> {
    set_up_compilers(
        problem.languages().into_iter().chain(options.language_of(submission)),
        listener,
    );
    let on_progress = |progress| listener.on_event(Event::Progress(progress));
    let is_cancelled = || listener.has_cancelled();
    let task = Task::new(problem, submission, options, &on_progress, &is_cancelled);
    let (mut report, program) = verdict::reach_verdict(&task);
    listener.on_event(Event::Verdict(&report));

    if let Some(program) = &program {
        explain::locate_fault(&task, program, &mut report, listener);
        explain::trace_run(&task, program, &mut report, listener);
        if options.is_for_page && options.tracing == Tracing::Off {
            report.behaviour = behaviour::digest(&task, program, &report);
        }
    }
    report
}

/// Builds a problem's programs and makes its inputs, as the first check on it would.
pub fn prepare(problem: &Found, options: &Options, listener: &dyn Listener) {
    if !options.only_given {
        set_up_compilers(problem.languages(), listener);
        problem.prepare(&options.request(&|progress| listener.on_event(Event::Progress(progress))));
    }
}

fn set_up_compilers(languages: impl IntoIterator<Item = Language>, listener: &dyn Listener) {
    let languages = Vec::from_iter(languages);
    for language in Language::ALL.iter().filter(|language| languages.contains(language)) {
        language.set_up(&|| listener.on_event(Event::SettingUp));
    }
}
