//! Help in the user's language, from the messages `help-COMMAND`, `help-COMMAND-FIELD` and
//! `help-COMMAND-examples`.

use std::ffi::OsString;

use clap::builder::PossibleValue;
use clap::{Arg, Command};

use super::console::Console;
use crate::message::{Message, msg};
use crate::report::style::STRONG;

/// Reads `banrye help solve` as `banrye solve --help`.
pub fn help_as_flag(mut words: Vec<OsString>) -> Vec<OsString> {
    let subcommand = (1..words.len())
        .find(|&at| words[at - 1] != "--lang" && !words[at].as_encoded_bytes().starts_with(b"-"));
    if let Some(at) = subcommand.filter(|&at| words[at] == "help") {
        words.remove(at);
        words.push("--help".into());
    }
    words
}

/// Where to start, for someone who has typed only `banrye`.
pub fn welcome(console: Console) -> String {
    let (about, more) =
        (console.render(&msg!("help-banrye")), console.render(&msg!("welcome-more")));
    let start = section(console, &msg!("welcome-heading"), &msg!("help-banrye-examples"));
    format!("{about}\n\n{start}\n\n{more}\n")
}

/// The help that the command line `words` asks for.
pub fn page(banrye: Command, words: &[OsString], console: Console) -> String {
    let asked = worded(banrye, console).try_get_matches_from(words).err();
    asked.map(|help| help.render().ansi().to_string()).unwrap_or_default()
}

/// The whole command line's definition, with its words.
pub fn worded(banrye: Command, console: Console) -> Command {
    let subcommands = describe(banrye, console);
    let subcommands =
        subcommands.subcommand_help_heading(console.render(&msg!("heading-commands")));
    subcommands.mut_subcommands(|subcommand| describe(subcommand, console))
}

fn describe(command: Command, console: Console) -> Command {
    let key = format!("help-{}", command.get_name());
    let usage = heading(console, &msg!("heading-usage"));
    let examples = section(console, &msg!("heading-examples"), &msg!(format!("{key}-examples")));
    let mut places = 0..;
    command
        .about(console.render(&msg!(&key)))
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .styles(clap::builder::Styles::plain().header(STRONG).literal(STRONG))
        .after_help(examples)
        .mut_args(|arg| if arg.is_positional() { arg.display_order(places.next()) } else { arg })
        .mut_args(|arg| describe_argument(arg, &key, console))
}

/// Clap's own notes on choices and defaults are English, so they are written here instead.
fn describe_argument(arg: Arg, command_key: &str, console: Console) -> Arg {
    let field = arg.get_id().as_str().replace('_', "-");
    let mut help = console.render(&msg!(format!("{command_key}-{field}")));
    let heading =
        if arg.is_positional() { msg!("heading-arguments") } else { msg!("heading-options") };
    let arg = arg.help_heading(console.render(&heading));
    if !arg.get_action().takes_values() {
        return arg.help(help);
    }
    let choices = arg.get_possible_values();
    let choices: Vec<_> = choices.iter().map(PossibleValue::get_name).collect();
    if !choices.iter().all(|choice| help.contains(choice)) {
        help += &format!(" [{}]", choices.join(", "));
    }
    if let [default] = arg.get_default_values() {
        let note = console.render(&msg!("note-default", value = &*default.to_string_lossy()));
        help += &format!(" [{note}]");
    }
    arg.help(help).hide_possible_values(true).hide_default_value(true)
}

pub fn heading(console: Console, title: &Message) -> String {
    format!("{STRONG}{}:{STRONG:#}", console.render(title))
}

fn section(console: Console, title: &Message, body: &Message) -> String {
    let indent = |line: &str| if line.is_empty() { "\n".into() } else { format!("\n  {line}") };
    heading(console, title) + &console.render(body).lines().map(indent).collect::<String>()
}
