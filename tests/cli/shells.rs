//! What banrye hands to a shell works in that shell: completions, and the commands of a report.

#![cfg(unix)]

use std::fs;

use crate::common::{self, Run, banrye, has_toolchain, project};

/// What a script prints in a real shell, in a new home that holds `my.py`.
fn printed_by(shell: &str, script: &str) -> String {
    let home = tempfile::tempdir().unwrap();
    fs::copy(project("examples/snake_wrong.py"), home.path().join("my.py")).unwrap();
    fs::write(home.path().join("script.ps1"), script).unwrap();
    let outcome = common::shell(shell)
        .arg("script.ps1")
        .current_dir(&home)
        .env("HOME", home.path())
        .envs([("LC_ALL", "C.UTF-8"), ("BANRYE_LANG", "ko")])
        .envs([("POWERSHELL_TELEMETRY_OPTOUT", "1"), ("POWERSHELL_UPDATECHECK", "Off")])
        .run();
    assert_eq!(outcome.stderr, "", "{shell}: {outcome:?}");
    outcome.stdout
}

/// Holds a shell to the same completions as the others. `ask` writes the code that prints one.
fn assert_completes(shell: &str, setup: &str, ask: fn(&str) -> String) {
    const LINES: [(&str, &str); 7] = [
        ("banrye ch", "check"),
        ("banrye check sn", "snake"),
        ("banrye completions z", "zsh"),
        ("banrye solve snake --str", "--strict"),
        ("banrye check snake my.py --wa", "--watch"),
        ("banrye rules crane --lang k", "ko"),
        ("banrye check snake my", "my.py"),
    ];
    if has_toolchain(shell) {
        let script = LINES.map(|(line, _)| ask(line)).join("\n");
        let printed = printed_by(shell, &format!("{setup}\n{script}\n"));
        assert_eq!(printed.lines().collect::<Vec<_>>(), LINES.map(|(_, word)| word));
    }
}

#[test]
fn bash_completes() {
    // Where the function finds nothing, its `-o default` has bash offer files.
    let setup = r#"source <(banrye completions bash)
        ask() {
            COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMPREPLY=()
            _banrye banrye "${@: -1}" "${@: -2:1}"
            [[ $COMPREPLY || $(complete -p banrye) != *'-o default'* ]] || compgen -f "${@: -1}"
            printf '%s' "${COMPREPLY:+${COMPREPLY[*]}$'\n'}"
        }"#;
    assert_completes("bash", setup, |line| format!("ask {line}"));
}

#[test]
fn fish_completes() {
    let setup = "banrye completions fish | source";
    assert_completes("fish", setup, |line| format!("complete -C '{line}' | string split -f1 \\t"));
}

#[test]
fn powershell_completes() {
    let setup = "Set-StrictMode -Version Latest
        banrye completions powershell | Out-String | Invoke-Expression";
    assert_completes("pwsh", setup, |line| {
        format!("(TabExpansion2 '{line}' {}).CompletionMatches.ListItemText", line.len())
    });
}

#[test]
fn zsh_loads_its_completions() {
    if has_toolchain("zsh") {
        let script = "autoload -U compinit; compinit -uD; source <(banrye completions zsh)
            echo $_comps[banrye]";
        assert_eq!(printed_by("zsh", script), "_banrye\n");
    }
}

#[test]
fn the_replay_that_a_report_offers_runs_in_every_shell() {
    if !has_toolchain("python") {
        return;
    }
    for (game, answer) in [("snake", "4"), ("crane", "0")] {
        let file = project(format!("examples/{game}_wrong.py"));
        let report = banrye(["check", game]).arg(file).run().exits(1).stdout;
        let (_, replay) = report.split_once("\nReplay: ").unwrap();
        for shell in ["bash", "fish", "pwsh", "zsh"].into_iter().filter(|it| has_toolchain(it)) {
            let log = printed_by(shell, replay);
            assert!(log.contains(&format!("\n답: {answer}\n")), "{shell}: {log}");
        }
    }
}
