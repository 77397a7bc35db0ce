//! The directions of dependence that docs/architecture.md lays down.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use regex_lite::Regex;

use crate::common::{project, tree};

/// Each layer, and the others that it may use.
const LAYERS: [(&str, &str); 16] = [
    ("paste", ""),
    ("problem", "paste"),
    ("format", "paste problem"),
    ("engine", "problem"),
    ("process", "problem engine"),
    ("language", "problem engine process"),
    ("program", "problem engine process language"),
    ("locate", "problem engine process language program"),
    ("storage", "engine language"),
    ("builtin", "paste problem format"),
    ("catalog", "paste problem format engine process language program storage builtin"),
    ("judge", "problem engine process language program locate catalog"),
    ("replay", "problem"),
    ("report", "problem engine judge replay"),
    ("lsp", "problem engine process language storage catalog judge report"),
    (
        "cli",
        "paste problem format engine process language program storage catalog judge replay report lsp",
    ),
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
        "src/judge",
        "src/format",
        "src/replay",
        "src/report",
        "templates",
    ] {
        assert_never_mentions(
            folder,
            r"(?i)snake|crane|뱀|크레인|doll|basket|vacuum|shark|conveyor|parking[^_]|keypad",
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

/// Every path that starts with `super` or `crate`, also those within braces.
fn paths_in(code: &str) -> Vec<String> {
    let braces = Regex::new(r"((?:\w+::)+)\{([^{}]*)\}").unwrap();
    let mut code = code.to_owned();
    while braces.is_match(&code) {
        let spread = |found: &regex_lite::Captures| {
            let paths = found[2].split(',').map(|name| format!("{}{}", &found[1], name.trim()));
            paths.collect::<Vec<_>>().join(",")
        };
        code = braces.replace_all(&code, spread).into_owned();
    }
    let path = Regex::new(r"\b(super|crate)(::\w+)+").unwrap();
    path.find_iter(&code).map(|found| found.as_str().to_owned()).collect()
}

/// For each module, the others of its folder that it or its own modules use.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for (file, code) in sources("src") {
        let file = file.with_extension("");
        let own: Vec<_> =
            file.iter().map(|it| it.to_str().unwrap()).filter(|it| *it != "mod").collect();
        for path in paths_in(&code) {
            let mut target = own.clone();
            for name in path.split("::") {
                match name {
                    "crate" => target.truncate(1),
                    "super" => target.truncate(target.len() - 1),
                    name => target.push(name),
                }
            }
            let shared = own.iter().zip(&target).take_while(|(one, other)| one == other).count();
            if shared < own.len().min(target.len()) {
                let [from, to] = [&own, &target].map(|path| path[..=shared].join("/"));
                imports.entry(from).or_default().insert(to);
            }
        }
    }
    imports
}

#[test]
fn paths_are_found_in_braces_and_in_code() {
    let found = paths_in("use super::{a, b::{C, d}};\nlet x = crate::e::f();");
    assert_eq!(found, ["super::a", "super::b::C", "super::b::d", "crate::e::f"]);
}

#[test]
fn no_modules_of_a_folder_import_each_other_in_a_circle() {
    let mut imports = imports();
    assert!(imports["src/engine/check"].contains("src/engine/search"));
    // What uses nothing that is left cannot be part of a circle.
    while let Some(leaf) =
        imports.iter().find(|(_, used)| used.iter().all(|it| !imports.contains_key(it)))
    {
        imports.remove(&leaf.0.clone());
    }
    assert!(imports.is_empty(), "{imports:#?}");
}
