//! `banrye problems`: the problems that are built in, and those found in the user's collections.

use unicode_width::UnicodeWidthStr;

use super::console::{Console, Status, Stop};
use crate::catalog::collection;
use crate::catalog::listing::{self, Entry};
use crate::message::msg;
use crate::report::layout::padded;
use crate::report::style::{FAINT, STRONG, one_line};
use crate::storage::files;

const WIDEST_ADDRESS: usize = 24;

#[derive(clap::Args)]
pub struct Args {
    word: Option<String>,
}

pub fn run(Args { word }: Args, console: Console) -> Result<Status, Stop> {
    let roots = collection::roots();
    let found = roots.iter().map(|root| (files::shown(root), listing::under(root)));
    let built_in = (console.render(&msg!("problems-built-in")), listing::built_in());
    let exercises =
        listing::exercises().into_iter().map(|(heading, all)| (console.render(&heading), all));
    let wanted = folded(word.as_deref().unwrap_or_default());
    let mut groups = Vec::new();
    for (heading, mut entries) in [built_in].into_iter().chain(exercises).chain(found) {
        entries.retain(|it| [&it.address, &it.title].iter().any(|it| folded(it).contains(&wanted)));
        if !entries.is_empty() {
            groups.push(group(&heading, &entries, console));
        }
    }
    console.print(&groups.join("\n"))?;
    if let (Some(word), true) = (word, groups.is_empty()) {
        console.note(&console.render(&msg!("problems-none", word)));
    }
    if groups.is_empty() || roots.is_empty() || roots.iter().any(|root| !root.is_dir()) {
        let gap = if groups.is_empty() { "" } else { "\n" };
        console.note(&format!("{gap}{}", console.render(&collection::places())));
    }
    Ok(Status::Done)
}

/// Nobody remembers how a Korean title is spaced.
fn folded(text: &str) -> String {
    text.to_lowercase().split_whitespace().collect()
}

fn group(heading: &str, entries: &[Entry], console: Console) -> String {
    let width = entries.iter().map(|it| it.address.width()).max().unwrap_or(0).min(WIDEST_ADDRESS);
    let row = |Entry { address, title, note }: &Entry| {
        let note =
            note.as_ref().map(|note| format!("  {FAINT}({}){FAINT:#}", console.render(note)));
        let (address, title) = (padded(&one_line(address), width), one_line(title));
        format!("  {address}  {title}{}", note.unwrap_or_default()).trim_end().to_owned() + "\n"
    };
    let rows: String = entries.iter().map(row).collect();
    format!("{STRONG}{} ({}){STRONG:#}\n{rows}", one_line(heading), entries.len())
}
