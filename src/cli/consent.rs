//! Asks in the terminal whether a folder's programs may run without a sandbox.

use std::io::{self, IsTerminal};

use super::console::Console;
use crate::message::msg;
use crate::trust::Ask;

/// ㅛ is the key Y on a Korean keyboard.
const YES: [&str; 6] = ["y", "yes", "ㅛ", "네", "예", "응"];

pub fn asker(console: Console) -> Ask {
    Box::new(move |question| {
        if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
            return false;
        }
        console.note(&console.render(&msg!("sandbox-ask-terminal", question)));
        let mut answer = String::new();
        let is_answered = io::stdin().read_line(&mut answer).is_ok();
        is_answered && YES.contains(&answer.trim().to_lowercase().as_str())
    })
}
