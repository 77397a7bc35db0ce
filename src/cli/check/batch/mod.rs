//! Several files: a row for each, and then the summary, the CSV and the page.
//!
//! What needs no run comes first, then the built-in problems, then those that must be built.

mod result_cache;
mod results;
mod time_left;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use itertools::Itertools;
use parking_lot::Mutex;

use self::result_cache::{Printed, ResultCache};
use self::results::Results;
pub use self::results::write_csv;
use self::time_left::TimeLeft;
use super::entries::Entry;
use super::progress::ProgressLine;
use super::session::{Job, OpenProblem, Session};
use super::status;
use crate::cli::console::{Status, Stop};
use crate::engine::{PrepareError, Verdict};
use crate::judge::{self, Event, Listener, Submission, judge};
use crate::message::{Message, msg};
use crate::problem::CannotJudge;
use crate::process::{self, in_parallel};
use crate::report::json;
use crate::report::row::Row;

/// Each may start three compilers.
const MOST_PREPARED_AT_ONCE: usize = 4;
/// The results stay locked only while a reader keeps a row from being printed.
const LOCK_TIME: Duration = Duration::from_secs(2);

struct Batch<'a> {
    session: &'a Session<'a>,
    entries: &'a [Entry],
    /// An interrupt writes them too.
    results: Arc<Mutex<Results>>,
    has_faulty_problem: bool,
    /// Why problems that are sound may not run. Each reason is explained once.
    refusals: HashSet<Message>,
    /// The results that are kept only until a run has come to its end.
    provisional: Vec<ResultCache>,
}

/// A problem, and the places of its files that are still to be judged.
struct Group {
    open: Arc<OpenProblem>,
    files: Vec<usize>,
}

/// A file that has to be run.
struct Unjudged {
    submission: Submission,
    cache: Option<ResultCache>,
}

pub fn run(session: &Session, entries: &[Entry]) -> Result<Status, Stop> {
    let named = session.named_problem().map(|problem| problem.about.address.clone());
    let results = Arc::new(Mutex::new(Results::new(session.args, session.console, named, entries)));
    let shared = results.clone();
    process::on_interrupt(move || {
        if let Some(mut results) = shared.try_lock_for(LOCK_TIME) {
            results.finish_early();
            // No row may follow the summary.
            mem::forget(results);
        }
    });
    let (has_faulty_problem, refusals, provisional) = Default::default();
    let mut batch = Batch { session, entries, results, has_faulty_problem, refusals, provisional };
    let groups = batch.plan()?;
    batch.judge_all(groups)?;
    batch.provisional.iter().for_each(ResultCache::forget);

    let mut results = batch.results.lock();
    match results.finish() {
        // A reader that left early does not turn a rejection into a success.
        Ok(()) | Err(Stop::Quietly(Status::Done)) if !batch.has_faulty_problem => {
            Ok(status(results.counts.verdicts.keys().copied()))
        }
        Ok(()) | Err(Stop::Quietly(Status::Done)) => Ok(Status::BadCall),
        Err(stop) => Err(stop),
    }
}

