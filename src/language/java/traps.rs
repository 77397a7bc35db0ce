//! The well-known traps of Java.

use crate::language::Node;
use crate::language::code::Proposals;
use crate::language::code::shapes::{Operation, binary, bracketed, call};

pub fn propose<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>) {
    let code = all.code;
    let is_string = |it: Node| {
        it.is_string()
            || code.shape(it).is_some_and(|it| {
                it.depth == 0 && ["String", "Integer", "Long"].contains(&&*it.item)
            })
            || call(it).is_some_and(|it| {
                ["next", "nextToken", "readLine", "substring"].contains(&it.name.text())
            })
    };
    let is_boxed = |it: Node| {
        call(it)
            .is_some_and(|it| ["get", "peek", "peekLast", "poll", "pop"].contains(&it.name.text()))
    };
    if let Some(Operation { left, operator: sign @ ("==" | "!="), right }) = binary(node) {
        let not = if sign == "==" { "" } else { "!" };
        let (one, other) = if right.is_string() { (right, left) } else { (left, right) };
        let new = if is_boxed(other) && right.is_string() {
            format!("{not}{}.equals({})", one.text(), other.text())
        } else {
            format!("{not}{}.equals({})", bracketed(left), right.text())
        };
        let is_object = |it: Node| is_string(it) || is_boxed(it);
        if left.is_string() || right.is_string() || is_object(left) && is_object(right) {
            all.trap_at("compares-references", node, new);
        }
    }
    if let Some(found) = call(node) {
        match (found.name.text(), &found.arguments[..]) {
            ("remove", &[item]) if code.is_number(item) => {
                all.replace(11, item, format!("Integer.valueOf({})", item.text()));
            }
            ("equals", &[other]) if other.kind() == "character_literal" => {
                all.trap_at("char-for-string", other, other.text().replace('\'', "\""));
            }
            ("clone", []) => {
                let shape = found.owner.and_then(|owner| Some((owner, code.shape(owner)?)));
                if let Some((owner, shape)) = shape.filter(|(_, shape)| shape.depth == 2) {
                    all.trap_at("shallow-copy", node, rows_copied(owner, &shape.item));
                }
            }
            ("charAt", _) => all.replace(19, node, format!("({} - '0')", node.text())),
            _ => {}
        }
    }
    match all.shared(node) {
        Some((value, 1)) => all.replace(12, value, format!("{}.clone()", value.text())),
        Some((value, 2)) => {
            let item = code.shape(value).map(|shape| shape.item).unwrap_or_default();
            all.replace(12, value, rows_copied(value, &item));
        }
        _ => {}
    }
}

fn rows_copied(grid: Node, item: &str) -> String {
    let name = grid.text();
    format!("java.util.Arrays.stream({name}).map({item}[]::clone).toArray({item}[][]::new)")
}
