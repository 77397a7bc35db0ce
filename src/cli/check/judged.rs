//! Judging one file, whatever becomes of it.

use std::path::Path;

use super::progress::ProgressLine;
use super::sources::Submission;
use super::{Args, Session};
use crate::builtin::GameId;
use crate::engine::cases::CaseList;
use crate::engine::check::{CheckOptions, check, check_only};
use crate::engine::execution::{CannotJudge, Input, PrepareError, Site, Source};
use crate::engine::finding::{CaseResult, Counterexample, Finding, Verdict};
use crate::engine::output::OutputKind;
use crate::exec::languages::{Language, Precompiled};
use crate::exec::program::{Program, RunMode, Setup};
use crate::message::{Message, msg};
use crate::problem::{Game, Task};

pub struct Judged<G> {
    pub name: String,
    pub language: Option<Language>,
    pub cases: usize,
    pub outcome: Outcome<G>,
    /// With `--only`, the runs that passed.
    pub passed: Vec<CaseResult<G>>,
    pub warnings: Vec<Message>,
}

pub enum Outcome<G> {
    Accepted,
    Failed(Box<Counterexample<G>>),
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

    pub fn failure(&self) -> Option<&Counterexample<G>> {
        match &self.outcome {
            Outcome::Failed(failure) => Some(failure),
            _ => None,
        }
    }
}

impl<G: Game> Session<'_, G> {
    /// `first` is tried before any other case.
    pub(super) fn judge(&self, submission: &Submission, first: Option<G>) -> Judged<G> {
        let by_ending =
            || Language::of_path(Path::new(&submission.name)).filter(|_| self.args.cmd.is_none());
        let mut judged = Judged {
            name: submission.name.clone(),
            language: self.args.language.or_else(by_ending),
            cases: 0,
            outcome: Outcome::Accepted,
            passed: Vec::new(),
            warnings: Vec::new(),
        };
        match self.examine(submission, first, &mut judged) {
            Ok(finding) => {
                judged.cases = finding.cases;
                judged.warnings.extend(finding.warnings);
                judged.outcome = finding
                    .failure
                    .map_or(Outcome::Accepted, |failure| Outcome::Failed(failure.into()));
            }
            Err(PrepareError::CompileError { log, site }) => {
                judged.outcome = Outcome::CompileError { log, site }
            }
            Err(PrepareError::CannotJudge(CannotJudge(reason))) => {
                judged.outcome = Outcome::NotJudged(reason)
            }
        }
        if let Some(game) = self.meant_for(submission, &judged) {
            judged.cases = 0;
            judged.outcome = Outcome::NotJudged(msg!("check-other-game", game = game.name()));
        }
        judged
    }

    fn examine(
        &self,
        submission: &Submission,
        first: Option<G>,
        judged: &mut Judged<G>,
    ) -> Result<Finding<G>, PrepareError> {
        let args = self.args;
        if let Some(Err(unreadable)) = &submission.source {
            return Err(PrepareError::CannotJudge(CannotJudge(unreadable.clone())));
        }
        let progress_line = ProgressLine::new(&submission.name, self.console);
        let program = prepare::<G>(submission.readable(), args, self.precompiled.as_ref())?;
        judged.warnings.extend_from_slice(program.warnings());
        let finding = if args.only {
            check_only(&program, &self.given, &args.limits(), |trial| judged.passed.push(trial))
        } else {
            let plan = CheckOptions {
                cases: CaseList::new(first, &self.given, args.seed),
                count: args.cases as usize,
                seed: args.seed,
                jobs: args.jobs(),
                way: if args.fresh { RunMode::Fresh } else { RunMode::Warm },
                limits: args.limits(),
            };
            check(&program, &plan, &|progress| progress_line.show(progress))
        };
        finding.map_err(PrepareError::CannotJudge)
    }

    /// The other game that the file is a program for, if it failed at once and no misread rule
    /// explains that.
    fn meant_for(&self, submission: &Submission, judged: &Judged<G>) -> Option<GameId> {
        let is_baffling =
            |failure: &&Counterexample<G>| judged.cases == 1 && failure.naming().is_none();
        let failure = judged.failure().filter(is_baffling).filter(|_| !self.args.only)?;
        // A program that gave a number here could match a sample there by luck.
        let more_games =
            if matches!(failure.trial.seen.reply.kind, OutputKind::Number(_)) { 2 } else { 0 };
        let (source, args) = (submission.readable()?, self.args);
        let mut others = GameId::ALL.iter().copied().filter(|game| game.name() != G::NAME);
        others.find(|game| game.run(Solves { source, args, more_games }))
    }
}

fn prepare<G: Game>(
    source: Option<&Source>,
    args: &Args,
    precompiled: Option<&Precompiled>,
) -> Result<Program, PrepareError> {
    let setup = Setup {
        function: G::function(),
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
