//! `banrye completions`: a script that teaches a shell the command line.

use clap::builder::PossibleValue;
use clap::{Arg, Command};
use clap_complete::Shell;

use itertools::Itertools;

use super::console::{Console, Status, Stop};
use super::help;
use crate::catalog;

#[derive(clap::Args)]
pub struct Args {
    shell: Shell,
}

pub fn run(args: Args, banrye: Command, console: Console) -> Result<Status, Stop> {
    // A problem may be any word, so only a shell is told of the built-in ones.
    let offer = |arg: Arg| {
        if arg.get_id() == "problem" {
            arg.value_parser(
                catalog::listing::built_in().into_iter().map(|entry| entry.address).collect_vec(),
            )
        } else {
            arg
        }
    };
    let mut banrye =
        help::worded(banrye, console).mut_subcommands(|command| command.mut_args(offer));
    banrye.build();
    let script = match args.shell {
        Shell::PowerShell => powershell(&banrye),
        Shell::Fish => generated(Shell::Fish, &banrye) + &fish_arguments(&banrye),
        shell => generated(shell, &banrye),
    };
    console.print(&script).map(|()| Status::Done)
}

fn generated(shell: Shell, banrye: &Command) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut banrye.clone(), "banrye", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// Clap's script for fish offers no problems.
fn fish_arguments(banrye: &Command) -> String {
    let line = |subcommand: &Command| {
        let (name, words) = (subcommand.get_name(), first_words(subcommand).join(" "));
        format!("complete -c banrye -n 'test (commandline -opc)[-1] = {name}' -f -a '{words}'\n")
    };
    banrye.get_subcommands().map(line).collect()
}

/// Clap's script offers no problems, and no options once a problem is named. This one has no
/// descriptions: Windows PowerShell decodes a piped script in a code page that garbles Hangul.
fn powershell(banrye: &Command) -> String {
    let commands = || [banrye].into_iter().chain(banrye.get_subcommands());
    let flag = |arg: &Arg| Some(format!("--{}", arg.get_long()?));
    let options = commands().map(|command| {
        (command.get_name().to_owned(), command.get_arguments().filter_map(flag).collect())
    });
    let after_commands =
        commands().map(|command| (command.get_name().to_owned(), first_words(command)));
    let after_options = banrye.get_arguments().filter_map(|arg| Some((flag(arg)?, choices(arg))));
    include_str!("powershell.ps1").replacen("@{}", &hash_table(options), 1).replacen(
        "@{}",
        &hash_table(after_commands.chain(after_options)),
        1,
    )
}

fn hash_table(rows: impl Iterator<Item = (String, Vec<String>)>) -> String {
    let rows = rows.filter(|(_, words)| !words.is_empty());
    let rows = rows.map(|(key, words)| format!("        '{key}' = '{}'\n", words.join("', '")));
    format!("@{{\n{}    }}", rows.collect::<String>())
}

/// What may come first after a command: a command, a problem or a shell.
fn first_words(command: &Command) -> Vec<String> {
    let subcommands = command.get_subcommands().map(|subcommand| subcommand.get_name().to_owned());
    subcommands.chain(command.get_positionals().take(1).flat_map(choices)).collect()
}

fn choices(arg: &Arg) -> Vec<String> {
    arg.get_possible_values().iter().map(PossibleValue::get_name).map(str::to_owned).collect()
}
