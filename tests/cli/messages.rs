//! The two languages say the same things, and the source and the messages need each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::{FluentBundle, FluentResource};
use fluent_syntax::ast::Entry;
use regex_lite::Regex;

use crate::common::{Run, banrye, built_in_problems, commands, mistake_ids, project, tree};

/// Each key's variables.
type Catalogue = BTreeMap<String, BTreeSet<String>>;

/// The text of every file under a folder of the repository.
fn files(folder: impl AsRef<Path>) -> Vec<String> {
    tree::files_under(folder).into_iter().flat_map(fs::read_to_string).collect()
}

fn matches(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// Each key's message, as a syntax tree in text.
fn trees(lang: &str) -> BTreeMap<String, String> {
    let source = files(format!("locales/{lang}")).join("\n");
    let mut trees = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source.as_str()).unwrap().body {
        if let Entry::Message(message) = entry {
            let (key, tree) = (message.id.name, format!("{:?}", message.value.unwrap()));
            assert!(trees.insert(key.to_owned(), tree).is_none(), "{key} is in {lang} twice");
        }
    }
    trees
}

/// Each key's message in words, with `{$name}` for a variable.
pub fn texts(lang: &str) -> BTreeMap<String, String> {
    let mut bundle = FluentBundle::default();
    bundle.set_use_isolating(false);
    let source = files(format!("locales/{lang}")).join("\n");
    bundle.add_resource(FluentResource::try_new(source).unwrap()).unwrap();
    let text = |key: String| {
        let pattern = bundle.get_message(&key).unwrap().value().unwrap();
        (key, bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned())
    };
    trees(lang).into_keys().map(text).collect()
}

const REFERENCE: &str = r#"MessageReference \{ id: Identifier \{ name: "([^"]+)""#;

fn catalogue(lang: &str) -> Catalogue {
    fn variables(key: &str, trees: &BTreeMap<String, String>) -> BTreeSet<String> {
        let tree =
            trees.get(key).unwrap_or_else(|| panic!("a message quotes {key}, which is absent"));
        let mut own = matches(r#"VariableReference \{ id: Identifier \{ name: "([^"]+)""#, tree);
        own.extend(matches(REFERENCE, tree).iter().flat_map(|quoted| variables(quoted, trees)));
        own
    }
    let trees = trees(lang);
    trees.keys().map(|key| (key.clone(), variables(key, &trees))).collect()
}

/// The code that is shipped, without its tests and comments.
fn source() -> String {
    let mut code = String::new();
    for file in [tree::files_under("src"), tree::files_under("templates")].concat() {
        let inside = file.strip_prefix(project("")).unwrap().with_extension("");
        if inside.iter().all(|name| name != "tests") {
            let text = fs::read_to_string(file).unwrap_or_default();
            let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            code.extend(lines.filter(|line| !line.trim().starts_with("//")));
        }
    }
    code
}

/// The keys that are built from a problem's name and its mistakes' ids.
fn keys_of_problems() -> Vec<String> {
    let mut keys = Vec::new();
    for problem in built_in_problems() {
        let parts = ["", "-title", "-input", "-traps"];
        keys.extend(parts.map(|part| format!("{problem}-rules{part}")));
        for id in mistake_ids(&problem) {
            keys.extend(["", "-advice"].map(|part| format!("{problem}-mistake-{id}{part}")));
        }
    }
    keys
}

/// The keys that are built from the commands and their arguments, which zsh's script names.
fn keys_of_help() -> Vec<String> {
    let script = banrye(["completions", "zsh"]).run().exits(0).stdout;
    let arguments = |after: &str| {
        let section = script.split_once(after).unwrap().1.split_once("&& ret=0").unwrap().0;
        matches(r"(?m)^'(?:\([^)]*\))?\*?(?:--|::?)([a-z_-]+)", section)
    };
    let global = arguments("_arguments ");
    let own =
        |command: String| (&arguments(&format!("({command})\n_arguments ")) - &global, command);
    let mut keys = Vec::new();
    for (arguments, command) in
        commands().into_iter().map(own).chain([(global.clone(), "banrye".to_owned())])
    {
        keys.extend([format!("help-{command}"), format!("help-{command}-examples")]);
        keys.extend(arguments.iter().map(|it| format!("help-{command}-{}", it.replace('_', "-"))));
    }
    keys
}

#[test]
fn both_languages_have_every_message_with_the_same_variables() {
    let (english, korean) = (catalogue("en"), catalogue("ko"));
    let keys = english.keys().chain(korean.keys());
    let unlike: BTreeSet<_> = keys
        // It is given a sentence in each language, and takes its own.
        .filter(|&key| english.get(key) != korean.get(key) && key != "exercise-text")
        .collect();
    assert!(unlike.is_empty(), "absent from one language, or with other variables: {unlike:?}");
}

#[test]
fn every_key_that_the_source_names_exists() {
    let catalogue = catalogue("en");
    let code = source();
    let mut named = matches(r#"msg!\(\s*"([^"]+)""#, &code);
    named.extend(matches(r#"Item \{\s*name: "([^"]+)""#, &code));
    assert!(named.len() > 100, "{named:?}");
    named.retain(|key| !catalogue.contains_key(key));
    assert!(named.is_empty(), "no such messages: {named:?}");
}

#[test]
fn every_message_is_used() {
    let literals = matches(r#""([a-z0-9-]+)""#, &source());

    for lang in ["en", "ko"] {
        let mut unused = trees(lang);
        let mut used =
            [keys_of_problems(), keys_of_help(), Vec::from_iter(literals.clone())].concat();
        while let Some(key) = used.pop() {
            used.extend(unused.remove(&key).iter().flat_map(|tree| matches(REFERENCE, tree)));
        }
        assert!(unused.is_empty(), "never used in {lang}: {:?}", unused.keys());
    }
}
