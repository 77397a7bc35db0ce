//! What every command is expected to do: help, languages, suggestions and completions.

use unicode_width::UnicodeWidthStr;

use crate::common::{Run, banrye, commands};
use crate::messages;

fn has_hangul(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

/// The help of banrye and of each command, where no line is too long.
fn pages(lang: &str) -> Vec<String> {
    pages_within(1000, lang)
}

fn pages_within(columns: usize, lang: &str) -> Vec<String> {
    let page = |command: Option<String>| {
        banrye(command)
            .env("COLUMNS", columns.to_string())
            .args(["--help", "--lang", lang])
            .run()
            .exits(0)
            .stdout
    };
    [None].into_iter().chain(commands().into_iter().map(Some)).map(page).collect()
}

#[test]
fn the_bare_command_shows_where_to_start() {
    assert!(banrye([""; 0]).run().exits(0).stdout.contains("banrye check snake"));
}

#[test]
fn every_command_and_argument_has_help_and_examples_in_both_languages() {
    for (english, korean) in pages("en").iter().zip(pages("ko")) {
        let (english, examples) = english.split_once("Examples:").unwrap();
        assert!(examples.contains("banrye "), "{examples}");
        let (korean, _) = korean.split_once("예시:").unwrap();
        assert!(!english.contains("help-") && !korean.contains("help-"), "{english}{korean}");
        assert_eq!(english.lines().count(), korean.lines().count());
        assert!(korean.lines().all(|line| line.is_empty() || has_hangul(line)), "{korean}");
    }
}

#[test]
fn help_fits_80_columns_with_its_examples_unbroken() {
    for (lang, heading) in [("en", "Examples:"), ("ko", "예시:")] {
        for (narrow, wide) in pages_within(80, lang).iter().zip(pages(lang)) {
            assert!(narrow.lines().all(|line| line.width() <= 80), "{narrow}");
            assert!(narrow.ends_with(wide.split_once(heading).unwrap().1), "{narrow}");
        }
    }
}

#[test]
fn every_help_message_is_on_a_page() {
    let names = [vec!["banrye".to_owned()], commands()].concat();
    for lang in ["en", "ko"] {
        let (pages, mut texts) = (pages(lang), messages::texts(lang));
        texts.retain(|key, _| key.starts_with("help-"));
        assert!(texts.len() > 3 * names.len(), "{texts:?}");
        for (key, text) in texts {
            // A message that several commands share names none of them.
            let own = names.iter().position(|name| key.split('-').nth(1) == Some(name));
            let page = own.map_or_else(|| pages.concat(), |own| pages[own].clone());
            let is_shown = text.lines().all(|line| page.contains(line.trim()));
            assert!(!text.trim().is_empty() && is_shown, "{lang} {key}: {text}\nis not in\n{page}");
        }
    }
}

#[test]
fn help_can_be_asked_for_in_any_usual_way() {
    let page = banrye(["solve", "--help"]).run().exits(0).stdout;
    assert!(page.find("  <PROBLEM>") < page.find("  [FILE]"), "{page}");
    for words in [&["solve", "-h"][..], &["help", "solve"], &["--lang", "en", "help", "solve"]] {
        assert_eq!(banrye(words).run().exits(0).stdout, page);
    }
    let version = concat!("banrye ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(banrye(["--version"]).run().exits(0).stdout, version);
}

#[test]
fn the_flag_outranks_the_variable_wherever_it_stands() {
    for (words, variable, is_korean) in [
        (&["solve", "snake"][..], "ko_KR.UTF-8", true),
        (&["solve", "snake", "--lang", "en"], "ko", false),
        (&["--lang=ko", "solve", "snake"], "en", true),
        (&["solve", "--lang", "ko", "snail"], "en", true),
        (&["--lang", "ko", "solve", "snake", "--lang", "en"], "ko", false),
    ] {
        let said = banrye(words).env("BANRYE_LANG", variable).run().exits(2).stderr;
        assert_eq!(has_hangul(&said), is_korean, "{words:?}: {said}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_systems_language_comes_last() {
    for (variable, locale, start) in [
        ("", "ko_KR.UTF-8", "오류"),
        ("", "C", "error"),
        ("en", "ko_KR.UTF-8", "error"),
        ("korean", "C", "warning: BANRYE_LANG is `korean`"),
    ] {
        let mut command = banrye(["solve", "snake"]);
        command.env_clear().env("BANRYE_LANG", variable).env("LANG", locale);
        let said = command.run().exits(2).stderr;
        assert!(said.starts_with(start), "{said}");
    }
}

#[test]
fn a_slip_gets_the_word_that_was_meant() {
    for (typed, meant) in [
        ("chek snake a.py", "check"),
        ("solve snake --jsno", "--json"),
        ("completions bsh", "bash"),
    ] {
        let outcome = banrye(typed.split(' ')).run().exits(2);
        assert!(outcome.stderr.contains(&format!("Did you mean: {meant}\n")), "{outcome:?}");
    }
}

#[test]
fn a_bad_call_is_explained_in_both_languages() {
    for (typed, cause) in [
        ("frobnicate", "`frobnicate` is not a command"),
        ("solve", "missing: <PROBLEM>"),
        ("solve snak", "Did you mean snake?"),
        ("check 99999 a.py", "banrye new 99999 --reference"),
        ("check a.py", "banrye check snake a.py"),
        ("check snake", "banrye check snake solution.py"),
        ("check src/paste a.py", "has no problem.toml"),
        ("solve snake a b", "`b` is one argument too many"),
        ("solve snake --quick", "no option `--quick`"),
        ("solve snake --json=yes", "--json takes no value"),
        ("solve snake --json --json", "only once"),
        ("gen snake --seed", "needs a value"),
        ("gen snake --seed x", "whole number"),
        ("gen snake --seed -12", "negative number"),
        ("gen snake --seed 99999999999999999999", "too large"),
    ] {
        let say = |lang| banrye(["--lang", lang]).args(typed.split(' ')).run().exits(2);
        let (english, korean) = (say("en"), say("ko"));
        assert!(english.stdout.is_empty() && english.stderr.contains(cause), "{english:?}");
        assert!(
            korean
                .stderr
                .lines()
                .all(|line| line.is_empty() || line.starts_with("banrye ") || has_hangul(line)),
            "{korean:?}"
        );
    }
}

#[test]
fn each_shell_gets_a_script_that_knows_the_commands() {
    let script = |shell| banrye(["completions", shell, "--lang", "ko"]).run().exits(0).stdout;
    for script in ["bash", "zsh", "fish", "powershell"].map(script) {
        assert!(commands().iter().all(|word| script.contains(word)), "{script}");
        assert!(script.contains("strict"), "{script}");
    }
    assert!(script("powershell").is_ascii());
}

#[test]
fn the_binary_carries_its_fonts_licence() {
    let text = banrye(["--license"]).run().exits(0).stdout;
    for part in ["MIT License", "Copyright 2011 Canonical", "UBUNTU FONT LICENCE Version 1.0"] {
        assert!(text.contains(part), "{part}");
    }
}
