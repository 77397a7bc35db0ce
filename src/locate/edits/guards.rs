//! A missing guard, against an empty collection or an index past the end.

use std::collections::BTreeSet;

use super::Proposals;
use crate::language::Node;
use crate::language::code::shapes::{
    Operation, assignment, binary, bracketed, call, condition, integer, root, subscript,
};
use crate::language::code::{Code, Collection, is_frozen, is_simple};

/// Methods that need something to be there.
const TAKERS: &[&str] = &[
    "at",
    "back",
    "front",
    "get",
    "getFirst",
    "getLast",
    "peek",
    "peekFirst",
    "peekLast",
    "poll",
    "pollFirst",
    "pop",
    "pop_back",
    "pop_front",
    "popleft",
    "remove",
    "shift",
    "top",
];

pub fn propose(all: &mut Proposals) {
    let code = all.code;
    let and = code.dialect.and;
    for node in code.nodes() {
        if let Some(test) = condition(node) {
            let is_either = binary(test).is_some_and(|it| matches!(it.operator, "||" | "or"));
            let own = if is_either { bracketed(test) } else { test.text().to_owned() };
            for guard in guards(code, test) {
                let cost = if Some(test.line()) == all.clues.crash_line { 10 } else { 20 };
                all.replace(cost, test, format!("{guard} {and} {own}"));
            }

            // It marks a cell, and does not ask whether that is free.
            let body = node.field("consequence").into_iter().flat_map(Node::walk);
            for Operation { left: cell, right: mark, .. } in
                body.filter_map(assignment).filter(|it| subscript(it.left).is_some()).take(4)
            {
                // The first value that is found may not be the least.
                if integer(mark).is_none() && code.is_number(mark) {
                    let or = if code.dialect.has_word_operators { "or" } else { "||" };
                    all.replace(
                        19,
                        test,
                        format!("{} {or} {} < {}", test.text(), mark.text(), cell.text()),
                    );
                }
                let free = match mark.text() {
                    "true" => format!("!{}", cell.text()),
                    "True" => format!("not {}", cell.text()),
                    _ if integer(mark).is_some() => format!("{} != {}", cell.text(), mark.text()),
                    _ => continue,
                };
                all.replace(20, test, format!("{own} {and} {free}"));
            }
        }
    }
    for &statement in code.statements.iter().filter(|&&it| is_simple(it) && !is_frozen(it)) {
        let own = code.unindented(statement);
        for guard in guards(code, statement) {
            let text = match code.dialect.blocks_by_indentation {
                true if !code.starts_line(statement) => continue,
                true => format!("if {guard}:\n{}    {own}", code.indent(statement)),
                false => format!("if ({guard}) {own}"),
            };
            all.replace(22, statement, text);
        }
    }
}

/// The tests that would make what `node` does safe.
fn guards(code: &Code, node: Node) -> BTreeSet<String> {
    let mut guards = BTreeSet::new();
    for part in node.walk() {
        let taker = call(part).filter(|it| TAKERS.contains(&it.name.text()));
        let taken = taker.and_then(|it| Some((it.owner?, it.arguments.first().copied())));
        if let Some(Operation { operator: "/" | "//" | "%", right: divisor, .. }) =
            binary(part).filter(|it| integer(it.right).is_none())
        {
            guards.insert(format!("{} != 0", divisor.text()));
        }
        let Some((list, index)) = subscript(part).map(|(list, at)| (list, Some(at))).or(taken)
        else {
            continue;
        };
        let declarator = code.variable(root(list).0).and_then(|it| it.name.parent());
        let collection = Collection {
            name: list.text(),
            is_subscripted: subscript(part).is_some(),
            is_plain_array: declarator.is_some_and(|it| it.kind() == "array_declarator"),
        };
        let size = (code.dialect.size)(collection);
        match index.filter(|&it| integer(it).is_none() && it.kind() != "slice") {
            None => {
                let has_size = size.map(|size| format!("{size} > 0"));
                guards.extend((code.dialect.not_empty)(collection).or(has_size));
            }
            Some(index) => {
                let at = index.text();
                if code.dialect.has_word_operators {
                    guards.insert(format!("{at} in {}", collection.name));
                }
                if !code.is_number(index) || at.contains("++") {
                    continue;
                }
                guards.extend(size.map(|size| format!("{at} < {size}")));
                guards.insert(format!("{at} >= 0"));
                let mut limits = code.visible(node);
                limits.retain(|it| it.shape.depth == 0 && it.shape.item == "int");
                limits.retain(|it| it.name.text().len() == 1 && it.name.text() != at);
                guards.extend(limits.iter().take(4).map(|it| format!("{at} < {}", it.name.text())));
            }
        }
    }
    guards
}
