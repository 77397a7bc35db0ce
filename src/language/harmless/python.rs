//! What is harmless in Python.

use super::super::{Node, Tree};
use super::{arguments_of, is_listed, is_reading_mode, member_of};

const MODULES: &str = "__future__ abc array bisect cmath collections copy dataclasses datetime \
    decimal enum fractions functools heapq itertools math numbers operator pprint queue random re \
    statistics string time typing";
/// Modules of which only these parts are harmless.
const PARTS: [(&str, &str); 4] = [
    ("io", "BytesIO StringIO TextIOWrapper"),
    ("os", "fstat linesep read"),
    ("sys", "exit float_info maxsize set_int_max_str_digits setrecursionlimit stderr stdin stdout"),
    ("threading", "Thread stack_size"),
];
/// A name that nothing imports is the program's own or built in. These are the built-in ones that
/// lead to a file, or to anything by its name.
const WAYS_OUT: &str = "breakpoint compile eval exec getattr globals help locals open vars";
const SPECIAL_NAMES: &str = "__add__ __contains__ __eq__ __future__ __ge__ __getitem__ __gt__ \
    __hash__ __init__ __iter__ __le__ __len__ __lt__ __mul__ __name__ __next__ __repr__ \
    __setitem__ __slots__ __str__ __sub__";

pub fn first_doubt<'a>(tree: &'a Tree<'a>) -> Option<Node<'a>> {
    let is_import =
        |node: Node| matches!(node.kind(), "import_statement" | "import_from_statement");
    let imported: Vec<_> =
        tree.all(&["import_statement"]).flat_map(Node::children).map(Node::text).collect();
    for node in tree.root().walk_into(|node| !is_import(node)) {
        if is_import(node) {
            if let Some(doubt) = doubt_in_import(node) {
                return Some(doubt);
            }
        } else if node.kind() == "identifier" && !is_harmless_name(node, &imported) {
            return Some(node);
        }
    }
    None
}

fn parts_of(module: &str) -> Option<&'static str> {
    PARTS.iter().find(|(name, _)| *name == module).map(|(_, parts)| *parts)
}

fn doubt_in_import(import: Node<'_>) -> Option<Node<'_>> {
    let mut names = import.children().into_iter();
    if import.kind() == "import_statement" {
        // Under another name, a module's parts could not be followed.
        let is_harmless =
            |name: Node| is_listed(MODULES, unaliased(name)) || parts_of(name.text()).is_some();
        return names.find(|&name| !is_harmless(name));
    }
    let module = names.next()?;
    match parts_of(module.text()) {
        Some(parts) => names.find(|&name| !is_listed(parts, unaliased(name))),
        None if is_listed(MODULES, module.text()) => None,
        None => Some(module),
    }
}

fn unaliased(name: Node<'_>) -> &str {
    name.field("name").unwrap_or(name).text()
}

fn is_harmless_name(name: Node, imported: &[&str]) -> bool {
    let text = name.text();
    if text.starts_with("__") && text.ends_with("__") && text.len() > 4 {
        return is_listed(SPECIAL_NAMES, text);
    }
    let parts = if imported.contains(&text) { parts_of(text) } else { None };
    if parts.is_none() && !is_listed(WAYS_OUT, text) {
        return true;
    }
    if name.parent().is_some_and(|parent| parent.field("attribute") == Some(name)) {
        return true;
    }
    match parts {
        Some(parts) => member_of(name).is_some_and(|member| is_listed(parts, member)),
        None => text == "open" && arguments_of(name).is_some_and(|all| only_reads(&all)),
    }
}

/// For the arguments of `open`.
fn only_reads(arguments: &[Node]) -> bool {
    let keeps_to_reading = |argument: &Node| match argument.field_text("name") {
        "encoding" => true,
        "mode" => argument.field("value").is_some_and(is_reading_mode),
        _ => is_reading_mode(*argument),
    };
    arguments.split_first().is_some_and(|(file, others)| {
        !file.kind().contains("splat") && others.iter().all(keeps_to_reading)
    })
}
