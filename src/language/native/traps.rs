//! The well-known traps of C and C++.

use crate::language::code::shapes::{Operation, assignment, binary, call, root};
use crate::language::code::{Proposals, function_of};
use crate::language::{Language, Node};

pub fn propose<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>) {
    let code = all.code;
    if let Some(Operation { left, operator: "-", .. }) = binary(node)
        && call(left).is_some_and(|it| matches!(it.name.text(), "size" | "length"))
    {
        all.replace(11, left, format!("(int) {}", left.text()));
    }
    let Some(variable) = code.variable(node).filter(|it| it.name == node) else { return };
    let own = node.ancestors().take_while(|&it| it != variable.declaration).last().unwrap_or(node);
    let is_scalar = ["int", "bool", "double", "float", "char"].contains(&&*variable.shape.item);
    if variable.is_blank_local() && is_scalar && !variable.has_modifier(&["static"]) {
        uninitialised(all, node, own);
    }
    // A copy is changed, and not the caller's.
    let changes = |it: Node| {
        let target = assignment(it).map(|it| it.left).or(call(it).and_then(|it| it.owner));
        target.is_some_and(|it| code.variable(root(it).0).is_some_and(|it| it.name == node))
    };
    let is_copy = matches!(variable.declaration.kind(), "parameter_declaration" | "for_range_loop");
    if code.language == Language::Cpp && is_copy && own == node && code.nodes().any(changes) {
        all.replace(
            if variable.shape.depth > 0 { 12 } else { 18 },
            node,
            format!("&{}", node.text()),
        );
    }
}

/// `own` is the variable's whole declarator.
fn uninitialised<'a>(all: &mut Proposals<'a, '_>, name: Node<'a>, own: Node<'a>) {
    let code = all.code;
    let is_use = |it: &Node| code.used(*it).is_some_and(|it| it.name == name);
    let Some(first) = function_of(name).and_then(|it| it.walk().find(is_use)) else { return };
    let is_written = first.ancestors().take_while(|&it| !code.has_statement(it)).any(|it| {
        let is_new = |value: Node| !value.walk().any(|it| is_use(&it));
        assignment(it)
            .is_some_and(|it| it.operator == "=" && root(it.left).0 == first && is_new(it.right))
            || binary(it).is_some_and(|Operation { operator: sign, .. }| sign == ">>")
            || it.kind() == "pointer_expression"
            || call(it)
                .is_some_and(|it| it.name.text() != "printf" && it.arguments.contains(&first))
    });
    let is_sure = first
        .ancestors()
        .all(|it| it.kind() != "if_statement" || it.span().start < name.span().start);
    match own.kind() {
        "identifier" if !is_written => {
            all.trap_at("uninitialised", own, format!("{} = 0", own.text()))
        }
        "identifier" if !is_sure => all.replace(9, own, format!("{} = 0", own.text())),
        "array_declarator" if !is_written => {
            all.trap_at("uninitialised", own, format!("{} = {{0}}", own.text()))
        }
        "array_declarator" => all.replace(9, own, format!("{} = {{0}}", own.text())),
        _ => {}
    }
}
