//! The player's screen: a heading, a panel for each scene, the timeline and the keys.

use crossterm::style::Stylize;

use super::Player;
use crate::message::{Message, msg};
use crate::replay::comparison::role;
use crate::replay::line::{Line, accent, beside, faint, flow, paragraph, plain, strong, style_of};
use crate::replay::speed::SPEEDS;

/// The least that a panel needs.
const PANEL: (usize, usize) = (24, 9);
const MARGIN: usize = 1;
const WIDEST: usize = 160;

impl Player<'_> {
    pub(super) fn compose(&mut self, width: usize, height: usize) -> Vec<Line> {
        let width = width.saturating_sub(2 * MARGIN).min(WIDEST);
        let each = width / self.panels.len();
        // On a short screen, the board comes before the legend and the summaries.
        let roomy = height >= 30;
        let top = self.heading(width, roomy);
        let mut bottom = self.timeline(width);
        bottom.extend(self.keys(width));
        let legend = self.legend(width);
        let kept = top.len() + bottom.len() + if roomy { legend.len() + 1 } else { 0 };
        let room = height.saturating_sub(kept);
        if each < PANEL.0 || room < PANEL.1 {
            return paragraph(plain(), &self.say(msg!("replay-window-small")), width);
        }

        let (paired, mut panels) = (self.panels.len() > 1, Vec::new());
        for (index, panel) in self.panels.iter_mut().enumerate() {
            let lines = panel.draw(self.at, paired.then(|| role(index)), each - 1, room);
            panels = beside(panels, index * each, lines);
        }
        let mut lines = [top, panels].concat();
        if lines.len() + bottom.len() + legend.len() <= height {
            bottom.extend(legend);
        }
        if lines.len() + bottom.len() < height {
            lines.push(Line::default());
        }
        beside(Vec::new(), MARGIN, [lines, bottom].concat())
    }

    fn say(&self, message: Message) -> String {
        message.render(self.setting.lang)
    }

    fn heading(&self, width: usize, roomy: bool) -> Vec<Line> {
        let title = format!(" {} ", self.say(self.replay.truth.title.clone()));
        let mut title = Line::of(strong().reverse(), title);
        let mut lines = Vec::new();
        for (id, summary) in self.replay.misread.iter().flat_map(|misread| &misread.mistakes) {
            title = title.and(strong(), format!("  {id}"));
            if roomy {
                lines.extend(paragraph(plain(), &self.say(summary.clone()), width));
            }
        }
        lines.insert(0, title.and(faint(), format!("  {}", self.setting.source)));
        if let Some(comparison) = self.replay.comparison() {
            lines.extend(paragraph(accent(), &self.say(comparison), width));
        }
        lines.push(Line::default());
        lines
    }

    /// The true scene's marks, over a track that shows where the two scenes first differ.
    fn timeline(&self, width: usize) -> Vec<Line> {
        let (scene, last) = (&self.replay.truth, self.replay.last());
        let state = match (self.playing, self.at == last) {
            (true, _) => msg!("replay-playing"),
            (false, false) => msg!("replay-paused"),
            (false, true) => msg!("replay-finished"),
        };
        let digits = last.to_string().len();
        let speed = SPEEDS[self.speed];
        let status = format!("  {:>digits$}/{last}  {speed}x  {}", self.at, self.say(state));
        let span = width.saturating_sub(2 * digits + 20).max(2);
        let column = |step: usize| step * (span - 1) / last.max(1);

        let mut marks = vec![(plain(), " ".to_owned()); span];
        for (at, id) in scene.flags_by_rarity().into_iter().rev() {
            marks[column(at)] = (style_of(&scene.sprites[id]), scene.sprites[id].glyph.clone());
        }
        let track = (0..span).map(|x| match x {
            _ if x == column(self.at) => (accent().bold(), "O".to_owned()),
            _ if self.replay.differs_at().map(column) == Some(x) => (strong(), "!".to_owned()),
            _ if x < column(self.at) => (accent(), "=".to_owned()),
            _ => (faint(), "-".to_owned()),
        });
        vec![Line(marks), Line(track.collect()).and(plain(), status)]
    }

    fn keys(&self, width: usize) -> Vec<Line> {
        let keys = [
            Some(("Space", msg!("replay-key-play"))),
            Some(("Left/Right", msg!("replay-key-step"))),
            Some(("p/n", msg!("replay-key-event"))),
            Some(("Home/End", msg!("replay-key-ends"))),
            Some(("-/+", msg!("replay-key-speed"))),
            self.replay.differs_at().map(|_| ("d", msg!("replay-key-difference"))),
            self.setting.has_others.then(|| ("Tab", msg!("replay-key-game"))),
            Some(("q", msg!("replay-key-quit"))),
        ];
        let hint =
            |(key, what)| Line::of(strong(), key).and(faint(), format!(" {}", self.say(what)));
        flow(keys.into_iter().flatten().map(hint), width)
    }

    fn legend(&self, width: usize) -> Vec<Line> {
        let scene = &self.replay.truth;
        let keys = scene.keys.iter().map(|key| (&scene.sprites[key.sprite], key.label.clone()));
        let keys = keys.filter(|(sprite, _)| !sprite.glyph.is_empty()).map(|(sprite, label)| {
            Line::of(style_of(sprite), &sprite.glyph).and(faint(), format!(" {}", self.say(label)))
        });
        flow(keys, width)
    }
}
