//! Operators: one for its neighbour, an operand too many, brackets in the wrong place, and ±1.

use itertools::Itertools;

use super::{Change, Proposals};
use crate::language::Node;
use crate::language::code::shapes::{
    self, Operation, assignment, binary, bracketed, condition, integer, is_index, is_test, is_text,
    negated,
};
use crate::language::code::{
    ARGUMENTS, ASSIGNMENTS, COMPARISONS, CONNECTIVES, LISTS, OPERATIONS, is_loop,
};

/// Each operator, and those that it may have been meant for, the likeliest first.
const NEIGHBOURS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">", ">=", "==", "!="]),
    ("<=", &["<", ">=", ">", "=="]),
    (">", &[">=", "<", "<=", "==", "!="]),
    (">=", &[">", "<=", "<", "=="]),
    ("==", &["!=", ">=", "<=", ">", "<"]),
    ("!=", &["==", ">", "<"]),
    ("===", &["!==", "==", ">=", "<=", ">", "<"]),
    ("!==", &["===", "!=", ">", "<"]),
    ("in", &["not in"]),
    ("not in", &["in"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("+", &["-", "*"]),
    ("-", &["+"]),
    ("*", &["+", "/"]),
    ("/", &["//", "%", "*"]),
    ("//", &["/", "%"]),
    ("%", &["//", "/"]),
    ("&", &["|", "&&", "and", "%"]),
    ("|", &["&", "||", "or"]),
    ("^", &["**", "|"]),
    ("+=", &["-=", "=", "*="]),
    ("-=", &["+=", "="]),
    ("*=", &["+=", "="]),
    ("/=", &["//=", "%="]),
    ("//=", &["%="]),
    ("%=", &["//=", "/="]),
    ("=", &["+=", "-="]),
    ("++", &["--"]),
    ("--", &["++"]),
];
/// Only a language whose operators are words has these.
const ONLY_WITH_WORDS: &[&str] = &["//", "//=", "**", "and", "or"];

pub fn propose(all: &mut Proposals) {
    for (_, function) in all.code.functions() {
        // Ties were not thought of anywhere.
        let strict = function.all(&["<", ">"]).filter(|it| it.parent().is_some_and(is_test));
        let outside_loops =
            strict.filter(|it| it.ancestors().nth(1).is_some_and(|it| !is_loop(it)));
        let changes = outside_loops.map(|it| Change::Replace(it, format!("{}=", it.text())));
        all.add(24, changes.collect_vec());
    }
    for node in all.code.nodes() {
        let kind = node.kind();
        if OPERATIONS.contains(&kind) || ASSIGNMENTS.contains(&kind) || kind == "update_expression"
        {
            neighbours(all, node);
        }
        if let Some(parts) = binary(node) {
            operands(all, node, parts);
        }
        negation(all, node);
        off_by_one(all, node);
    }
}

fn neighbours<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>) {
    let (code, parts) = (all.code, node.parts());
    // Adding 0 is only a roundabout way to delete the statement.
    if assignment(node).is_some_and(|Operation { operator: sign, right: value, .. }| {
        sign == "=" && value.text() == "0"
    }) {
        return;
    }
    let has_numbers = match assignment(node) {
        Some(Operation { left: target, .. }) => code.is_number(target),
        None if code.dialect.has_declared_types => {
            let is_object = |it: &Node| code.shape(*it).is_some_and(|shape| shape.item != "char");
            !parts.iter().any(|it| {
                matches!(it.kind(), "null_literal" | "true" | "false" | "string_literal")
                    || is_object(it) && !code.is_number(*it)
            })
        }
        None => !parts.iter().any(|&it| is_text(it)),
    };
    for &operator in &parts {
        let found = NEIGHBOURS.iter().find(|(own, _)| *own == operator.kind());
        for (rank, &new) in found.into_iter().flat_map(|(_, others)| others.iter().enumerate()) {
            let is_foreign = if code.dialect.has_word_operators {
                // Its `/` gives a fraction, which is never meant for a remainder.
                matches!(new, "&&" | "||") || (operator.kind(), new) == ("%", "/")
            } else {
                ONLY_WITH_WORDS.contains(&new)
            };
            let is_for_any = ["==", "!=", "===", "!==", "in", "not in"].contains(&new)
                || CONNECTIVES.contains(&new)
                || operator.kind() == "="
                    && !code.dialect.has_declared_types
                    && code.is_number(parts[0]);
            if !is_foreign && (has_numbers || is_for_any || new == "=") {
                all.replace(if rank == 0 { 10 } else { 14 + rank as u32 }, operator, new);
            }
        }
    }
    if let [one, other] = parts[..]
        && node.parent().is_some_and(|it| !it.kind().ends_with("statement"))
    {
        all.replace(12, node, [other.text(), one.text()].concat());
        all.replace(11, node, if one.is_named() { one } else { other }.text());
    }
}

