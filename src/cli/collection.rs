//! `banrye collection`: adds, updates, lists and removes collections of problems.

use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressFinish};
use itertools::Itertools;

use super::console::{Console, Status, Stop};
use super::progress::style;
use crate::catalog::collection;
use crate::message::{Message, msg};
use crate::report::style::{STRONG, one_line};
use crate::storage::collections::{self, Collection, Installed, Shelf, Source};
use crate::storage::files::shown;

/// How many of the user's own files a message names.
const NAMED_FILES: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    action: Action,
    #[arg(value_name = "URL|DIR|NAME")]
    which: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Action {
    Add,
    Update,
    List,
    Remove,
}

pub fn run(Args { action, which }: Args, console: Console) -> Result<Status, Stop> {
    match (action, which.as_deref()) {
        (Action::Add, None) => install(&Source::pinned(), console)?,
        (Action::Add, Some(typed)) => install(&Source::typed(typed)?, console)?,
        (Action::Update, Some(name)) => install(&named(name)?.source.newest(), console)?,
        (Action::Update, None) => return update_all(console),
        (Action::List, None) => list(console)?,
        (Action::List, Some(argument)) => return Err(msg!("call-extra-argument", argument).into()),
        (Action::Remove, Some(name)) => remove(&named(name)?, console)?,
        (Action::Remove, None) => return Err(msg!("collection-which", known = known()?).into()),
    }
    Ok(Status::Done)
}

/// By its name, or as it was added.
fn named(name: &str) -> Result<Collection, Message> {
    let (mut all, source) = (collections::all()?, Source::typed(name).ok());
    let by_name = all.iter().position(|it| it.name == name);
    match by_name.or_else(|| all.iter().position(|it| Some(&it.source) == source.as_ref())) {
        Some(place) => Ok(all.swap_remove(place)),
        None => Err(msg!("collection-unknown", name, known = known()?)),
    }
}

fn known() -> Result<Message, Message> {
    let names = collections::all()?.into_iter().map(|it| it.name).join(", ");
    Ok(if names.is_empty() { msg!("collection-none") } else { msg!("collection-names", names) })
}

fn count_problems(folder: &Path) -> usize {
    collection::all(folder).len()
}

fn with_shelf<T>(
    console: Console,
    change: impl FnOnce(&Shelf) -> Result<T, Message>,
) -> Result<T, Message> {
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    let on_progress = |doing: &Message, done, total: Option<u64>| {
        let template = match total {
            Some(_) => "{spinner} {msg} [{bar:24}] {percent}%",
            None if done > 0 => "{spinner} {msg} {bytes}",
            None => "{spinner} {msg}",
        };
        bar.update(|state| {
            state.set_len(total.unwrap_or(done));
            state.set_pos(done);
        });
        bar.set_style(style(template));
        bar.set_message(console.render(doing));
    };
    change(&Shelf::open(count_problems, &on_progress)?)
}

fn install(source: &Source, console: Console) -> Result<(), Stop> {
    let Installed { collection, is_new, carried } = with_shelf(console, |it| it.install(source))?;
    let folder = collection.folder();
    let done = if is_new { msg!("collection-ready") } else { msg!("collection-up-to-date") };
    let done = done.with("name", collection.name).with("count", count_problems(&folder));
    say(&done.with("folder", shown(&folder)), console)?;
    if !carried.is_empty() {
        say(&about_files(msg!("collection-carried"), &carried), console)?;
    }
    Ok(())
}

/// One that fails does not keep the others from it.
fn update_all(console: Console) -> Result<Status, Stop> {
    let (all, mut status) = (collections::all()?, Status::Done);
    if all.is_empty() {
        say(&msg!("collection-none"), console)?;
    }
    for collection in all {
        if let Err(stop) = install(&collection.source.newest(), console) {
            status = console.explain(stop);
        }
    }
    Ok(status)
}

fn list(console: Console) -> Result<(), Stop> {
    let added = collections::all()?;
    let row = |name: &str, folder: &Path, source: Option<String>| {
        let count = if folder.is_dir() {
            msg!("collection-count", count = count_problems(folder))
        } else {
            msg!("collection-folder-gone")
        };
        let places = [shown(folder)].into_iter().chain(source);
        let places: String = places.map(|place| format!("  {}\n", one_line(&place))).collect();
        format!("{STRONG}{}{STRONG:#}  {}\n{places}", one_line(name), console.render(&count))
    };
    let mut rows = String::new();
    for folder in collection::listed() {
        rows += &row(collection::VARIABLE, &folder, None);
    }
    for it in &added {
        rows += &row(&it.name, &it.folder(), it.is_copy().then(|| it.source.place()));
    }
    if rows.is_empty() { say(&msg!("collection-none"), console) } else { console.print(&rows) }
}

fn remove(collection: &Collection, console: Console) -> Result<(), Stop> {
    let kept = with_shelf(console, |shelf| shelf.remove(collection))?;
    let folder = shown(&collection.folder());
    say(&msg!("collection-removed", name = &collection.name), console)?;
    if !collection.is_copy() {
        say(&msg!("collection-folder-stays", folder), console)?;
    } else if !kept.is_empty() {
        say(&about_files(msg!("collection-kept", folder), &kept), console)?;
    }
    Ok(())
}

fn about_files(message: Message, files: &[PathBuf]) -> Message {
    let names = files.iter().take(NAMED_FILES).map(|path| path.display()).join(", ");
    let more = if files.len() > NAMED_FILES { ", ..." } else { "" };
    message.with("count", files.len()).with("files", names + more)
}

fn say(message: &Message, console: Console) -> Result<(), Stop> {
    console.print(&(console.render(message) + "\n"))
}
