//! `banrye replay`: a game in the terminal, as a log, as JSON, in a page or as a GIF.

use std::env;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::console::{Console, Status, Stop, one_line};
use super::phrases::unknown_mistake;
use super::{files, input};
use crate::builtin::GameId;
use crate::message::{Message, msg};
use crate::problem::mistake::Mistake;
use crate::problem::{Game, Task};
use crate::replay::{self, PlayerExit, PlayerOptions, Replay, Screen};

#[derive(clap::Args)]
pub struct Args {
    game: GameId,
    file: Option<PathBuf>,
    #[arg(short, long, value_name = "FILE.html|.gif")]
    output: Option<PathBuf>,
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    mistake: Vec<String>,
    #[arg(long, value_name = "N")]
    nth: Option<usize>,
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, console: Console) -> Result<Status, Stop> {
    args.game.run(Replaying { args, console }).map(|()| Status::Done)
}

struct Replaying {
    args: Args,
    console: Console,
}

#[derive(Clone, Copy)]
enum Format {
    Page,
    Gif,
}

impl Task for Replaying {
    type Output = Result<(), Stop>;

    fn run<G: Game>(self) -> Self::Output {
        let Self { args, console } = self;
        let file = args.file.as_deref().filter(|&file| file != "-");
        // The call is checked first, so that nobody pastes a game in vain.
        let mistakes = mistakes::<G>(&args.mistake)?;
        let format = args.output.as_deref().map(|path| format_of(path, file)).transpose()?;
        let games = input::load::<G>(console, file, false)?;

        let count = games.len();
        let chosen = match args.nth {
            None => 0..count,
            Some(nth) if (1..=count).contains(&nth) => nth - 1..nth,
            Some(nth) => return Err(msg!("replay-no-such-game", nth = nth, count = count).into()),
        };
        let show = Show { games, mistakes, file, console };
        if let Some((path, format)) = args.output.as_deref().zip(format) {
            if chosen.len() > 1 {
                return Err(msg!("replay-several-games", count = count).into());
            }
            show.save(chosen.start, path, format)?;
        }
        if args.json {
            chosen.into_iter().try_for_each(|index| show.print_trace(index))
        } else if format.is_some() {
            Ok(())
        } else {
            show.play(chosen)
        }
    }
}

fn mistakes<G: Game>(ids: &[String]) -> Result<Vec<&'static Mistake>, Message> {
    let mut mistakes = Vec::new();
    for id in ids {
        let mistake = G::mistake(id.trim()).ok_or_else(|| unknown_mistake::<G>(id))?;
        if !mistakes.contains(&mistake) {
            mistakes.push(mistake);
        }
    }
    Ok(mistakes)
}

fn format_of(output: &Path, input: Option<&Path>) -> Result<Format, Message> {
    let path = output.display().to_string();
    if input.is_some_and(|input| files::is_same(input, output)) {
        Err(msg!("replay-output-is-input", path = path))
    } else if files::is_page(output) {
        Ok(Format::Page)
    } else if files::has_extension(output, &["gif"]) {
        Ok(Format::Gif)
    } else {
        Err(msg!("replay-unknown-format", path = path))
    }
}

/// The games of an input, each made into a replay only when its turn comes.
struct Show<'a, G> {
    games: Vec<G>,
    mistakes: Vec<&'static Mistake>,
    file: Option<&'a Path>,
    console: Console,
}

impl<G: Game> Show<'_, G> {
    fn replay(&self, index: usize) -> Result<Replay, Message> {
        Replay::new(&self.games[index], &self.mistakes).map_err(|why| match self.number(index) {
            Some(game) => msg!("replay-in-game", game = game, why = why),
            None => why,
        })
    }

    /// Which game this is, if there are several.
    fn number(&self, index: usize) -> Option<Message> {
        let count = self.games.len();
        (count > 1).then(|| msg!("replay-game-number", number = index + 1, count = count))
    }

    /// The file's name without its folders, since a page is made to be passed on.
    fn source(&self, index: usize) -> String {
        let name = self.file.and_then(Path::file_name).map(|name| name.to_string_lossy());
        let name = name.map(|name| one_line(&name));
        let number = self.number(index).map(|number| self.console.say(&number));
        name.into_iter().chain(number).collect::<Vec<_>>().join(", ")
    }

    fn warn_if_hidden(&self, replay: &Replay) {
        if let Some(comparison) = replay.comparison().filter(|_| replay.hides_mistake()) {
            self.console.warn(&comparison);
        }
    }

    fn save(&self, index: usize, path: &Path, format: Format) -> Result<(), Stop> {
        let (replay, console) = (self.replay(index)?, self.console);
        self.warn_if_hidden(&replay);
        let bytes = match format {
            Format::Page => replay::page(&replay, &self.source(index), console.lang)?.into_bytes(),
            Format::Gif => {
                let animation = replay::animation(&replay, console.lang)?;
                if animation.lang != console.lang {
                    console.warn(&msg!("replay-no-font"));
                }
                animation.bytes
            }
        };
        files::replace(path, &bytes)?;
        console.note_written(path);
        Ok(())
    }

    fn print_trace(&self, index: usize) -> Result<(), Stop> {
        let replay = self.replay(index)?;
        self.warn_if_hidden(&replay);
        self.console.print(&replay::trace(&self.games[index], &replay)?)
    }

    /// In the player where there is a screen and a keyboard, and otherwise as a log.
    fn play(&self, chosen: std::ops::Range<usize>) -> Result<(), Stop> {
        let (mut index, lang) = (chosen.start, self.console.lang);
        let mut replay = self.replay(index)?;
        let visual = io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|t| t != "dumb");
        let mut screen = visual.then(Screen::open).and_then(Result::ok);
        loop {
            let next = Some(index + 1).filter(|next| chosen.contains(next));
            index = if let Some(screen) = &mut screen {
                let setting = PlayerOptions {
                    source: self.source(index),
                    has_others: chosen.len() > 1,
                    lang,
                };
                let failed = |error| msg!("replay-terminal-failed", cause = files::cause(&error));
                match replay::watch(screen, &replay, &setting).map_err(failed)? {
                    PlayerExit::Quit => return Ok(()),
                    PlayerExit::NextGame => next.unwrap_or(chosen.start),
                }
            } else {
                let heading = self.number(index).map(|n| format!("== {} ==\n", n.render(lang)));
                let gap = if next.is_some() { "\n" } else { "" };
                self.console
                    .print(&(heading.unwrap_or_default() + &replay::log(&replay, lang) + gap))?;
                let Some(next) = next else { return Ok(()) };
                next
            };
            replay = self.replay(index)?;
        }
    }
}
