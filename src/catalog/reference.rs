//! The program that gives a problem's answers. It runs warm and its answers are kept, but before
//! anyone is called wrong, a new process has to repeat the answer.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use super::answers::Answers;
use crate::engine::budget::LEAST_REFERENCE_TIME;
use crate::engine::{Ending, Execution, Input, Limits, RunMode, reduce};
use crate::format::plain::{Text, in_bytes};
use crate::language::cache::Key;
use crate::message::{Message, msg};
use crate::problem::{
    About, Answer, CannotJudge, Case, Expected, Function, Inputs, Oracle, Problem,
};
use crate::program::{MOST_OUTPUT_BYTES, Tool, ToolFile, WorkerPool, how_it_ended};

const QUOTED_LINES: usize = 16;

pub struct Reference {
    pub tool: Tool,
    answers: OnceLock<Answers>,
    function: Option<Function>,
    /// Set once a warm runner and a new process have disagreed.
    needs_new_processes: AtomicBool,
    /// Shrinking a failure takes a while, so it is done once.
    failure: OnceLock<Option<CannotJudge>>,
}

impl Reference {
    pub fn new(file: ToolFile, function: Option<Function>, limits: Limits) -> Self {
        let limits = Limits {
            time: LEAST_REFERENCE_TIME.max(limits.time * 2),
            memory_bytes: (limits.memory_bytes * 2).max(1 << 30),
            output_bytes: MOST_OUTPUT_BYTES,
            ..limits
        };
        let (answers, needs_new_processes, failure) = Default::default();
        let tool = Tool::new("reference", file, function.clone(), limits);
        Self { tool, answers, function, needs_new_processes, failure }
    }

    fn answers(&self) -> &Answers {
        self.answers.get_or_init(|| Answers::load(&self.tool.file, self.function.as_ref()))
    }

    /// Its answer, if it has one. Nothing is made of a failure.
    pub fn opinion(&self, case: &Case) -> Option<Answer> {
        let quietly = |input: &Input, mode| {
            self.tool.run(input, mode).ok().as_ref().and_then(expected_of).ok_or(())
        };
        self.kept_or(case, quietly).ok().map(|expected| expected.answer)
    }

    /// Fails only if it cannot run at all.
    pub fn try_out(&self, case: &Case) -> Result<(), CannotJudge> {
        self.opinion(case);
        self.tool.obstacle().cloned().map_or(Ok(()), Err)
    }

    /// `unanswered` is the problem [`without_answers`].
    pub fn expected(&self, unanswered: &Problem, case: &Case) -> Result<Expected, CannotJudge> {
        self.kept_or(case, |input, mode| self.run(unanswered, case, input, mode))
    }

    fn kept_or<E>(
        &self,
        case: &Case,
        run: impl Fn(&Input, RunMode) -> Result<Expected, E>,
    ) -> Result<Expected, E> {
        let input = Input::of(case);
        let key = Key::of([input.text.as_bytes()]);
        if let Some(expected) = self.answers().get(&key) {
            return Ok(expected);
        }
        let mode =
            if self.needs_new_processes.load(Relaxed) { RunMode::Fresh } else { RunMode::Warm };
        run(&input, mode).inspect(|expected| self.answers().insert(&key, expected))
    }

    /// The answer of a new process.
    pub fn answer_afresh(&self, unanswered: &Problem, case: &Case) -> Result<Answer, CannotJudge> {
        Ok(self.run(unanswered, case, &Input::of(case), RunMode::Fresh)?.answer)
    }

    /// For a reference that has given two answers to this case. The first time, that is put down
    /// to its warm runner.
    pub fn start_over(&self, case: &Case) -> Result<(), CannotJudge> {
        self.answers().0.clear();
        if self.needs_new_processes.swap(true, Relaxed) {
            return Err(self.tool.failed(msg!("problem-reference-varies", input = quoted(case))));
        }
        Ok(())
    }

    fn run(
        &self,
        unanswered: &Problem,
        case: &Case,
        input: &Input,
        mode: RunMode,
    ) -> Result<Expected, CannotJudge> {
        if let Some(Some(failure)) = self.failure.get() {
            return Err(failure.clone());
        }
        let run = self.tool.run(input, mode)?;
        if run.ending == Ending::Finished {
            return expected_of(&run).ok_or_else(|| self.failed_on(case, &run));
        }
        match self.failure.get_or_init(|| self.explain(unanswered, case, input, run.clone())) {
            Some(failure) => Err(failure.clone()),
            None if mode == RunMode::Fresh => Err(self.failed_on(case, &run)),
            // Only the warm runner failed, or the machine was busy.
            None => self.run(unanswered, case, input, RunMode::Fresh),
        }
    }

    /// The failure on the smallest case that shows it. None if a new process does not repeat it.
    fn explain(
        &self,
        unanswered: &Problem,
        case: &Case,
        input: &Input,
        run: Execution,
    ) -> Option<CannotJudge> {
        // An edited text is legal only where the reference finishes, so none could show this.
        if case.downcast::<Text>().is_some() {
            let again = self.tool.run(input, RunMode::Fresh).ok()?;
            return (again.ending != Ending::Finished).then(|| self.failed_on(case, &again));
        }
        let program = self.tool.program(input).ok()?;
        let pool = WorkerPool::new(2, |mode| Box::new(program.runner(mode)));
        match reduce(unanswered, (case.clone(), run), self.tool.limits, &pool) {
            Ok(found) => found.map(|it| self.failed_on(&it.result.seen.case, &it.result.run)),
            Err(why) => Some(why),
        }
    }

    fn failed_on(&self, case: &Case, run: &Execution) -> CannotJudge {
        let (how, input) = (how_it_ended(run, &self.tool.limits), quoted(case));
        let has_layout = u32::from(case.downcast::<Text>().is_none());
        let why = msg!("problem-reference-ended", how, input, layout = has_layout);
        self.tool.failed(why)
    }
}

/// None if the run gave no answer.
fn expected_of(run: &Execution) -> Option<Expected> {
    let is_value =
        |text: &str| text != "null" && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
    (run.ending == Ending::Finished && run.returned.as_deref().is_none_or(is_value)).then(|| {
        let printed = || Answer::Printed(run.stdout.clone());
        let answer = run.returned.clone().map_or_else(printed, Answer::Returned);
        Expected { answer, cost: Some(run.cost()) }
    })
}

/// A case for a message: all of a short one, else its start and its sizes.
pub fn quoted(case: &Case) -> Message {
    quoted_with_sizes(&case.pasteable(), || case.sizes())
}

pub fn quoted_text(text: &str) -> Message {
    quoted_with_sizes(text, || in_bytes(text.len()))
}

fn quoted_with_sizes(text: &str, sizes: impl FnOnce() -> String) -> Message {
    let start: Vec<_> =
        text.lines().take(QUOTED_LINES).map(|line| format!("{line:.100}")).collect();
    match start.join("\n") {
        start if start == text.trim_end_matches('\n') => msg!("check-verbatim", text = start),
        start => msg!("problem-input-cut", start, sizes = sizes()),
    }
}

/// Takes any answer, so that a program only has to finish.
struct AnyAnswer;

impl Oracle for AnyAnswer {
    fn expected(&self, _: &Case) -> Result<Expected, CannotJudge> {
        Ok(Answer::Unknown.into())
    }
}

/// The problem on which a reference's own failure is shrunk.
pub fn without_answers(about: &About, inputs: Arc<dyn Inputs>) -> Problem {
    Problem {
        about: about.clone(),
        inputs,
        oracle: Arc::new(AnyAnswer),
        mistakes: None,
        animation: None,
    }
}
