//! Names: one variable, field or method for its sibling, and two things in each other's place.

use std::collections::BTreeSet;

use super::Proposals;
use crate::language::Node;
use crate::language::code::shapes::{
    Operation, assignment, binary, call, integer, is_index, is_test, member, subscript,
};
use crate::language::code::{ARGUMENTS, LISTS, Variable};

/// How many variables are tried in the place of one.
const SIBLINGS: usize = 10;

/// Names that are taken for one another.
const COMMON: &[&str] =
    &["min max", "floor ceil round", "toUpperCase toLowerCase", "indexOf lastIndexOf"];

pub fn propose(all: &mut Proposals) {
    let code = all.code;
    let fields: BTreeSet<_> = (code.nodes().filter(|it| it.parent().and_then(call).is_none()))
        .filter_map(|it| member(it).map(|(_, name)| name.text()))
        .collect();
    for node in code.nodes() {
        if let Some(variable) = code.used(node) {
            siblings(all, node, variable);
        }
        if let Some((_, name)) = member(node).filter(|(_, name)| fields.contains(name.text())) {
            let shape = |name: &str| {
                code.variables.iter().find(|it| it.name.text() == name).map(|it| &it.shape)
            };
            let is_own =
                |it: &str| shape(it).is_some() || !code.dialect.has_declared_types || it.len() == 1;
            let others = fields.iter().filter(|it| is_own(it) && shape(it) == shape(name.text()));
            if is_own(name.text()) && name.text() != "length" {
                others.take(SIBLINGS).for_each(|other| all.replace(14, name, *other));
            }
        }
        methods(all, node);
        swaps(all, node);
    }
}

/// 0 for names that are made to be confused, such as `nx` and `ny`; more for others.
fn distance(one: &Variable, other: &Variable) -> u32 {
    let [name, other_name] = [one, other].map(|it| it.name.text());
    let lines = one.name.line().abs_diff(other.name.line());
    let is_alike =
        strsim::levenshtein(name, other_name) <= name.len().min(other_name.len()).div_ceil(2);
    u32::from(!is_alike) * 2 + lines.min(2) + u32::from(lines > 10)
}

fn siblings<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>, own: &Variable<'a>) {
    let code = all.code;
    let is_changed = node.parent().is_some_and(|it| {
        matches!(it.kind(), "update_expression" | "pointer_expression")
            || it.text().starts_with("cin")
    });
    let is_target = is_changed
        || node.ancestors().take(2).any(|it| {
            let target =
                assignment(it).map(|Operation { left: target, .. }| target).or(it.field("left"));
            let is_binding = assignment(it).is_some() || it.kind().starts_with("for_");
            is_binding
                && target.is_some_and(|target| {
                    target == node || target.is_any(LISTS) && node.parent() == Some(target)
                })
        });
    let mut others = code.visible(node);
    // Where no type is written, the use that shows a variable's shape may be the slip itself.
    let may_differ = !code.dialect.has_declared_types
        && node.parent().is_some_and(|it| it.kind() == "return_statement" || is_test(it));
    others.retain(|it| (it.shape == own.shape || may_differ) && it.name != own.name);
    if is_target {
        others.retain(|it| code.may_assign(it.name.text(), node));
    }
    others.sort_by_key(|it| (distance(own, it), it.name.line().abs_diff(node.line())));
    for other in others.into_iter().take(SIBLINGS) {
        // To assign to a variable that nothing reads is only a poor way to delete a statement.
        all.replace(
            if is_target { 19 } else { 13 } + distance(own, other),
            node,
            other.name.text(),
        );
    }
    if !is_target && code.is_number(node) && (is_index(node) || code.dialect.has_declared_types) {
        all.replace(22, node, "0");
    }
    let is_step = node
        .parent()
        .and_then(binary)
        .is_some_and(|it| it.right == node && matches!(it.operator, "+" | "-"));
    if !is_target
        && code.is_number(node)
        && (is_step || node.parent().and_then(assignment).is_some())
    {
        all.replace(22, node, "1");
    }
}

fn methods<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>) {
    let code = all.code;
    if node.is_token() && node.kind().contains("identifier") && code.variable(node).is_none() {
        let groups = code.dialect.alike_names.iter().chain(COMMON).map(|group| group.split(' '));
        for group in groups.filter(|group| group.clone().any(|it| it == node.text())) {
            let is_far = |other: &str| {
                strsim::jaro(other, node.text()) < 0.6 || other.len() + 3 < node.text().len()
            };
            group.for_each(|other| all.replace(11 + u32::from(is_far(other)), node, other));
        }
    }
    // A constant that should have been a variable.
    let is_operand = |it: Node| !it.is_any(LISTS) && integer(it).is_none();
    if integer(node).is_some() && node.parent().is_some_and(is_operand) {
        let mut numbers = code.visible(node);
        numbers.retain(|it| it.shape.depth == 0 && it.shape.item == "int");
        numbers.sort_by_key(|it| it.name.line().abs_diff(node.line()));
        numbers.iter().take(SIBLINGS).for_each(|it| all.replace(21, node, it.name.text()));
    }
    let Some(found) = call(node) else { return };
    let (name, count) = (found.name.text(), found.arguments.len());
    if found.owner.is_none() && code.functions().any(|(own, _)| own == name) {
        let called = code.nodes().filter_map(call).filter(|it| it.owner.is_none());
        let others = called.filter(|it| it.arguments.len() == count).map(|it| it.name.text());
        let others = others.filter(|&other| code.functions().any(|(own, _)| own == other));
        BTreeSet::from_iter(others).into_iter().for_each(|it| all.replace(15, found.name, it));
    }
    (code.dialect.arguments)(all, node);
}

fn swaps<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>) {
    if let Some((rows, column)) = subscript(node)
        && let Some((_, row)) = subscript(rows)
    {
        all.swap(11, row, column);
    }
    let items = match node.kind() {
        "conditional_expression" if all.code.dialect.has_word_operators => {
            node.children().into_iter().step_by(2).collect()
        }
        "conditional_expression" | "ternary_expression" => node.children().split_off(1),
        kind if ARGUMENTS.contains(&kind) || LISTS.contains(&kind) => node.children(),
        "structured_binding_declarator" | "parameters" => node.children(),
        _ => return,
    };
    if node.kind().ends_with("_expression") {
        items.iter().for_each(|branch| all.replace(17, node, branch.text()));
    }
    for (at, &one) in items.iter().enumerate().take(6) {
        for &other in items.iter().skip(at + 1).take(3) {
            let code = all.code;
            let is_alike = !code.dialect.has_declared_types
                || code.is_number(one) && code.is_number(other)
                || code.shape(one) == code.shape(other) && one.kind() == other.kind();
            if is_alike && ![one, other].iter().any(|it| it.kind().contains("keyword")) {
                all.swap(13, one, other);
            }
        }
    }
}
