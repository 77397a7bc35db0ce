//! The directions of dependence that docs/architecture.md lays down.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use crate::common::{project, tree};

/// Each layer, and the others that it may use.
const LAYERS: [(&str, &str); 13] = [
    ("paste", ""),
    ("problem", "paste"),
    ("format", "paste problem"),
    ("engine", "problem"),
    ("process", "problem engine"),
    ("language", "problem engine process"),
    ("program", "problem engine process language"),
    ("locate", "problem engine process language program"),
    ("builtin", "paste problem format"),
    ("catalog", "paste problem format engine process language program builtin"),
    ("replay", "problem"),
    ("report", "problem engine replay"),
    ("cli", "paste problem format engine process language program locate catalog replay report"),
];

/// The files under a folder, without their tests and comments.
fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let source = |file: PathBuf| {
        let file = file.strip_prefix(project("")).unwrap().to_owned();
        let text = fs::read_to_string(project(&file)).ok()?;
        let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        let code: Vec<_> = lines.filter(|line| !line.trim().starts_with("//")).collect();
        let is_test = file.with_extension("").iter().any(|name| name == "tests");
        (!is_test).then(|| (file, code.join("\n")))
    };
    let sources: Vec<_> = tree::files_under(folder).into_iter().filter_map(source).collect();
    assert!(!sources.is_empty(), "{folder}");
    sources
}

#[track_caller]
fn assert_never_mentions(folder: &str, pattern: &str) {
    let pattern = Regex::new(pattern).unwrap();
    for (file, code) in sources(folder) {
        assert_eq!(pattern.find(&code).map(|found| found.as_str()), None, "{}", file.display());
    }
}

#[test]
fn a_layer_uses_only_those_that_it_may() {
    for (layer, allowed) in LAYERS {
        let others = LAYERS.iter().map(|(other, _)| *other);
        let barred: Vec<_> = others.filter(|it| *it != layer && !allowed.contains(it)).collect();
        let pattern = format!(r"crate::(\{{[^;]*)?\b({})\b", barred.join("|"));
        assert_never_mentions(&format!("src/{layer}"), &pattern);
    }
    let folders = fs::read_dir(project("src")).unwrap().flatten().filter(|it| it.path().is_dir());
    assert_eq!(folders.count(), LAYERS.len());
}

#[test]
fn only_the_built_in_problems_name_themselves() {
    for folder in [
        "src/engine",
        "src/process",
        "src/language",
        "src/program",
        "src/locate",
        "src/format",
        "src/replay",
        "src/report",
        "templates",
    ] {
        assert_never_mentions(
            folder,
            "(?i)snake|crane|뱀|크레인|doll|basket|vacuum|shark|conveyor|parking|keypad",
        );
    }
}

#[test]
fn locating_asks_the_language_and_names_none() {
    let names = r"(?i)python|java|kotlin|csharp|golang|is_native|\b(cpp|rust)\b";
    assert_never_mentions("src/locate", names);
    assert_never_mentions("src/locate", r"Language::|language [!=]=|match \S*language\b");
}

#[test]
fn the_engine_and_the_problems_make_no_system_call() {
    for folder in ["src/engine", "src/problem", "src/builtin", "src/format"] {
        let system = r"\b(thread|process|fs|io|env|net|libc|crossterm)::|\b(Instant|SystemTime)\b";
        assert_never_mentions(folder, system);
    }
}

#[test]
fn no_two_modules_of_a_folder_import_each_other() {
    let import = Regex::new(r"(?m)^use (super|crate)::([\w:]+)").unwrap();
    let module = |file: &Path| {
        let names = file.with_extension("");
        let names = names.iter().map(|name| name.to_string_lossy().into_owned());
        names.filter(|name| name != "mod").collect::<Vec<_>>()
    };
    let mut uses = BTreeMap::<_, BTreeSet<_>>::new();
    for (file, code) in sources("src") {
        let own = module(&file);
        for found in import.captures_iter(&code) {
            let mut target = own[..if &found[1] == "crate" { 1 } else { own.len() - 1 }].to_vec();
            for name in found[2].split("::") {
                if name == "super" {
                    target.truncate(target.len() - 1)
                } else {
                    target.push(name.into())
                }
            }
            let shared = own.iter().zip(&target).take_while(|(one, other)| one == other).count();
            if shared < own.len().min(target.len()) {
                let [from, to] = [&own, &target].map(|path| path[..=shared].join("/"));
                uses.entry(from).or_default().insert(to);
            }
        }
    }
    assert!(uses["src/engine/check"].contains("src/engine/search"));
    let pairs = uses.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to)));
    let is_mutual =
        |(from, to): &(&String, &String)| uses.get(*to).is_some_and(|it| it.contains(*from));
    let cycles: Vec<_> = pairs.filter(|(from, to)| from < to).filter(is_mutual).collect();
    assert!(cycles.is_empty(), "{cycles:#?}");
}
