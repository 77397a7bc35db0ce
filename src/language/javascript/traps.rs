//! The well-known traps of JavaScript.

use crate::language::Node;
use crate::language::code::Proposals;
use crate::language::code::shapes::{Operation, binary, call};

pub fn propose<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>) {
    let text = node.text();
    if let Some(Operation { operator: "/", .. }) = binary(node) {
        all.replace(12, node, format!("Math.floor({text})"));
    }
    if let Some((value, depth)) = all.shared(node) {
        all.replace(12, value, format!("[...{}]", value.text()));
        if depth > 1 {
            all.replace(11, value, format!("{}.map((row) => [...row])", value.text()));
        }
    }
    if let Some(Operation { left, operator: "+" | "===" | "<" | ">", right }) = binary(node) {
        for side in [left, right].into_iter().filter(|&it| all.code.shape(it).is_some()) {
            all.replace(18, side, format!("Number({})", side.text()));
        }
    }
    if node.kind() == "in" && node.parent().is_some_and(|it| it.kind() == "for_in_statement") {
        all.replace(11, node, "of");
    }
    let Some((found, list)) = call(node).zip(node.field("arguments")) else { return };
    match (found.name.text(), &found.arguments[..]) {
        ("sort", []) => all.trap_at("sorts-as-text", list, "((a, b) => a - b)".into()),
        ("fill", &[row]) if row.kind() == "array" || row.text().contains("Array(") => {
            all.trap_at("shared-rows", list, format!("().map(() => {})", row.text()));
        }
        ("split", _) => all.replace(14, node, format!("{text}.map(Number)")),
        ("toString", []) => all.replace(14, node, format!("{text}.trim()")),
        _ => {}
    }
}
