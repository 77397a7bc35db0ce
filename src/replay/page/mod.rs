//! One HTML file that works offline. Rust writes the words, the art and the changes; the script
//! in `templates/` only plays them.

mod chart;
mod pack;
mod svg;

pub use self::chart::{Chart, Mark};

use askama::Template;
use serde_json::{Value, json};

use itertools::Itertools;

use super::comparison::{Replay, role};
use super::speed::{SPEEDS, STEPS_A_SECOND, first_speed};
use super::wrap::phrases;
use crate::message::{Lang, Message, msg};
use crate::problem::scene::{Form, Key, Scene};

const STYLE: &str = concat!(
    include_str!("../../../templates/theme.css"),
    include_str!("../../../templates/findings.css"),
    include_str!("../../../templates/replay.css"),
    include_str!("../../../templates/controls.css"),
    include_str!("../../../templates/stepper.css"),
);
const MODULES: [&str; 11] = [
    include_str!("../../../templates/dom.js"),
    include_str!("../../../templates/frame.js"),
    include_str!("../../../templates/board.js"),
    include_str!("../../../templates/strip.js"),
    include_str!("../../../templates/timeline.js"),
    include_str!("../../../templates/player.js"),
    include_str!("../../../templates/theme.js"),
    include_str!("../../../templates/copy.js"),
    include_str!("../../../templates/stepper.js"),
    include_str!("../../../templates/link.js"),
    include_str!("../../../templates/main.js"),
];

/// Each one's id, name and picture.
const STEPPER_BUTTONS: [(&str, &str, &str); 6] = [
    ("trace-first", "trace-page-first", "M6 6v12M18 6l-6 6 6 6"),
    ("trace-previous-pass", "trace-page-previous-pass", "M11 6l-6 6 6 6M18 6l-6 6 6 6"),
    ("trace-back", "trace-page-back", "M14.5 6l-6 6 6 6"),
    ("trace-forward", "trace-page-forward", "M9.5 6l6 6-6 6"),
    ("trace-next-pass", "trace-page-next-pass", "M6 6l6 6-6 6M13 6l6 6-6 6"),
    ("trace-last", "trace-page-last", "M18 6v12M6 6l6 6-6 6"),
];

/// What `check` found, in the user's language. None of it is trusted.
#[derive(Clone, Debug)]
pub struct Findings {
    pub problem: String,
    pub file: String,
    pub verdict: String,
    pub tone: Tone,
    /// A label and a short value.
    pub facts: Vec<(String, String)>,
    pub notes: Vec<String>,
    /// A label and preformatted text.
    pub listings: Vec<(String, String)>,
    pub chart: Option<Chart>,
    pub pointers: Vec<Pointer>,
    pub stepper: Option<Stepper>,
}

/// A repair, or a suspect line.
#[derive(Clone, Debug)]
pub struct Pointer {
    pub heading: String,
    /// Each with `-` if it goes, `+` if it comes, or else a space.
    pub lines: Vec<(char, String)>,
    pub reasons: Vec<String>,
}

/// The learner's program, step by step.
#[derive(Clone, Debug)]
pub struct Stepper {
    /// The script's `Trace`.
    pub data: Value,
    pub notes: Vec<String>,
}

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    lang: Lang,
    title: String,
    source: &'a str,
    findings: Option<&'a Findings>,
    replay: Option<&'a Replay>,
}

/// The page of one case. `source` says where the case came from.
pub fn page(replay: &Replay, source: &str, lang: Lang) -> Result<String, Message> {
    let title = replay.truth.title.render(lang);
    Page { lang, title, source, findings: None, replay: Some(replay) }.finish()
}

/// The findings, then the replay if there is one.
pub fn report_page(
    findings: &Findings,
    replay: Option<&Replay>,
    lang: Lang,
) -> Result<String, Message> {
    let (title, source) = (findings.verdict.clone(), findings.file.as_str());
    Page { lang, title, source, findings: Some(findings), replay }.finish()
}

/// Each module has to come after those that it imports.
pub fn one_module(modules: &[&str]) -> String {
    let lines = modules.iter().flat_map(|module| module.lines());
    lines.filter(|line| !line.starts_with("import ")).join("\n")
}

/// The colour and the sign of a card.
#[derive(Clone, Copy, Debug)]
pub enum Tone {
    Good,
    Bad,
    Neutral,
}

impl Tone {
    fn of_scene(index: usize) -> Self {
        if index == 0 { Self::Good } else { Self::Bad }
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::Good => "good",
            Self::Bad => "bad",
            Self::Neutral => "neutral",
        }
    }

    /// The path of a tick, a cross or a question mark.
    fn seal(self) -> &'static str {
        match self {
            Self::Good => "M7 12.5l3.5 3.5 6.5-7",
            Self::Bad => "M8 8l8 8m0-8l-8 8",
            Self::Neutral => "M9 9a3 3 0 1 1 4.5 2.6Q12 12.4 12 13.5M12 17.5v0",
        }
    }
}

impl Page<'_> {
    fn finish(self) -> Result<String, Message> {
        self.render().map_err(|error| msg!("replay-cannot-draw", cause = error.to_string()))
    }

    fn say(&self, message: &Message) -> String {
        message.render(self.lang)
    }

    /// With no-break spaces inside each phrase.
    fn prose(&self, message: &Message) -> String {
        let phrases = phrases(&self.say(message)).into_iter();
        phrases.map(|phrase| phrase.replace(' ', "\u{a0}")).join(" ")
    }

    fn word(&self, key: &str) -> String {
        msg!(key).render(self.lang)
    }

    fn next_of(&self, kind: &Key) -> String {
        msg!("replay-key-next-of", kind = kind.label.clone()).render(self.lang)
    }

    fn role(&self, index: usize) -> String {
        role(index).render(self.lang)
    }

    fn script(&self) -> String {
        one_module(&MODULES)
    }

    /// The script's `Replay`: see `templates/types.d.ts`.
    fn data(&self, replay: &Replay) -> Value {
        json!({
            "extent": replay.extent(),
            "events": replay.events(),
            "kinds": replay.event_kinds().iter().map(|key| key.sprite).collect_vec(),
            "difference": replay.differs_at(),
            "named": replay.named_step.as_ref().map(|(step, _)| step),
            "scenes": replay.scenes().map(|scene| self.scene(scene)).collect_vec(),
        })
    }

    fn scene(&self, scene: &Scene) -> Value {
        let steps = scene.steps.iter().enumerate().map(|(at, step)| {
            let mut caption = step.caption.iter().map(|sentence| self.prose(sentence));
            let clock = self.say(&scene.time(at));
            json!([clock, caption.join("\n"), step]).to_string()
        });
        let glyphs = scene.sprites.iter().map(|sprite| &sprite.glyph).collect_vec();
        json!({
            "board": scene.board,
            "floor": scene.floor,
            "forms": scene.strips.iter().map(|strip| strip.form).collect_vec(),
            "glyphs": glyphs,
            "steps": pack::pack(steps),
        })
    }
}
