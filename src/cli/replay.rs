//! `banrye replay`: a case in the terminal, as a log, as JSON, in a page or as a GIF.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::console::{Console, Status, Stop};
use super::{input, mistakes, overwrite};
use crate::file_name::has_extension;
use crate::message::{Message, msg};
use crate::problem::{Case, Mistake, Problem};
use crate::replay::{self, PlayerExit, PlayerOptions, Replay, Screen};
use crate::report::style::one_line;
use crate::storage::files;

#[derive(clap::Args)]
pub struct Args {
    problem: String,
    file: Option<PathBuf>,
    #[arg(short, long, value_name = "FILE.html|.gif")]
    output: Option<PathBuf>,
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    mistake: Vec<String>,
    #[arg(long, value_name = "N")]
    nth: Option<usize>,
    #[arg(long)]
    json: bool,
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy)]
enum Format {
    Page,
    Gif,
}

pub fn run(args: Args, console: Console) -> Result<Status, Stop> {
    let problem = &*super::problem::without_programs(&args.problem, console)?;
    let file = args.file.as_deref().filter(|&file| file != "-");
    // The call is checked first, so that nobody pastes a case in vain.
    let mistakes = chosen_mistakes(problem, &args.mistake)?;
    replay::animation_of(problem)?;
    let format =
        args.output.as_deref().map(|path| format_of(path, file, args.force)).transpose()?;
    let readings = input::read(problem, console, file, false)?;
    let cases: Vec<_> = readings.into_iter().map(|reading| reading.puzzle).collect();

    let count = cases.len();
    let chosen = match args.nth {
        None => 0..count,
        Some(nth) if (1..=count).contains(&nth) => nth - 1..nth,
        Some(nth) => return Err(msg!("replay-no-such-game", nth, count).into()),
    };
    let show = Show { problem, cases, mistakes, file, console };
    if let Some((path, format)) = args.output.as_deref().zip(format) {
        if chosen.len() > 1 {
            return Err(msg!("replay-several-games", count).into());
        }
        show.save(chosen.start, path, format, args.force)?;
    }
    if args.json {
        chosen.into_iter().try_for_each(|index| show.print_trace(index))?;
    } else if format.is_none() {
        show.play(chosen)?;
    }
    Ok(Status::Done)
}

fn chosen_mistakes(problem: &Problem, ids: &[String]) -> Result<Vec<&'static Mistake>, Message> {
    let mut mistakes = Vec::new();
    for id in ids {
        let mistake = mistakes::find(problem, id)?;
        if !mistakes.contains(&mistake) {
            mistakes.push(mistake);
        }
    }
    Ok(mistakes)
}

fn format_of(output: &Path, input: Option<&Path>, force: bool) -> Result<Format, Message> {
    let format = if files::is_page(output) {
        Format::Page
    } else if has_extension(output, &["gif"]) {
        Format::Gif
    } else {
        return Err(msg!("replay-unknown-format", path = output));
    };
    overwrite::refuse(&[output], &[input.unwrap_or("-".as_ref()).to_owned()], force)
        .map(|()| format)
}

/// The cases of an input, each made into a replay only when its turn comes.
struct Show<'a> {
    problem: &'a Problem,
    cases: Vec<Case>,
    mistakes: Vec<&'static Mistake>,
    file: Option<&'a Path>,
    console: Console,
}

impl Show<'_> {
    fn replay(&self, index: usize) -> Result<Replay, Message> {
        Replay::new(self.problem, &self.cases[index], &self.mistakes).map_err(|why| {
            match self.number(index) {
                Some(game) => msg!("replay-in-game", game, why),
                None => why,
            }
        })
    }

    /// Which case this is, if there are several.
    fn number(&self, index: usize) -> Option<Message> {
        let count = self.cases.len();
        (count > 1).then(|| msg!("replay-game-number", number = index + 1, count))
    }

    /// The file's name without its folders, since a page is made to be passed on.
    fn source(&self, index: usize) -> String {
        let name = self.file.and_then(Path::file_name).map(|name| name.to_string_lossy());
        let name = name.map(|name| one_line(&name));
        let number = self.number(index).map(|number| self.console.render(&number));
        name.into_iter().chain(number).join(", ")
    }

    fn warn_if_hidden(&self, replay: &Replay) {
        if replay.hides_mistake()
            && let Some(comparison) = replay.comparison()
        {
            self.console.warn(&comparison);
        }
    }

    fn save(&self, index: usize, path: &Path, format: Format, force: bool) -> Result<(), Stop> {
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
        overwrite::write(path, &bytes, force)?;
        console.note_written(path);
        Ok(())
    }

    fn print_trace(&self, index: usize) -> Result<(), Stop> {
        let replay = self.replay(index)?;
        self.warn_if_hidden(&replay);
        self.console.print(&replay::trace(self.problem, &self.cases[index], &replay)?)
    }

    /// In the player where there is a screen and a keyboard, and otherwise as a log.
    fn play(&self, chosen: std::ops::Range<usize>) -> Result<(), Stop> {
        let (mut index, lang) = (chosen.start, self.console.lang);
        let mut replay = self.replay(index)?;
        let mut screen = self.console.has_screen().then(Screen::open).and_then(Result::ok);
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
