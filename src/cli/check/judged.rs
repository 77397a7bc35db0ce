//! Judging one file, whatever becomes of it.

use std::path::Path;

use super::progress::Meter;
use super::sources::Entry;
use super::{Args, Session};
use crate::builtin::GameId;
use crate::engine::cases::CaseList;
use crate::engine::check::{Plan, check, check_only};
use crate::engine::execution::{CannotJudge, Input, Site, Source, Unready};
use crate::engine::finding::{Failure, Finding, Trial, Verdict};
use crate::engine::output::Said;
use crate::exec::languages::{Language, Precompiled};
use crate::exec::program::{Program, Setup, Way};
use crate::message::{Message, msg};
use crate::problem::{Game, Task};

pub struct Judged<G> {
    pub name: String,
    pub language: Option<Language>,
    pub cases: usize,
    pub outcome: Outcome<G>,
    /// With `--only`, the runs that passed.
    pub passed: Vec<Trial<G>>,
    pub warnings: Vec<Message>,
}

pub enum Outcome<G> {
    Accepted,
    Failed(Box<Failure<G>>),
    CompileError { log: String, site: Option<Site> },
    NotJudged(Message),
}

impl<G> Judged<G> {
    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::Accepted => Verdict::Accepted,
            Outcome::Failed(failure) => failure.trial.verdict(),
            Outcome::CompileError { .. } => Verdict::CompileError,
            Outcome::NotJudged(_) => Verdict::NotJudged,
        }
    }

    pub fn failure(&self) -> Option<&Failure<G>> {
        match &self.outcome {
            Outcome::Failed(failure) => Some(failure),
            _ => None,
        }
    }
}

impl<G: Game> Session<'_, G> {
    /// `first` is tried before any other case.
    pub(super) fn judge(&self, entry: &Entry, first: Option<G>) -> Judged<G> {
        let by_ending =
            || Language::of_path(Path::new(&entry.name)).filter(|_| self.args.cmd.is_none());
        let mut judged = Judged {
            name: entry.name.clone(),
            language: self.args.language.or_else(by_ending),
            cases: 0,
            outcome: Outcome::Accepted,
            passed: Vec::new(),
            warnings: Vec::new(),
        };
        match self.examine(entry, first, &mut judged) {
            Ok(finding) => {
                judged.cases = finding.cases;
                judged.warnings.extend(finding.warnings);
                judged.outcome = finding
                    .failure
                    .map_or(Outcome::Accepted, |failure| Outcome::Failed(failure.into()));
            }
            Err(Unready::CompileError { log, site }) => {
                judged.outcome = Outcome::CompileError { log, site }
            }
            Err(Unready::CannotJudge(CannotJudge(reason))) => {
                judged.outcome = Outcome::NotJudged(reason)
            }
        }
        if let Some(game) = self.meant_for(entry, &judged) {
            judged.cases = 0;
            judged.outcome = Outcome::NotJudged(msg!("check-other-game", game = game.name()));
        }
        judged
    }

    fn examine(
        &self,
        entry: &Entry,
        first: Option<G>,
        judged: &mut Judged<G>,
    ) -> Result<Finding<G>, Unready> {
        let args = self.args;
        if let Some(Err(unreadable)) = &entry.source {
            return Err(Unready::CannotJudge(CannotJudge(unreadable.clone())));
        }
        let meter = Meter::new(&entry.name, self.console);
        let program = prepare::<G>(entry.readable(), args, self.precompiled.as_ref())?;
        judged.warnings.extend_from_slice(program.warnings());
        let finding = if args.only {
            check_only(&program, &self.given, &args.limits(), |trial| judged.passed.push(trial))
        } else {
            let plan = Plan {
                cases: CaseList::new(first, &self.given, args.seed),
                count: args.cases as usize,
                seed: args.seed,
                jobs: args.jobs(),
                way: if args.fresh { Way::Fresh } else { Way::Warm },
                limits: args.limits(),
            };
            check(&program, &plan, &|progress| meter.show(progress))
        };
        finding.map_err(Unready::CannotJudge)
    }

    /// The other game that the file is a program for, if it failed at once and no misread rule
    /// explains that.
    fn meant_for(&self, entry: &Entry, judged: &Judged<G>) -> Option<GameId> {
        let is_baffling = |failure: &&Failure<G>| judged.cases == 1 && failure.naming().is_none();
        let failure = judged.failure().filter(is_baffling).filter(|_| !self.args.only)?;
        // A program that gave a number here could match a sample there by luck.
        let more_games =
            if matches!(failure.trial.seen.reply.said, Said::Number(_)) { 2 } else { 0 };
        let (source, args) = (entry.readable()?, self.args);
        let mut others = GameId::ALL.iter().copied().filter(|game| game.name() != G::NAME);
        others.find(|game| game.run(Solves { source, args, more_games }))
    }
}

fn prepare<G: Game>(
    source: Option<&Source>,
    args: &Args,
    precompiled: Option<&Precompiled>,
) -> Result<Program, Unready> {
    let setup = Setup {
        function: G::FUNCTION,
        language: args.language,
        command: args.cmd.clone(),
        limits: args.limits(),
        example: G::samples().first().map(|sample| (Input::of(sample), sample.answer())),
        precompiled,
    };
    Program::prepare(source, &setup)
}

/// Tries a file on a game's samples, and on some of its small games.
struct Solves<'a> {
    source: &'a Source,
    args: &'a Args,
    more_games: usize,
}

impl Task for Solves<'_> {
    type Output = bool;

    fn run<G: Game>(self) -> bool {
        let games: Vec<_> = G::samples()
            .into_iter()
            .chain(G::suite().into_iter().take(self.more_games).map(|(_, game)| game))
            .collect();
        let mut limits = self.args.limits();
        limits.time /= 10;
        let finding = prepare::<G>(Some(self.source), self.args, None)
            .ok()
            .and_then(|program| check_only(&program, &games, &limits, drop).ok());
        finding.is_some_and(|finding| finding.failure.is_none())
    }
}
