//! The top level of a file whose function is called. It runs, but a statement ends where it calls
//! the function or throws, and the next one goes on. The hooks are in protocol.cjs.

use itertools::Itertools;

use super::super::BuildContext;
use super::super::source::{Edits, Node};
use crate::message::msg;
use crate::problem::Function;

const FUNCTIONS: &[&str] = &[
    "arrow_function",
    "function_declaration",
    "function_expression",
    "generator_function",
    "generator_function_declaration",
    "method_definition",
];
const DECLARATIONS: &[&str] = &["lexical_declaration", "variable_declaration"];
/// A `try` block cannot hold these, or would hide them.
const UNGUARDED: &[&str] = &[
    "class_declaration",
    "empty_statement",
    "export_statement",
    "hash_bang_line",
    "import_statement",
];

/// Makes the edits, and says whether only a run can tell what the top level does.
pub fn guard(context: &mut BuildContext, function: &Function) -> bool {
    for (_, found) in context.tree.root().walk().filter_map(|node| definition(node, function)) {
        guard_function(&mut context.edits, found);
    }
    let unexported = |statement| Node::field(statement, "declaration").unwrap_or(statement);
    let statements = context.tree.root().children().into_iter().map(unexported).collect_vec();
    let mut is_busy = false;
    for &statement in &statements {
        is_busy |= guard_statement(&mut context.edits, statement, &function.name);
    }

    let parts = statements.iter().flat_map(|&statement| [vec![statement], statement.children()]);
    let defined = parts.flatten().filter_map(|node| definition(node, function)).collect_vec();
    let Some((&(name, last), earlier)) = defined.split_last() else { return true };
    if !earlier.is_empty() {
        context.warnings.push(msg!(
            "source-last-definition",
            line = name.line(),
            name = name.text()
        ));
    }
    // Two declarations of one constant do not compile.
    if name.parent().is_some_and(|last| last.kind() != "assignment_expression") {
        for (name, _) in earlier {
            context.edits.insert(name.span().end, format!("_{}", name.span().start));
        }
    }
    let parameters = last.field("parameters").map_or(1, |list| list.children().len());
    is_busy || parameters != function.parameters.len()
}

/// What runs when this does.
pub fn outside_functions(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    node.walk_into(|node| !node.is_any(FUNCTIONS))
}

/// The name and the function, if this node defines the site's.
fn definition<'a>(node: Node<'a>, function: &Function) -> Option<(Node<'a>, Node<'a>)> {
    let (name, value) = match node.kind() {
        "function_declaration" => (node.field("name")?, node),
        "variable_declarator" => (node.field("name")?, node.field("value")?),
        "assignment_expression" => (node.field("left")?, node.field("right")?),
        _ => return None,
    };
    (name.text() == function.name && value.is_any(FUNCTIONS)).then_some((name, value))
}

fn guard_function(edits: &mut Edits, function: Node) {
    let Some(body) = function.field("body") else { return };
    if body.kind() != "statement_block" {
        surround(edits, body, "(banrye$.enter(),", ")");
    } else if let Some(first) = body.children().into_iter().find(|&first| !is_directive(first)) {
        edits.insert(first.span().start, ";banrye$.enter();");
    }
}

/// Says whether the statement may throw or call the function.
fn guard_statement(edits: &mut Edits, statement: Node, name: &str) -> bool {
    let (kind, line) = (statement.kind(), statement.line());
    let is_declaration = DECLARATIONS.contains(&kind);
    let values = statement.children().into_iter().filter_map(|part| part.field("value"));
    let reads = |value: &Node| outside_functions(*value).any(|node| node.kind() == "identifier");
    let values = values.filter(reads).collect_vec();
    let is_quiet =
        FUNCTIONS.contains(&kind) || UNGUARDED.contains(&kind) || is_directive(statement);
    if is_quiet || is_declaration && values.is_empty() {
        return false;
    }
    let is_intricate = |node: Node| node.kind() == "await" || node.kind().ends_with("_pattern");
    if is_declaration && !outside_functions(statement).any(is_intricate) {
        for value in values {
            surround(edits, value, &format!("banrye$.attempt({line},()=>("), "))");
        }
        return true;
    }
    let calls = outside_functions(statement).any(|node| node.field_text("function") == name);
    let ending = format!("}}catch(e){{banrye$.skip(e,{calls})}}");
    surround(edits, statement, &format!(";try{{banrye$.line={line};"), &ending);
    // The block would hide a `const` from the rest of the file.
    if is_declaration && let Some(keyword) = statement.field("kind") {
        edits.replace(keyword.span(), "var");
    }
    true
}

/// Such as `"use strict"`, which must stay first.
fn is_directive(statement: Node) -> bool {
    statement.kind() == "expression_statement"
        && statement.children().iter().all(|part| part.kind() == "string")
}

fn surround(edits: &mut Edits, node: Node, before: &str, after: &str) {
    edits.insert(node.span().start, before);
    // A statement with no semicolon takes in the comment after it.
    let last = node.walk().filter(|part| part.is_token()).last().unwrap_or(node);
    edits.insert(last.span().end, after);
}