fn operands<'a>(
    all: &mut Proposals<'a, '_>,
    node: Node<'a>,
    Operation { left, operator, right }: Operation<'a>,
) {
    let is_connective = CONNECTIVES.contains(&operator);
    if !is_connective && !all.code.is_number(node) {
        return;
    }
    all.replace(if integer(right) == Some(1) { 11 } else { 17 }, node, left.text());
    all.replace(if integer(left) == Some(1) { 11 } else { 18 }, node, right.text());
    if is_connective || matches!(operator, "-" | "/" | "//" | "%") {
        all.replace(16, node, format!("{} {operator} {}", bracketed(right), bracketed(left)));
    }
    let [own_left, own_right] = [left, right].map(Node::text);
    let is_alike = |other: &str| other != operator && CONNECTIVES.contains(&other) == is_connective;
    if let Some(Operation { left: a, operator: inner, right: b }) =
        binary(left).filter(|it| is_alike(it.operator) || operator == "-")
    {
        all.replace(
            16,
            node,
            format!("{} {inner} ({} {operator} {own_right})", a.text(), b.text()),
        );
    }
    if let Some(Operation { left: a, operator: inner, right: b }) =
        binary(right).filter(|it| is_alike(it.operator))
    {
        all.replace(14, node, format!("({own_left} {operator} {}) {inner} {}", a.text(), b.text()));
    }
    if operator == "-" {
        all.replace(19, node, format!("{}({})", all.code.dialect.abs, node.text()));
    }
    // The same slip, all along a chain of tests.
    let same = |it: &Node| it.is_token() && it.kind() == operator;
    let chain = node.walk().filter(same).collect_vec();
    if is_connective && chain.len() > 1 {
        let other = CONNECTIVES[CONNECTIVES.iter().position(|it| *it == operator).unwrap_or(0) ^ 1];
        all.add(15, chain.into_iter().map(|it| Change::Replace(it, other.into())));
    }
    if is_connective {
        for pair in [["<", "<="], ["<=", "<"], [">", ">="], [">=", ">"]] {
            all.add(15, node.all(&pair[..1]).map(|it| Change::Replace(it, pair[1].into())));
        }
    }
}

fn negation<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>) {
    let not = all.code.dialect.not;
    if let Some(operand) = negated(node) {
        all.replace(11, node, operand.text());
    }
    let joined = binary(node).filter(|Operation { operator, .. }| CONNECTIVES.contains(operator));
    let tests = joined
        .into_iter()
        .flat_map(|Operation { left, right, .. }| [left, right])
        .chain(condition(node));
    let is_plain = |test: &Node| {
        negated(*test).is_none()
            && binary(*test).is_none_or(|it| !COMPARISONS.contains(&it.operator))
    };
    for test in tests.filter(is_plain).filter(|it| !it.text().eq_ignore_ascii_case("true")) {
        all.replace(13, test, format!("{not}{}", bracketed(test)));
    }
    if let [sign, operand] = node.parts()[..]
        && sign.kind() == "-"
    {
        all.replace(12, node, operand.text());
    }
}

fn off_by_one<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>) {
    let Some(parent) = node.parent().filter(|_| node.is_named()) else { return };
    let is_factor = binary(parent)
        .is_some_and(|Operation { operator, .. }| ["*", "/", "//", "%"].contains(&operator));
    let is_whole = is_factor
        || is_index(node)
        || is_test(parent) && binary(parent).is_none_or(|it| !CONNECTIVES.contains(&it.operator))
        || [ARGUMENTS, LISTS].concat().contains(&parent.kind())
            && !parent.kind().contains("pattern")
        || ["dimensions_expr", "return_statement", "slice"].contains(&parent.kind())
        || ["right", "size"].iter().any(|it| parent.field(it) == Some(node))
            && binary(parent).is_none_or(|Operation { operator, .. }| operator == "<<")
        || parent.field("value") == Some(node) && parent.kind().ends_with("declarator")
        || parent.kind() == "parameter_declaration" && parent.children().len() == 1;
    let inner = shapes::unbracketed(node);
    let has_own = binary(inner).is_some_and(|Operation { operator, right, .. }| {
        matches!(operator, "+" | "-") && integer(right).is_some()
    });
    let is_target =
        parent.parent().and_then(assignment).is_some_and(|it| it.left == parent) && !is_index(node);
    if !is_whole || has_own || is_target || integer(node).is_some() || !all.code.is_number(node) {
        return;
    }
    for step in ["+ 1", "- 1"] {
        let text = format!("{} {step}", if is_factor { inner } else { node }.text());
        all.replace(
            if is_factor { 17 } else { 15 },
            node,
            if is_factor { format!("({text})") } else { text },
        );
    }
    if node.kind() == "identifier" && !is_index(node) && !is_test(parent) {
        all.replace(20, node, format!("-{}", node.text()));
    }
    // Both indices count from the wrong number.
    if let Some((row, column)) = parent.ancestors().chain([parent]).find_map(|it| {
        let (rows, column) = shapes::subscript(it).filter(|(_, index)| *index == node)?;
        Some((shapes::subscript(rows)?.1, column))
    }) {
        for step in ["+ 1", "- 1"] {
            all.add(
                17,
                [row, column].map(|it| Change::Replace(it, format!("{} {step}", it.text()))),
            );
        }
    }
}