impl Batch<'_> {
    /// Settles the files that need no run, and gives the others by their problems.
    fn plan(&mut self) -> Result<Vec<Group>, Stop> {
        let entries = self.entries;
        let (mut groups, mut places) = (Vec::<Group>::new(), HashMap::new());
        for (place, entry) in entries.iter().enumerate() {
            let address = match &entry.problem {
                Ok(placement) => &placement.address,
                Err(why) => {
                    self.skip(place, why);
                    continue;
                }
            };
            let group = places.entry(address).or_insert_with(|| {
                groups.push(Group { open: self.open(address)?, files: Vec::new() });
                Ok(groups.len() - 1)
            });
            let group = match group {
                Ok(group) => &mut groups[*group],
                Err(why) => {
                    self.refuse(place, why);
                    continue;
                }
            };
            // A class keeps the order of its names, and a paste can be read only once.
            let waits = self.session.named_problem().is_some()
                || entry.path.as_ref().is_some_and(|path| path == "-");
            if waits || self.settle(&self.session.job(&group.open), place)?.is_some() {
                group.files.push(place);
            }
        }
        groups.retain(|group| !group.files.is_empty());

        Ok(groups)
    }

    /// The error is for the rows of its files.
    fn open(&mut self, address: &str) -> Result<Arc<OpenProblem>, Message> {
        self.session.open(address).map_err(|stop| match stop {
            Stop::NotJudged(why) => {
                if self.refusals.insert(why.clone()) {
                    self.session.console.explain(Stop::NotJudged(why.clone()));
                }
                why
            }
            stop => {
                self.session.console.explain(stop);
                self.has_faulty_problem = true;
                msg!("check-faulty-problem")
            }
        })
    }

    fn judge_all(&mut self, groups: Vec<Group>) -> Result<(), Stop> {
        let (built_in, mut on_disk): (Vec<_>, Vec<_>) =
            groups.into_iter().partition(|group| group.open.problem.is_built_in());
        let files = |groups: &[Group]| groups.iter().map(|group| group.files.len()).sum();
        let time_left = &mut TimeLeft::new(files(&built_in), files(&on_disk));
        self.judge_groups(built_in, Instant::now(), time_left)?;

        // One that many have solved gives the most rows for its building.
        on_disk.sort_by_key(|group| Reverse(group.files.len()));
        let at_once = self.session.args.options().jobs().min(MOST_PREPARED_AT_ONCE);
        for some in &on_disk.into_iter().chunks(at_once) {
            let (some, since) = (some.collect_vec(), Instant::now());
            if some.len() > 1 && self.results.lock().are_wanted() {
                self.prepare(&some, time_left);
            }
            self.judge_groups(some, since, time_left)?;
        }
        Ok(())
    }

    /// Side by side. No solution runs meanwhile, since a busy machine would cut its search short.
    fn prepare(&self, groups: &[Group], time_left: &TimeLeft) {
        let names = groups.iter().map(|group| &group.open.problem.about.name).join(", ");
        let progress = Preparing(self.show_progress(&names, time_left));
        progress.0.spin(&msg!("check-building"));
        let session = self.session;
        in_parallel(0..groups.len(), groups.iter(), |_, group| {
            let job = session.job(&group.open);
            judge::prepare(job.problem, &job.options, &progress);
        });
    }

    /// The time `since` counts as the first file's. A problem's inputs and processes go with its group.
    fn judge_groups(
        &mut self,
        groups: Vec<Group>,
        mut since: Instant,
        time_left: &mut TimeLeft,
    ) -> Result<(), Stop> {
        for Group { open, files } in groups {
            let job = self.session.job(&open);
            for place in files {
                if !self.results.lock().are_wanted() {
                    return Ok(());
                }
                if let Some(file) = self.settle(&job, place)? {
                    self.judge(&job, place, file, time_left);
                }
                let spent = mem::replace(&mut since, Instant::now()).elapsed();
                time_left.note(job.problem.is_built_in(), spent);
            }
        }
        Ok(())
    }

    /// None if the file has got its result without a run.
    fn settle(&mut self, job: &Job, place: usize) -> Result<Option<Unjudged>, Stop> {
        let entry = &self.entries[place];
        if entry.found_in.is_some()
            && entry.path.as_ref().is_some_and(|it| job.problem.has_file(it))
        {
            self.skip(place, &msg!("skip-own"));
            return Ok(None);
        }
        let submission = job.read(entry)?;
        let cache = ResultCache::of(job, &submission);
        let Some(printed) = cache.as_ref().and_then(ResultCache::load) else {
            return Ok(Some(Unjudged { submission, cache }));
        };
        self.results.lock().counts.unchanged += 1;
        self.add(place, printed, cache);
        Ok(None)
    }

    fn judge(&mut self, job: &Job, place: usize, file: Unjudged, time_left: &TimeLeft) {
        let Unjudged { submission, cache } = file;
        let progress = self.show_progress(&submission.name, time_left);
        let report = judge(job.problem, &submission, &job.options, &progress);
        if report.is_misplaced
            && let Err(PrepareError::CannotJudge(CannotJudge(why))) = &report.result
        {
            return self.skip(place, why);
        }
        let lang = job.console.lang;
        let printed =
            Printed { row: Row::of(&report, lang), json: json::line(&report, job.args.seed, lang) };
        if let Some(cache) = &cache {
            cache.store(&report, &printed);
        }
        self.add(place, printed, cache);
    }

    fn show_progress(&self, name: &str, time_left: &TimeLeft) -> ProgressLine {
        let mut results = self.results.lock();
        results.progress.iter().for_each(ProgressLine::hide);
        let progress = ProgressLine::above(name, Some(&time_left.sentence()), self.session.console);
        results.progress.insert(progress).clone()
    }

    fn skip(&mut self, place: usize, why: &Message) {
        let row = Row::unjudged(&self.entries[place].name, None, why, self.session.console.lang);
        self.add(place, Printed { row, json: String::new() }, None);
    }

    fn refuse(&mut self, place: usize, why: &Message) {
        let Session { args, console, .. } = *self.session;
        let name = &self.entries[place].name;
        let row = Row::unjudged(name, Some(Verdict::NotJudged), why, console.lang);
        self.add(place, Printed { json: json::unjudged(&row, args.seed), row }, None);
    }

    fn add(&mut self, place: usize, printed: Printed, cache: Option<ResultCache>) {
        self.provisional.extend(cache.filter(|_| printed.is_provisional()));
        self.results.lock().add(place, &self.entries[place], printed);
    }
}

/// The steps of several problems would make no sense in one bar.
struct Preparing(ProgressLine);

impl Listener for Preparing {
    fn on_event(&self, event: Event) {
        if let Event::SettingUp = event {
            self.0.on_event(event);
        }
    }
}
