//! The player in a terminal: its clock and its keys.

mod panel;
mod screen;
mod view;

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use self::panel::Panel;
pub use self::screen::Screen;
use super::Replay;
use super::speed::{SPEEDS, STEPS_A_SECOND, first_speed};
use crate::Lang;

/// The time between two looks at the clock.
const TICK: Duration = Duration::from_millis(33);

/// How the viewer left a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerExit {
    Quit,
    NextGame,
}

/// What surrounds a replay on the screen.
pub struct PlayerOptions {
    /// Where the case came from: one line, safe to print.
    pub source: String,
    /// Whether the input holds other cases.
    pub has_others: bool,
    pub lang: Lang,
}

struct Player<'a> {
    replay: &'a Replay,
    setting: &'a PlayerOptions,
    panels: Vec<Panel<'a>>,
    events: Vec<usize>,
    at: usize,
    playing: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// The part of a step that has passed since the last whole one.
    owed: f64,
}

/// Plays until the viewer leaves.
pub fn watch(
    screen: &mut Screen,
    replay: &Replay,
    setting: &PlayerOptions,
) -> io::Result<PlayerExit> {
    let mut player = Player::new(replay, setting);
    loop {
        screen.draw(|width, height| player.compose(width, height))?;
        let (started, was_playing) = (Instant::now(), player.playing);
        if (!was_playing || event::poll(TICK)?)
            && let Event::Key(key) = event::read()?
            && let Some(exit) = player.press(key)
        {
            return Ok(exit);
        }
        if was_playing && player.playing {
            player.pass(started.elapsed());
        }
    }
}

impl<'a> Player<'a> {
    /// Two scenes open paused, where they first differ.
    fn new(replay: &'a Replay, setting: &'a PlayerOptions) -> Self {
        Self {
            replay,
            setting,
            panels: replay.scenes().map(|scene| Panel::new(scene, setting.lang)).collect(),
            events: replay.events(),
            at: replay.differs_at().unwrap_or(0),
            playing: replay.differs_at().is_none() && replay.last() > 0,
            speed: first_speed(replay.last()),
            owed: 0.0,
        }
    }

    fn pass(&mut self, time: Duration) {
        self.owed += time.min(4 * TICK).as_secs_f64() * STEPS_A_SECOND * SPEEDS[self.speed];
        self.at = (self.at + self.owed as usize).min(self.replay.last());
        self.owed = self.owed.fract();
        self.playing = self.at < self.replay.last();
    }

    /// Each letter comes with the one that its key types in Korean input mode.
    fn press(&mut self, key: KeyEvent) -> Option<PlayerExit> {
        use KeyCode::{Char, Down, End, Esc, Home, Left, Right, Tab, Up};
        let (at, last) = (self.at, self.replay.last());
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        match key.code {
            _ if key.kind != KeyEventKind::Press => {}
            Char('c' | 'd') if control => return Some(PlayerExit::Quit),
            Char('q' | 'Q' | 'ㅂ') | Esc => return Some(PlayerExit::Quit),
            Tab if self.setting.has_others => return Some(PlayerExit::NextGame),
            Char(' ') => {
                (self.playing, self.owed) = (!self.playing, 0.0);
                self.at = if at == last { 0 } else { at };
            }
            Left | Char('h' | 'ㅗ') => self.jump(at.saturating_sub(1)),
            Right | Char('l' | 'ㅣ') => self.jump(at + 1),
            Char('p' | 'P' | 'ㅔ') => {
                self.jump(self.events.iter().copied().rfind(|&step| step < at).unwrap_or(0));
            }
            Char('n' | 'N' | 'ㅜ') => {
                self.jump(self.events.iter().copied().find(|&step| step > at).unwrap_or(last));
            }
            Home | Char('g' | 'ㅎ') => self.jump(0),
            End | Char('G') => self.jump(last),
            Char('d' | 'D' | 'ㅇ') => self.jump(self.replay.differs_at().unwrap_or(at)),
            Up | Char('+' | '=') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Down | Char('-') => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
        None
    }

    fn jump(&mut self, step: usize) {
        (self.at, self.playing) = (step.min(self.replay.last()), false);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::built_in;

    #[test]
    fn a_screen_of_any_size_holds_the_keys_or_asks_for_room() {
        for problem in built_in() {
            let mistakes = problem.mistakes.as_deref().unwrap();
            let cases = problem.inputs.cases(0);
            let setting =
                PlayerOptions { source: "in.txt".into(), has_others: true, lang: Lang::Ko };
            let can_be_drawn =
                |case: &&_| Replay::new(problem, case, &[&mistakes.list()[1]]).is_ok();
            let extreme = cases.extreme.iter().map(|it| &it.1).rfind(can_be_drawn);
            for case in [&cases.samples[0], extreme.unwrap()] {
                for chosen in [&[][..], &[&mistakes.list()[1]]] {
                    let replay = Replay::new(problem, case, chosen).unwrap();
                    let mut player = Player::new(&replay, &setting);
                    player.jump(replay.last() / 2);
                    for (width, height) in
                        (0..130).step_by(13).flat_map(|w| (0..40).map(move |h| (w, h)))
                    {
                        let lines = player.compose(width, height);
                        let text: Vec<_> = lines.iter().map(|line| line.text()).collect();
                        let shown = text.iter().take(height).any(|line| line.contains("q 나가기"));
                        let cramped = text[0].starts_with("창을") && (width < 78 || height < 24);
                        assert!(shown || cramped, "{width}x{height}:\n{}", text.join("\n"));
                    }
                }
            }
        }
    }
}
