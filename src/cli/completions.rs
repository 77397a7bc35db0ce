//! `banrye completions`: a script that teaches a shell the command line.

use clap_complete::Shell;

use super::console::{Console, Status, Stop};
use super::help;
use crate::Lang;

#[derive(clap::Args)]
pub struct Args {
    shell: Shell,
}

pub fn run(args: Args, console: Console) -> Result<Status, Stop> {
    // Windows PowerShell decodes a piped script in the console's code page, which garbles Hangul.
    let only_ascii = args.shell == Shell::PowerShell;
    let mut command = help::worded(if only_ascii { Console { lang: Lang::En } } else { console });
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "banrye", &mut script);
    script.retain(|byte| byte.is_ascii() || !only_ascii);
    console.print(&String::from_utf8_lossy(&script))?;
    Ok(Status::Done)
}
