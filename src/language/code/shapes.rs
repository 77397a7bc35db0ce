//! The parts of an expression, whatever its grammar calls them.

use super::{ASSIGNMENTS, COMPARISONS, CONNECTIVES, OPERATIONS};
use crate::language::Node;

#[derive(Clone, Copy)]
pub struct Operation<'a> {
    pub left: Node<'a>,
    pub operator: &'a str,
    pub right: Node<'a>,
}

/// A chain such as `a < b < c` is none.
pub fn binary(node: Node<'_>) -> Option<Operation<'_>> {
    three_parts(node, OPERATIONS)
}

pub fn assignment(node: Node<'_>) -> Option<Operation<'_>> {
    three_parts(node, ASSIGNMENTS)
}

fn three_parts<'a>(node: Node<'a>, kinds: &[&str]) -> Option<Operation<'a>> {
    match node.is_any(kinds).then(|| node.parts())?[..] {
        [left, operator, right] => Some(Operation { left, operator: operator.text(), right }),
        _ => None,
    }
}

/// `list[index]`.
pub fn subscript(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let is_one = matches!(node.kind(), "subscript" | "subscript_expression" | "array_access");
    let [list, index] = is_one.then(|| node.children())?[..] else { return None };
    match index.kind() {
        "subscript_argument_list" => Some((list, *index.children().first()?)),
        _ => Some((list, index)),
    }
}

/// Whether the node is the index of a subscript.
pub fn is_index(node: Node) -> bool {
    node.ancestors().take(2).any(|it| subscript(it).is_some_and(|(_, index)| index == node))
}

/// `owner.name`.
pub fn member(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let kinds = ["attribute", "member_expression", "field_expression", "field_access"];
    let parts = node.is_any(&kinds).then(|| node.children())?;
    Some((*parts.first()?, *parts.last()?))
}

pub struct Call<'a> {
    pub owner: Option<Node<'a>>,
    pub name: Node<'a>,
    pub arguments: Vec<Node<'a>>,
}

pub fn call(node: Node<'_>) -> Option<Call<'_>> {
    let (owner, name) = match node.kind() {
        "method_invocation" => (node.field("object"), node.field("name")?),
        "call" | "call_expression" => {
            let function = node.field("function")?;
            let name = function.field("name").unwrap_or(function);
            member(function).map_or((None, name), |(owner, name)| (Some(owner), name))
        }
        _ => return None,
    };
    let list = node.field("arguments")?;
    let is_bare = list.kind() == "generator_expression";
    Some(Call { owner, name, arguments: if is_bare { vec![list] } else { list.children() } })
}

/// What `not` or `!` denies.
pub fn negated(node: Node<'_>) -> Option<Node<'_>> {
    let is_unary = matches!(node.kind(), "not_operator" | "unary_expression");
    match is_unary.then(|| node.parts())?[..] {
        [operator, operand] if matches!(operator.text(), "not" | "!") => Some(operand),
        _ => None,
    }
}

/// A comparison, or several joined.
pub fn is_test(node: Node) -> bool {
    let tests = |operator| COMPARISONS.contains(&operator) || CONNECTIVES.contains(&operator);
    node.kind() == "comparison_operator"
        || negated(node).is_some()
        || binary(node).is_some_and(|Operation { operator, .. }| tests(operator))
}

/// What an `if`, a loop or a `?:` tests, without its brackets.
pub fn condition(node: Node<'_>) -> Option<Node<'_>> {
    let mut condition = node.field("condition").filter(|_| !node.kind().starts_with("switch"))?;
    if matches!(
        condition.kind(),
        "parenthesized_expression" | "condition_clause" | "expression_statement"
    ) {
        condition = *condition.children().last()?;
    }
    Some(condition).filter(|it| !matches!(it.kind(), "empty_statement" | "declaration"))
}

pub fn unbracketed(mut node: Node<'_>) -> Node<'_> {
    while node.kind() == "parenthesized_expression"
        && let [inner] = node.children()[..]
    {
        node = inner;
    }
    node
}

/// Its text, in brackets if an operator beside it could split it.
pub fn bracketed(node: Node) -> String {
    let kind = node.kind();
    let is_loose = OPERATIONS.contains(&kind)
        || ASSIGNMENTS.contains(&kind)
        || matches!(kind, "conditional_expression" | "ternary_expression" | "not_operator");
    if is_loose { format!("({})", node.text()) } else { node.text().to_owned() }
}

/// The value of a whole number as it is written, with its sign.
pub fn integer(node: Node) -> Option<i64> {
    match node.kind() {
        "integer" | "number" | "number_literal" | "decimal_integer_literal" | "preproc_arg" => {
            node.text().trim().trim_end_matches(['l', 'L']).replace('_', "").parse().ok()
        }
        "unary_operator" | "unary_expression" if node.text().starts_with('-') => {
            node.text().parse().ok()
        }
        _ => None,
    }
}

/// A string or a character, with its quotes.
pub fn is_text(node: Node) -> bool {
    node.is_string() && node.kind() != "regex"
        || matches!(node.kind(), "char_literal" | "character_literal")
}

/// The variable under any subscripts, and how many there are.
pub fn root(mut node: Node<'_>) -> (Node<'_>, usize) {
    let mut depth = 0;
    while let Some((list, _)) = subscript(node) {
        (node, depth) = (list, depth + 1);
    }
    (node, depth)
}
