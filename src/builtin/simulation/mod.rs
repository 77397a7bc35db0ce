//! What the built-in simulations share. Each gives a format, a simulator, a scene and a state, and
//! [`Simulation`] makes a [`Problem`] of them.

pub mod art;
mod canvas;
mod cases;
mod definition;
pub mod grid;
mod parsed;
#[cfg(test)]
mod tests;
mod words;

use std::marker::PhantomData;

pub use self::canvas::Canvas;
pub use self::definition::{Drawing, Maker, Simulator, Stateful, Statement};
use self::parsed::Parsed;
pub use self::words::{Words, line};
use crate::format::{Format, InputError, ProblemFile};
use crate::message::{Message, msg};
use crate::paste::{ReadError, ReadErrorKind, Reading, Strictness, read_each};
use crate::problem::scene::history::History;
use crate::problem::scene::{Animate, Scene};
use crate::problem::{
    Answer, Candidates, CannotJudge, Case, Cases, Expected, Fields, Function, Inputs, Mistake,
    MistakeSet, Mistakes, Oracle, Problem, Rng, Scale, Value,
};

/// A case that takes more work would not fit in a history.
const MOST_RECORDED_WORK: u64 = 20_000;

pub trait Definition: Statement + Drawing + Stateful {}

impl<T: Statement + Drawing + Stateful> Definition for T {}

pub struct Simulation<T> {
    format: Format,
    puzzle: PhantomData<T>,
}

impl<T: Definition> Simulation<T> {
    pub fn problem() -> Problem {
        let (parts, function) = Self::parse();
        Problem::built_in(T::NAME, function, parts)
    }

    fn parse() -> (Self, Option<Function>) {
        let file = ProblemFile::parse(T::FORMAT).expect("a test parses each format");
        (Self { format: file.format, puzzle: PhantomData }, file.function)
    }

    fn parsed(case: &Case) -> &Parsed<T> {
        case.data()
    }

    /// The case for an input that also keeps the promises which the format cannot state.
    fn case(input: Case, puzzle: T) -> Result<Case, Message> {
        puzzle.refusal().map_or(Ok(()), Err)?;
        Ok(Case::new(Parsed { work: puzzle.work(), input, puzzle }))
    }

    fn puzzle(input: &Case) -> T {
        T::read(&mut Words::new(&input.to_string()))
    }

    fn of_input(input: Case) -> Result<Case, Message> {
        let puzzle = Self::puzzle(&input);
        Self::case(input, puzzle)
    }

    fn of_text(&self, text: &str) -> Option<Case> {
        Self::of_input(self.format.read(text).ok()?).ok()
    }

    /// The case for an input that the format made or edited, and that may need correcting.
    fn of_made(&self, input: Case) -> Option<Case> {
        let puzzle = Self::puzzle(&input);
        match puzzle.corrected() {
            Some(text) => self.of_text(&text),
            None => Self::case(input, puzzle).ok(),
        }
    }
}

impl<T: Definition> Inputs for Simulation<T> {
    fn read(&self, bytes: &[u8], _: Strictness) -> Result<Vec<Reading<Case>>, ReadError> {
        read_each(bytes, |text| {
            // The format's hints are for the author of a problem file.
            let hint = || msg!("input-hint-rules", problem = T::NAME);
            let placed = |it: InputError| ReadError::at(text, it.span, it.cause, Some(hint()));
            let input = self.format.read(text).map_err(placed)?;
            Self::of_input(input).map_err(|why| ReadError::whole(ReadErrorKind::Invalid, why))
        })
    }

    fn cases(&self, seed: u64) -> Cases<'_> {
        self.fixed_cases(seed)
    }

    fn generate(&self, rng: &mut Rng, scale: Scale) -> Option<Case> {
        Some(self.random_case(rng, scale))
    }

    fn smaller(&self, case: &Case) -> Candidates<'_> {
        let Parsed { input, work, .. } = Self::parsed(case);
        let Candidates { count, get } = self.format.smaller(input);
        // An input with fewer values can take far longer.
        let most = cases::MOST_RANDOM_WORK.max(*work);
        let edited = move |place| self.of_made(get(place)?).filter(|it| it.work() <= most);
        Candidates { count, get: Box::new(edited) }
    }
}

impl<T: Definition> Oracle for Simulation<T> {
    fn expected(&self, case: &Case) -> Result<Expected, CannotJudge> {
        Ok(self.misread_answer(case, MistakeSet::TRUE).into())
    }
}

impl<T: Definition> Mistakes for Simulation<T> {
    fn list(&self) -> &'static [Mistake] {
        T::MISTAKES
    }

    fn fixes(&self) -> &'static str {
        T::FIXES
    }

    fn misread_answer(&self, case: &Case, set: MistakeSet) -> Answer {
        match Self::parsed(case).puzzle.play(set, |_| ()) {
            Value::Int(number) => Answer::Number(number.into()),
            other => Answer::Returned(other.to_string()),
        }
    }

    fn probe(&self, rng: &mut Rng, _: MistakeSet) -> Case {
        self.random_case(rng, Scale::Small)
    }
}

impl<T: Definition> Animate for Simulation<T> {
    /// Any legal case is quick to play, and only its scene shows how long it is.
    fn fits(&self, _: &Case, _: bool) -> Result<(), Message> {
        Ok(())
    }

    fn scene(&self, case: &Case, set: MistakeSet) -> Result<Scene, Message> {
        let puzzle = &Self::parsed(case).puzzle;
        let mut canvas = puzzle.canvas();
        let answer = puzzle.play(set, |event| {
            if canvas.has_room() {
                puzzle.show(&mut canvas, event);
            }
        });
        canvas.finish(answer)
    }

    fn step_named(&self, truth: &Scene, answer: u64) -> Option<usize> {
        if T::ANSWER_IS_THE_CLOCK { answer.try_into().ok() } else { truth.step_counting(answer) }
    }

    fn history(&self, case: &Case) -> Option<History> {
        let (Parsed { puzzle, work, .. }, mut history) = (Self::parsed(case), History::default());
        if *work > MOST_RECORDED_WORK {
            return None;
        }
        puzzle.record(&mut history);
        history.has_room().then_some(history)
    }

    fn trace<'a>(&self, case: &'a Case, set: MistakeSet) -> Fields<'a> {
        let (puzzle, mut events) = (&Self::parsed(case).puzzle, Vec::new());
        let mut canvas = puzzle.canvas();
        puzzle.play(set, |event| {
            let mut record = serde_json::json!(event);
            puzzle.show(&mut canvas, event);
            record["step"] = canvas.last().into();
            events.push(record);
        });
        Box::new(serde_json::json!({ "start": puzzle, "events": events }))
    }
}
