//! Runs a program once on the example, to learn what its text does not say.

use super::endings::lacked_a_file;
use super::protocol::Replies;
use super::{Program, RunMode};
use crate::engine::budget::EXAMPLE_TIME;
use crate::engine::{Execution, Input, Limits, OutputKind, read_answer};
use crate::message::msg;
use crate::problem::Answer;

/// An input and its answer.
type Example = (Input, Answer);

/// How a program did on the example.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Score {
    #[default]
    NoAnswer,
    Answer,
    RightAmongOtherOutput,
    Right,
}

/// What a program is given that the site would not give it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Supply {
    /// The files that it names.
    pub files: bool,
    /// Windows line ends in the input.
    pub crlf: bool,
}

#[derive(Default)]
pub struct ExampleRun {
    pub score: Score,
    /// The file has no function that takes the arguments.
    pub lacks_function: bool,
}

impl Program {
    /// Whether only a run can tell how to run it.
    pub(super) fn is_unsure(&self) -> bool {
        self.supplies().len() > 1
            || self.plan.calls && (self.plan.needs_example_run || self.reads_input)
    }

    /// What it may need, the least first.
    fn supplies(&self) -> Vec<Supply> {
        let all = [(false, false), (true, false), (false, true), (true, true)];
        let may_need = |supply: &Supply| {
            (!supply.files || !self.files.is_empty())
                && (!supply.crlf || supply.files || self.line_ends.mentions_cr)
        };
        let count = if self.plan.calls { 1 } else { all.len() };
        all[..count].iter().map(|&(files, crlf)| Supply { files, crlf }).filter(may_need).collect()
    }

    /// With no example to try, gives it all that it seems to need.
    pub(super) fn settle_by_text(&mut self) {
        let crlf = self.line_ends.splits_only_at_crlf && !self.plan.calls;
        self.settle(Supply { files: true, crlf });
    }

    /// Gives it the least that gets the best score.
    pub(super) fn run_example(&mut self, example: &Example) -> ExampleRun {
        let mut tried = Vec::new();
        for supply in self.supplies() {
            self.supply = supply;
            let (score, replies) = self.try_on(example);
            tried.push((score, supply, replies));
            if score == Some(Score::Right) {
                break;
            }
        }
        // Of equals the last is taken, so the least supply goes last.
        let best = tried.into_iter().rev().max_by_key(|&(score, supply, _)| {
            (score, supply.crlf && self.line_ends.splits_only_at_crlf)
        });
        let (score, supply, replies) = best.unwrap_or_default();
        self.settle(supply);
        self.warnings.extend(replies.skipped);
        ExampleRun { score: score.unwrap_or_default(), lacks_function: replies.absent }
    }

    fn settle(&mut self, supply: Supply) {
        self.supply = supply;
        if supply.files {
            self.warnings.extend_from_slice(&self.files.warnings);
        }
        if supply.crlf {
            self.warnings.push(msg!("source-crlf"));
        }
    }

    /// No score if it went without the files that it names, and read nothing else.
    fn try_on(&self, (input, answer): &Example) -> (Option<Score>, Replies) {
        let limits = Limits { time: self.limits.time.min(EXAMPLE_TIME), ..self.limits };
        let mut runner = self.runner(RunMode::Fresh);
        let (run, replies) = runner.try_once(input, &limits).unzip();
        // A failed `freopen` is silent, and what the program then prints may be right by luck.
        let has_read = (self.files.opens_stdin || runner.has_read_stdin())
            && !run.as_ref().is_some_and(lacked_a_file);
        let has_input = has_read || self.plan.calls || self.supply.files || self.files.is_empty();
        let score = run.map_or(Score::NoAnswer, |run| self.score(&run, answer));
        (has_input.then_some(score), replies.unwrap_or_default())
    }

    fn score(&self, run: &Execution, answer: &Answer) -> Score {
        let (got, output) = read_answer(run, answer);
        let has_no_value = self.plan.calls && got.as_ref().and_then(Answer::returned).is_none();
        let is_right = got.is_some_and(|got| answer.matches(&got, 1e-6));
        match output.kind {
            OutputKind::Nothing | OutputKind::NotANumber => Score::NoAnswer,
            _ if has_no_value => Score::NoAnswer,
            _ if is_right && output.extra_output => Score::RightAmongOtherOutput,
            _ if is_right => Score::Right,
            _ => Score::Answer,
        }
    }
}
