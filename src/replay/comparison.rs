//! The true scene, and perhaps a misread one beside it.

use itertools::Itertools;

use crate::message::{Message, msg};
use crate::problem::scene::{Animate, Area, Frame, Key, Scene, Spot, Step};
use crate::problem::{Case, Mistake, MistakeSet, Problem};

/// The characters of an answer that a sentence holds.
const ROOM: usize = 60;

/// All that an output shows.
pub struct Replay {
    pub truth: Scene,
    pub misread: Option<Misreading>,
    /// The step of the true scene that a learner's answer names, and that in words.
    pub named_step: Option<(usize, Message)>,
}

/// The case as a mistaken program plays it.
pub struct Misreading {
    pub scene: Scene,
    pub mistake_set: MistakeSet,
    /// The id and the summary of each mistake, where they are to be shown.
    pub mistakes: Vec<(&'static str, Message)>,
    pub first_difference: Option<FirstDifference>,
}

/// The first step in which the two differ.
pub struct FirstDifference {
    pub step: usize,
    pub sentence: Message,
}

impl Replay {
    /// The true scene, beside the one that makes all of `mistakes` if there are any.
    pub fn new(
        problem: &Problem,
        case: &Case,
        mistakes: &[&'static Mistake],
    ) -> Result<Self, Message> {
        let catalogue = if !mistakes.is_empty() { problem.mistakes.as_deref() } else { None };
        animation_of(problem)?.fits(case, catalogue.is_some())?;
        let set = catalogue.map(|catalogue| catalogue.variant_for(case, mistakes));
        let mut replay = Self::of_set(problem, case, set)?;
        if let Some(misread) = &mut replay.misread {
            misread.mistakes = mistakes.iter().map(|one| (one.id, one.summary(problem))).collect();
        }
        Ok(replay)
    }

    pub fn of_set(
        problem: &Problem,
        case: &Case,
        mistake_set: Option<MistakeSet>,
    ) -> Result<Self, Message> {
        let animation = animation_of(problem)?;
        // A program that crashes plays nothing that could be shown.
        let plays = |&set: &_| problem.mistakes.as_deref().is_some_and(|it| !it.crashes(case, set));
        let mistake_set = mistake_set.filter(plays);
        animation.fits(case, mistake_set.is_some())?;
        let truth = animation.scene(case, MistakeSet::TRUE)?;
        let misread = mistake_set.map(|mistake_set| {
            let scene = animation
                .scene(case, mistake_set)
                .map_err(|why| msg!("replay-when-misread", why))?;
            let first_difference = FirstDifference::of(&truth, &scene);
            Ok::<_, Message>(Misreading {
                scene,
                mistake_set,
                mistakes: Vec::new(),
                first_difference,
            })
        });
        let misread = misread.transpose()?;
        Ok(Self { truth, misread, named_step: None })
    }

    /// Marks the step that a wrong answer names, if it names one.
    pub fn with_answer(self, problem: &Problem, answer: Option<u64>) -> Self {
        let is_wrong = |answer: &u64| answer.to_string() != self.truth.answer.to_string();
        let named_step = answer.filter(is_wrong).and_then(|answer| {
            let step = problem.animation.as_deref()?.step_named(&self.truth, answer)?;
            let last = self.truth.steps.len() - 1;
            let key = if step <= last { "replay-named-step" } else { "replay-named-past-end" };
            Some((step.min(last), msg!(key, answer, time = self.truth.time(step.min(last)))))
        });
        Self { named_step, ..self }
    }

    /// The true scene first.
    pub fn scenes(&self) -> impl Iterator<Item = &Scene> {
        std::iter::once(&self.truth).chain(self.misread.as_ref().map(|misread| &misread.scene))
    }

    /// The last step of the longer scene.
    pub fn last(&self) -> usize {
        self.scenes().map(Scene::last).fold(0, usize::max)
    }

    /// What must be drawn for both boards to have one scale.
    pub fn extent(&self) -> Area {
        self.scenes().map(|scene| scene.extent).fold(self.truth.extent, Area::join)
    }

    /// The step in which they first differ, if there are two and they do.
    pub fn differs_at(&self) -> Option<usize> {
        Some(self.misread.as_ref()?.first_difference.as_ref()?.step)
    }

    /// The steps that the timeline marks, in order.
    pub fn events(&self) -> Vec<usize> {
        let flagged = |step: &usize| {
            self.scenes().any(|scene| scene.steps.get(*step).is_some_and(|s| !s.flags.is_empty()))
        };
        (0..=self.last()).filter(|step| flagged(step) || self.differs_at() == Some(*step)).collect()
    }

    /// The lines of the legend that mark the timeline, the rarest first.
    pub fn event_kinds(&self) -> Vec<&Key> {
        let count = |key: &&Key| {
            let steps = self.scenes().flat_map(|scene| &scene.steps);
            steps.filter(|step| step.flags.contains(&key.sprite)).count()
        };

        self.truth
            .keys
            .iter()
            .filter(|key| count(key) > 0)
            .sorted_by_cached_key(count)
            .collect_vec()
    }

    /// A sentence on how the two scenes compare.
    pub fn comparison(&self) -> Option<Message> {
        let misread = self.misread.as_ref()?;
        let answer = self.truth.answer_within(ROOM);
        Some(match &misread.first_difference {
            None => msg!("replay-no-difference", answer),
            Some(FirstDifference { sentence, .. }) if self.hides_mistake() => {
                msg!("replay-same-answer", first_difference = sentence.clone(), answer)
            }
            Some(FirstDifference { sentence, .. }) => sentence.clone(),
        })
    }

    /// Whether there is a mistake, but this case's answer does not show it.
    pub fn hides_mistake(&self) -> bool {
        self.misread.as_ref().is_some_and(|misread| misread.scene.answer == self.truth.answer)
    }
}

pub fn animation_of(problem: &Problem) -> Result<&dyn Animate, Message> {
    problem
        .animation
        .as_deref()
        .ok_or_else(|| msg!("problem-no-replay", problem = problem.about.name.as_str()))
}

/// What to call the scene with this index, when there are two.
pub fn role(index: usize) -> Message {
    if index == 0 { msg!("replay-role-true") } else { msg!("replay-role-misread") }
}

impl FirstDifference {
    fn of(truth: &Scene, misread: &Scene) -> Option<Self> {
        let last = truth.last().max(misread.last());
        let mut frames = [truth, misread].map(Frame::new);
        let mut sentences = |step: usize| {
            let [right, wrong] = [truth, misread].map(|scene| scene.steps.get(step));
            let (Some(right), Some(wrong)) = (right, wrong) else {
                let first = |found: Option<&Step>| {
                    found.map_or_else(|| msg!("replay-already-over"), |s| s.caption[0].clone())
                };
                return Some([first(right), first(wrong)]);
            };
            let same = right.caption.iter().zip(&wrong.caption).take_while(|(a, b)| a == b).count();
            let said = right.sentence_against(wrong, same).zip(wrong.sentence_against(right, same));
            frames.iter_mut().for_each(|frame| frame.seek(step));
            said.map(|(right, wrong)| [right.clone(), wrong.clone()])
                .or_else(|| unlike_cell(&frames))
        };
        if let Some((step, [right, wrong])) = (0..=last).find_map(|at| Some((at, sentences(at)?))) {
            let when = truth.time(step);
            let sentence = msg!("replay-difference", when, right, wrong);
            return Some(Self { step, sentence });
        }
        let [right, wrong] = [truth, misread].map(|scene| scene.answer_within(ROOM));
        let sentence = msg!("replay-difference-count", right, wrong);
        (truth.answer != misread.answer).then_some(Self { step: last, sentence })
    }
}

/// What each board shows in a cell that has just changed, if they differ there.
fn unlike_cell(frames: &[Frame; 2]) -> Option<[Message; 2]> {
    let glyphs = |spot| {
        let glyph = |it: &Frame| it.tiles.get(spot).map(|&id| it.scene.sprites[id].glyph.clone());
        frames.each_ref().map(glyph)
    };
    let changed = frames.iter().flat_map(|frame| &frame.step().tiles).map(|(spot, _)| spot);
    let spot @ &Spot(row, column) = changed.filter(|&it| glyphs(it)[0] != glyphs(it)[1]).min()?;
    let sentence = |glyph: Option<String>| match glyph {
        Some(glyph) => msg!("replay-cell-shows", row, column, glyph),
        None => msg!("replay-cell-empty", row, column),
    };
    Some(glyphs(spot).map(sentence))
}

/// One line on where the true scene and the misread one first differ; none if they never do.
pub fn first_difference(
    problem: &Problem,
    case: &Case,
    mistake_set: MistakeSet,
) -> Option<Message> {
    Some(Replay::of_set(problem, case, Some(mistake_set)).ok()?.misread?.first_difference?.sentence)
}
