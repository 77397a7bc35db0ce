//! The two languages say the same things, and the source and the messages need each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;
use regex_lite::Regex;

use crate::common::tree;

/// Each key's variables.
type Catalogue = BTreeMap<String, BTreeSet<String>>;

/// The text of every file under a folder of the repository.
fn texts(folder: impl AsRef<Path>) -> Vec<String> {
    tree::files_under(folder).into_iter().flat_map(fs::read_to_string).collect()
}

fn matches(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// Each key's message, as a syntax tree in text.
fn trees(lang: &str) -> BTreeMap<String, String> {
    let source = texts(format!("locales/{lang}")).join("\n");
    let mut trees = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source.as_str()).unwrap().body {
        if let Entry::Message(message) = entry {
            let (key, tree) = (message.id.name, format!("{:?}", message.value.unwrap()));
            assert!(trees.insert(key.to_owned(), tree).is_none(), "{key} is in {lang} twice");
        }
    }
    trees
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

fn source() -> String {
    [texts("src"), texts("templates")].concat().join("\n")
}

#[test]
fn both_languages_have_every_message_with_the_same_variables() {
    let (english, korean) = (catalogue("en"), catalogue("ko"));
    let keys = english.keys().chain(korean.keys());
    let unlike: BTreeSet<_> = keys.filter(|&key| english.get(key) != korean.get(key)).collect();
    assert!(unlike.is_empty(), "absent from one language, or with other variables: {unlike:?}");
}

#[test]
fn every_key_that_the_source_names_exists() {
    let catalogue = catalogue("en");
    let code: String = source().lines().filter(|line| !line.trim().starts_with("//")).collect();
    let mut named = matches(r#"msg!\(\s*"([^"]+)""#, &code);
    named.extend(matches(r#"Item \{\s*name: "([^"]+)""#, &code));
    assert!(named.len() > 100, "{named:?}");
    named.retain(|key| !catalogue.contains_key(key));
    assert!(named.is_empty(), "no such messages: {named:?}");
}

#[test]
fn every_message_is_used() {
    let source = source();
    let mut named = matches(r#""([a-z0-9-]+)""#, &source);
    for lang in ["en", "ko"] {
        named.extend(trees(lang).values().flat_map(|tree| matches(REFERENCE, tree)));
    }
    // Keys are also built, as by `format!("{}-mistake-{}", game, id)`.
    let hole = Regex::new(r"\{\w*\}").unwrap();
    let forms = matches(r#"format!\(\s*"([a-z{}_-]*(?:[a-z]-\{|\}-[a-z])[a-z{}_-]*)""#, &source);
    let forms: Vec<_> = forms.iter().map(|form| hole.replace_all(form, ".*")).collect();
    let built = Regex::new(&format!("^({})$", forms.join("|"))).unwrap();
    assert!(!built.is_match("read-no-such-key"), "{built} lets every key through");

    let mut unused: Vec<String> = catalogue("en").into_keys().collect();
    unused.retain(|key| !named.contains(key) && !built.is_match(key));
    assert!(unused.is_empty(), "never used: {unused:?}");
}
