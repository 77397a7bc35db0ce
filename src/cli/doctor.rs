//! `banrye doctor`: what is installed, what is missing, and the command that installs it.

use std::env;

use itertools::Itertools;

use super::console::{Console, Status, Stop};
use crate::catalog::collection;
use crate::language::Language;
use crate::language::install::{self, Toolchain};
use crate::message::msg;
use crate::process;
use crate::program::Sandbox;
use crate::report::layout::{Sheet, padded};
use crate::report::style::{GOOD, NOTICE, STRONG, one_line};
use crate::storage::files::shown;

const COLUMN: usize = 12;

pub fn run(console: Console) -> Result<Status, Stop> {
    process::guard_interrupts();
    let mut sheet = Sheet::new(console.lang);
    let row = |language: &str, needs: &str, found: &str| {
        format!("{}{}{found}", padded(language, COLUMN), padded(needs, COLUMN))
    };
    let [language, needs, found] =
        [msg!("doctor-language"), msg!("doctor-needs"), msg!("doctor-found")]
            .map(|it| sheet.say(&it));
    sheet.line(&format!("{STRONG}{}{STRONG:#}", row(&language, &needs, &found)));
    let mut missing = Vec::new();
    for language in Language::ALL {
        let found = match language.tool() {
            Ok(tool) => format!("{GOOD}{}{GOOD:#}", one_line(&shown(&tool))),
            Err(_) => {
                missing.push(language.toolchain());
                format!("{NOTICE}{}{NOTICE:#}", sheet.say(&msg!("doctor-missing")))
            }
        };
        sheet.line(&row(language.name(), language.toolchain().name, &found));
    }

    sheet.line("");
    sheet.paragraph(&match Sandbox::hiding(Vec::new()).obstacle() {
        None => msg!("doctor-sandbox"),
        Some(_) => msg!("doctor-no-sandbox"),
    });
    let roots = collection::roots();
    if !roots.is_empty() && roots.iter().all(|root| root.is_dir()) {
        sheet.paragraph(&msg!("doctor-collections", count = roots.len()));
    } else {
        sheet.paragraph(&collection::places());
    }
    missing.dedup();
    remedies(&mut sheet, &missing);
    console.print(&sheet.finish()).map(|()| Status::Done)
}

fn remedies(sheet: &mut Sheet, missing: &[Toolchain]) {
    if missing.is_empty() {
        return;
    }
    sheet.line("");
    sheet.paragraph(&msg!("doctor-what-is-needed"));
    let needs_words = |it: &&Toolchain| it.remark.is_some() || install::command(&[**it]).is_none();
    for toolchain in missing.iter().filter(needs_words) {
        sheet.indented(&toolchain.instruction());
    }
    if let Some(command) = install::command(missing) {
        let packaged = missing.iter().filter(|it| install::command(&[**it]).is_some());
        let names = packaged.map(|toolchain| toolchain.name).join(", ");
        sheet.paragraph(&msg!("doctor-install", names, system = env::consts::OS));
        sheet.line(&command);
    }
}
