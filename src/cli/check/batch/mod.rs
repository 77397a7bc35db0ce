//! Several files: a row for each, and then the summary, the CSV and the page.
//!
//! What needs no run comes first, then the built-in problems, then those that must be built.

mod result_cache;
mod results;
mod time_left;

use std::collections::{HashMap, HashSet, VecDeque};
use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use self::result_cache::{Printed, ResultCache};
use self::results::Results;
pub use self::results::write_csv;
use self::time_left::TimeLeft;
use super::entries::Entry;
use super::progress::ProgressLine;
use super::session::{OpenProblem, Session};
use super::status;
use crate::cli::console::{Status, Stop};
use crate::engine::{PrepareError, Verdict};
use crate::judge::{self, Event, Listener, judge};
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
    /// Settles the files that need no run, and gives the others in the order to judge them.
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
            match group {
                Err(why) => self.refuse(place, why),
                // A class keeps the order of its names.
                Ok(group) if self.session.named_problem().is_some() => {
                    groups[*group].files.push(place)
                }
                Ok(group) if self.settle(&groups[*group].open, place)? => {}
                Ok(group) => groups[*group].files.push(place),
            }
        }
        groups.retain(|group| !group.files.is_empty());
        // One that many have solved gives the most rows for its building.
        groups.sort_by_key(|group| {
            (!group.open.problem.is_built_in()).then_some(usize::MAX - group.files.len())
        });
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
        let count = |is_built_in| {
            let alike = groups.iter().filter(|it| it.open.problem.is_built_in() == is_built_in);
            alike.map(|group| group.files.len()).sum()
        };
        let mut time_left = TimeLeft::new(count(true), count(false));
        let (mut groups, mut prepared) = (VecDeque::from(groups), 0);
        let mut since = Instant::now();
        while let Some(next) = groups.front() {
            let is_built_in = next.open.problem.is_built_in();
            if !is_built_in && prepared == 0 {
                prepared = self.prepare_some(&groups, &time_left);
            }
            prepared = prepared.saturating_sub(1);
            // Its inputs and its processes go with it.
            let Group { open, files } = groups.pop_front().expect("it has just been seen");
            for place in files {
                if !self.results.lock().are_wanted() {
                    return Ok(());
                }
                if !self.settle(&open, place)? {
                    self.judge(&open, place, &time_left)?;
                }
                time_left.note(is_built_in, mem::replace(&mut since, Instant::now()).elapsed());
            }
        }
        Ok(())
    }

    /// Prepares the first few problems side by side, and says how many. No solution runs
    /// meanwhile, since a busy machine would cut its search short.
    fn prepare_some(&self, groups: &VecDeque<Group>, time_left: &TimeLeft) -> usize {
        let session = self.session;
        let count = session.args.options().jobs().min(MOST_PREPARED_AT_ONCE).min(groups.len());
        if count > 1 {
            let some = groups.iter().take(count);
            let names = Vec::from_iter(some.clone().map(|it| &*it.open.problem.about.name));
            let progress = Preparing(self.show_progress(&names.join(", "), time_left));
            progress.0.spin(&msg!("check-building"));
            in_parallel(0..count, some, |_, group| {
                let job = session.job(&group.open);
                judge::prepare(job.problem, &job.options, &progress);
            });
        }
        count
    }

    /// Whether the file has got its result without a run.
    fn settle(&mut self, open: &OpenProblem, place: usize) -> Result<bool, Stop> {
        let (job, entry) = (self.session.job(open), &self.entries[place]);
        if entry.found_in.is_some()
            && entry.path.as_ref().is_some_and(|it| job.problem.has_file(it))
        {
            self.skip(place, &msg!("skip-own"));
            return Ok(true);
        }
        // A paste can be read only once, and is never kept.
        if entry.path.as_ref().is_some_and(|path| path == "-") {
            return Ok(false);
        }
        let cache = ResultCache::of(&job, &job.read(entry)?);
        let Some(printed) = cache.as_ref().and_then(ResultCache::load) else { return Ok(false) };
        self.results.lock().counts.unchanged += 1;
        self.add(place, printed, cache);
        Ok(true)
    }

    fn judge(
        &mut self,
        open: &OpenProblem,
        place: usize,
        time_left: &TimeLeft,
    ) -> Result<(), Stop> {
        let (job, entry) = (self.session.job(open), &self.entries[place]);
        let (submission, lang) = (job.read(entry)?, job.console.lang);
        let cache = ResultCache::of(&job, &submission);
        let progress = self.show_progress(&entry.name, time_left);
        let report = judge(job.problem, &submission, &job.options, &progress);
        if report.is_misplaced
            && let Err(PrepareError::CannotJudge(CannotJudge(why))) = &report.result
        {
            self.skip(place, why);
            return Ok(());
        }
        let printed =
            Printed { row: Row::of(&report, lang), json: json::line(&report, job.args.seed, lang) };
        if let Some(cache) = &cache {
            cache.store(&report, &printed);
        }
        self.add(place, printed, cache);
        Ok(())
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
