//! The true game, and perhaps a misread one beside it.

use crate::message::{Message, msg};
use crate::problem::Game;
use crate::problem::mistake::{Mistake, Model};
use crate::problem::scene::{Area, Scene, Step};

/// All that an output shows.
pub struct Replay {
    pub truth: Scene,
    pub misread: Option<Misreading>,
}

/// The game as a mistaken program plays it.
pub struct Misreading {
    pub scene: Scene,
    pub model: Model,
    /// The id and the summary of each mistake, where they are to be shown.
    pub mistakes: Vec<(&'static str, Message)>,
    pub parting: Option<Parting>,
}

/// The first step in which two games differ.
pub struct Parting {
    pub step: usize,
    pub sentence: Message,
}

impl Replay {
    /// The true game, beside the one that makes all of `mistakes` if there are any.
    pub fn new<G: Game>(puzzle: &G, mistakes: &[&'static Mistake]) -> Result<Self, Message> {
        puzzle.fits(!mistakes.is_empty())?;
        let model = (!mistakes.is_empty()).then(|| puzzle.model_for(mistakes));
        let mut replay = Self::of_model(puzzle, model)?;
        if let Some(misread) = &mut replay.misread {
            misread.mistakes = mistakes.iter().map(|one| (one.id, one.summary::<G>())).collect();
        }
        Ok(replay)
    }

    pub(super) fn of_model<G: Game>(puzzle: &G, model: Option<Model>) -> Result<Self, Message> {
        puzzle.fits(model.is_some())?;
        let truth = puzzle.scene(Model::TRUE)?;
        let misread = model.map(|model| {
            let scene =
                puzzle.scene(model).map_err(|why| msg!("replay-when-misread", why = why))?;
            let parting = Parting::of(&truth, &scene);
            Ok::<_, Message>(Misreading { scene, model, mistakes: Vec::new(), parting })
        });
        let misread = misread.transpose()?;
        Ok(Self { truth, misread })
    }

    /// The true scene first.
    pub fn scenes(&self) -> impl Iterator<Item = &Scene> {
        std::iter::once(&self.truth).chain(self.misread.as_ref().map(|misread| &misread.scene))
    }

    /// The last step of the longer game.
    pub fn last(&self) -> usize {
        self.scenes().map(Scene::last).fold(0, usize::max)
    }

    /// What must be drawn for both boards to have one scale.
    pub fn extent(&self) -> Area {
        self.scenes().map(|scene| scene.extent).fold(self.truth.extent, Area::join)
    }

    /// The step in which the games part, if there are two and they do.
    pub fn parts_at(&self) -> Option<usize> {
        Some(self.misread.as_ref()?.parting.as_ref()?.step)
    }

    /// The steps that the timeline marks, in order.
    pub fn events(&self) -> Vec<usize> {
        let flagged = |step: &usize| {
            self.scenes().any(|scene| scene.steps.get(*step).is_some_and(|s| !s.flags.is_empty()))
        };
        (0..=self.last()).filter(|step| flagged(step) || self.parts_at() == Some(*step)).collect()
    }

    /// A sentence on how the two games compare.
    pub fn comparison(&self) -> Option<Message> {
        let misread = self.misread.as_ref()?;
        let answer = self.truth.answer;
        Some(match &misread.parting {
            None => msg!("replay-no-difference", answer = answer),
            Some(Parting { sentence, .. }) if misread.scene.answer == answer => {
                msg!("replay-same-answer", parting = sentence.clone(), answer = answer)
            }
            Some(Parting { sentence, .. }) => sentence.clone(),
        })
    }

    /// Whether there is a mistake, but this puzzle's answer does not show it.
    pub fn hides_mistake(&self) -> bool {
        self.misread.as_ref().is_some_and(|misread| misread.scene.answer == self.truth.answer)
    }
}

/// What to call the scene with this index, when there are two.
pub fn role(index: usize) -> Message {
    if index == 0 { msg!("replay-role-true") } else { msg!("replay-role-misread") }
}

impl Parting {
    fn of(truth: &Scene, misread: &Scene) -> Option<Self> {
        let last = truth.last().max(misread.last());
        let sentences = |step: usize| {
            let [right, wrong] = [truth, misread].map(|scene| scene.steps.get(step));
            let (Some(right), Some(wrong)) = (right, wrong) else {
                let first = |found: Option<&Step>| {
                    found.map_or_else(|| msg!("replay-already-over"), |s| s.caption[0].clone())
                };
                return Some([first(right), first(wrong)]);
            };
            let same = right.caption.iter().zip(&wrong.caption).take_while(|(a, b)| a == b).count();
            let next = [right, wrong].map(|step| step.caption.get(same).cloned());
            (next != [None, None]).then(|| next.map(|s| s.unwrap_or(msg!("replay-nothing-else"))))
        };
        if let Some((step, [right, wrong])) = (0..=last).find_map(|at| Some((at, sentences(at)?))) {
            let when = truth.time(step);
            let sentence = msg!("replay-parting", when = when, right = right, wrong = wrong);
            return Some(Self { step, sentence });
        }
        let sentence = msg!("replay-parting-count", right = truth.answer, wrong = misread.answer);
        (truth.answer != misread.answer).then_some(Self { step: last, sentence })
    }
}

/// One line on where the true game and the misread one first part; none if they never do.
pub fn parting<G: Game>(puzzle: &G, model: Model) -> Option<Message> {
    Some(Replay::of_model(puzzle, Some(model)).ok()?.misread?.parting?.sentence)
}
