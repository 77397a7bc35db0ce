//! What is harmless in JavaScript.

use super::super::{Node, Tree};
use super::{arguments_of, is_listed, member_of, string_value};

const MODULES: &str = "assert os path readline util";
/// The harmless parts of `fs`, and of `process`.
const FS: &str = "createReadStream existsSync readFile readFileSync readSync writeSync";
const PROCESS: &str = "argv cwd env exit hrtime memoryUsage on platform stderr stdin stdout";
/// A name that nothing imports is the program's own or global. These are the global ones that lead
/// to a file, or to anything by its name.
const WAYS_OUT: &str = "Function eval fetch global globalThis";

pub fn first_doubt<'a>(tree: &'a Tree<'a>) -> Option<Node<'a>> {
    // Where `fs` is given a name. Each use of that name is then looked at.
    let mut aliases = Vec::new();
    for node in tree.root().walk() {
        let is_harmless = match (node.kind(), node.text()) {
            ("import_statement", _) => is_harmless_import(node, &mut aliases),
            ("call_expression", _) => node.field_text("function") != "import",
            ("identifier", "require") => is_harmless_require(node, &mut aliases),
            ("identifier", "process") => has_member_in(node, PROCESS),
            ("identifier", "module") => has_member_in(node, "exports"),
            ("identifier", name) => !is_listed(WAYS_OUT, name),
            _ => true,
        };
        if !is_harmless {
            return Some(node);
        }
    }
    let is_use = |name: &Node| {
        aliases.iter().any(|alias| alias.text() == name.text()) && !aliases.contains(name)
    };
    let names = tree.all(&["identifier", "shorthand_property_identifier"]);
    names.filter(is_use).find(|&name| !has_member_in(name, FS))
}

fn has_member_in(object: Node, members: &str) -> bool {
    member_of(object).is_some_and(|member| is_listed(members, member))
}

fn module_name(string: Node<'_>) -> Option<&str> {
    string_value(string).map(|name| name.trim_start_matches("node:"))
}

fn is_harmless_import<'a>(import: Node<'a>, aliases: &mut Vec<Node<'a>>) -> bool {
    match import.field("source").and_then(module_name) {
        Some("fs") => {
            let wholes = import.walk_into(|node| node.kind() != "named_imports");
            aliases.extend(wholes.filter(|node| node.kind() == "identifier"));
            import.all(&["import_specifier"]).all(|part| is_listed(FS, part.field_text("name")))
        }
        name => name.is_some_and(|name| is_listed(MODULES, name)),
    }
}

fn is_harmless_require<'a>(require: Node<'a>, aliases: &mut Vec<Node<'a>>) -> bool {
    let name = arguments_of(require).and_then(|all| module_name(*all.first()?));
    let Some((name, call)) = name.zip(require.parent()) else { return false };
    if name != "fs" {
        return is_listed(MODULES, name);
    }
    let declarator = call.parent().filter(|parent| parent.kind() == "variable_declarator");
    match declarator.and_then(|declarator| declarator.field("name")) {
        Some(alias) if alias.kind() == "identifier" => {
            aliases.push(alias);
            true
        }
        Some(pattern) => {
            let is_harmless =
                |part: &Node| is_listed(FS, part.field("key").unwrap_or(*part).text());
            pattern.children().iter().all(is_harmless)
        }
        None => has_member_in(call, FS),
    }
}
