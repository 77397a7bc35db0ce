//! One cell or fenced block: its language, and the names that tie it to the others.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use regex::RegexSet;

use super::super::super::Language;
use super::super::{Node, Tree, data_files, odd_spaces};

/// What gives away a block's language, the surest first.
const SIGNS: [(&str, Language); 6] = [
    (r"using namespace|std::(c|v|s[a-z]+<)|#include\s*<(bits/.*|\w+)>", Language::Cpp),
    (r"#include\s*<", Language::C),
    (r"import java|public (static|class|int)|class \w+\s*\{\s*public ", Language::Java),
    (r"\bfn \w+\(", Language::Rust),
    (r"\bfunction\b.*\(|\b(const|let|var) .*=|console\.log\(", Language::JavaScript),
    (r"(?m)^\s*(def \w+\(|import \w|from \S+ import )|\b(input|print|open)\(", Language::Python),
];
static SIGN_PATTERNS: LazyLock<RegexSet> =
    LazyLock::new(|| RegexSet::new(SIGNS.map(|sign| sign.0)).expect("the patterns are valid"));
/// Tags that name no language.
const PLAIN: &[&str] = &["", "text", "txt", "plain", "plaintext", "code"];

pub struct Block {
    /// From 1.
    pub number: usize,
    /// The line of the file on which its code starts.
    pub line: u32,
    /// The language or the file name that it is marked with.
    pub tag: String,
    pub code: String,
}

pub struct Outline<'a> {
    pub block: &'a Block,
    pub language: Language,
    /// It defines the site's function or `main`, or reads the input.
    pub is_start: bool,
    /// Another block can have it run first, and lose nothing.
    pub is_helper: bool,
    /// Its functions and classes.
    pub declared: BTreeSet<String>,
    /// Those, and its top-level variables and imports.
    pub defined: BTreeSet<String>,
    pub used: BTreeSet<String>,
}

impl Language {
    /// A guess, by how the code looks.
    pub fn of_code(code: &str) -> Option<Self> {
        SIGN_PATTERNS.matches(code).iter().next().map(|index| SIGNS[index].1)
    }
}

impl Block {
    fn cleaned(&self, language: Language) -> String {
        odd_spaces::remove(&self.code, language.spec().grammar, &mut Vec::new())
    }

    /// Blogs' tags are often missing, and sometimes wrong.
    fn language(&self, only: Option<Language>) -> Option<Language> {
        let tag = self.tag.to_lowercase();
        let tagged = Language::named(&tag)
            .or_else(|| Language::of_path(Path::new(&format!("a.{tag}"))))
            .or_else(|| Language::of_path(Path::new(&tag)));
        let shown = Language::of_code(&self.code);
        let parses = |language: &Language| {
            !Tree::parse(&self.cleaned(*language), language.spec().grammar).root().has_error()
        };
        match tagged {
            Some(Language::C) if shown == Some(Language::Cpp) => shown,
            Some(tagged) => [tagged].into_iter().chain(shown).find(parses).or(Some(tagged)),
            None if PLAIN.contains(&tag.as_str()) => {
                shown.map(|shown| only.filter(parses).unwrap_or(shown))
            }
            None => shown.filter(parses),
        }
    }
}

impl<'a> Outline<'a> {
    /// None if the block is not code, or not in the `only` language.
    pub fn of(block: &'a Block, only: Option<Language>, function: Option<&str>) -> Option<Self> {
        let language = block.language(only).filter(|&it| only.is_none_or(|only| only == it))?;
        let code = block.cleaned(language);
        let tree = Tree::parse(&code, language.spec().grammar);
        let statements = tree.root().children();
        statements.first()?;
        let declared: BTreeSet<_> = statements.iter().filter_map(|&it| declared(it)).collect();
        let mut defined = declared.clone();
        defined.extend(statements.iter().flat_map(|&statement| bound(statement)).flat_map(names));
        let has_function = function.is_some_and(|name| {
            let is_named =
                |node: Node| node.field_text("name") == name && node.field("body").is_some();
            defined.contains(name) || tree.root().walk().any(is_named)
        });
        let is_start =
            has_function || language.reads_input(&tree) || tree.word(&["main"]).is_some();
        // A definition may read the input, since it does nothing until it is called.
        let acts = |statement: &Node| {
            let is_call = |node: Node| matches!(node.kind(), "call" | "call_expression");
            let is_io = |node: Node| is_call(node) && data_files::is_input_or_output(node.text());
            statement.walk_into(|node| !is_function(node)).any(is_io)
        };
        let is_helper = !tree.root().has_error() && !statements.iter().any(acts);
        let used = names(tree.root()).collect();
        Some(Self { block, language, is_start, is_helper, declared, defined, used })
    }
}

fn is_function(node: Node) -> bool {
    ["function", "method", "lambda", "class"].iter().any(|part| node.kind().contains(part))
}

fn names(node: Node<'_>) -> impl Iterator<Item = String> {
    node.all(&["identifier", "type_identifier"]).map(|name| name.text().to_owned())
}

/// The name of a function or a class.
fn declared(statement: Node) -> Option<String> {
    let statement = statement.field("definition").unwrap_or(statement);
    statement.field("body")?;
    names(statement.field("name").or_else(|| statement.field("declarator"))?).next()
}

/// The parts of a statement that hold the names of new variables and imports.
fn bound(statement: Node<'_>) -> Vec<Node<'_>> {
    if statement.kind().starts_with("import") {
        return vec![statement];
    }
    let target =
        |part: Node<'_>| part.kind() == "assignment" || part.kind().ends_with("declarator");
    let parts = statement.children().into_iter().filter(|&part| target(part));
    parts.filter_map(|part| part.children().first().copied()).collect()
}
