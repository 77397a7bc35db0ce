//! A missing guard, against an empty collection or an index past the end, and a missing wrap-around.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Change, Proposals, Side};
use crate::language::Node;
use crate::language::code::shapes::{
    Operation, assignment, binary, bracketed, call, condition, integer, is_index, is_test, root,
    subscript, unbracketed,
};
use crate::language::code::{
    CONNECTIVES, Code, Collection, DECLARATORS, LISTS, is_frozen, is_simple,
};
use crate::language::names_in;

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
const MOST_MODULI: usize = 5;

pub fn propose(all: &mut Proposals) {
    let code = all.code;
    let (and, moduli) = (code.dialect.and, moduli(code));
    for node in code.nodes() {
        if let Some(test) = condition(node) {
            let is_either = binary(test).is_some_and(|it| matches!(it.operator, "||" | "or"));
            let own = if is_either { bracketed(test) } else { test.text().to_owned() };
            for guard in guards(code, test) {
                let cost = if Some(test.line()) == all.clues.crash_line { 10 } else { 20 };
                all.replace(cost, test, format!("{guard} {and} {own}"));
            }
            bounds(all, test);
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
        wrap_around(all, node, &moduli);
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
    for &statement in &code.statements {
        // `d++`, and nothing to bring it back to 0.
        let changed = statement.children().first().and_then(|&it| match assignment(it) {
            Some(Operation { left: target, operator: "+=" | "-=", .. }) => Some(target),
            _ => it.children().first().copied().filter(|_| it.kind() == "update_expression"),
        });
        let Some(changed) = changed.filter(|&it| is_simple(statement) && code.is_number(it)) else {
            continue;
        };
        for modulus in moduli.iter().filter(|it| is_constant(it)) {
            let text =
                format!("{} = {}", changed.text(), wrapped(code, changed.text(), modulus, true));
            all.add(21, [Change::Insert(Side::After, statement, code.ended(&text))]);
        }
    }
}

fn is_constant(text: &str) -> bool {
    text.bytes().all(|it| it.is_ascii_digit()) || text.chars().all(char::is_uppercase)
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

/// `r < 0 || r >= n || c < 0` lacks `c >= n`.
fn bounds<'a>(all: &mut Proposals<'a, '_>, test: Node<'a>) {
    let code = all.code;
    let Some(Operation { operator: joint, .. }) =
        binary(test).filter(|it| CONNECTIVES.contains(&it.operator))
    else {
        return;
    };
    let is_joint = |it: Node| binary(it).is_some_and(|it| it.operator == joint);
    let parts = test.walk_into(is_joint).filter(|&it| is_test(it) && !is_joint(it)).collect_vec();
    let simple =
        |it: &Node<'a>| binary(*it).filter(|Operation { left, .. }| code.used(*left).is_some());
    let tests = parts.iter().filter_map(simple).collect_vec();
    let Some(last) = parts.iter().rfind(|it| simple(it).is_some()) else { return };
    let opposites = [("<", ">="), (">=", "<"), (">", "<="), ("<=", ">"), (">", "<"), ("<=", ">=")];
    for Operation { left: subject, .. } in &tests {
        for Operation { operator, right: limit, .. } in &tests {
            let mut new = vec![format!("{} {operator} {}", subject.text(), limit.text())];
            for (_, other) in
                opposites.iter().filter(|(one, _)| one == operator && integer(*limit).is_none())
            {
                new.extend([0, 1].map(|low| format!("{} {other} {low}", subject.text())));
            }
            for new in new.into_iter().filter(|new| !test.text().contains(new)) {
                all.replace(21, *last, format!("{} {joint} {new}", last.text()));
            }
        }
    }
}

/// What the program divides by, the lengths of its tables, and the sizes that it reads.
fn moduli(code: &Code) -> Vec<String> {
    let mut moduli = Vec::new();
    for node in code.nodes() {
        let length = node.is_any(LISTS).then(|| node.children().len());
        let divisor = binary(node).or(assignment(node)).filter(|it| it.operator.starts_with('%'));
        moduli.extend(
            divisor.filter(|it| it.right.span().len() <= 16).map(|it| it.right.text().to_owned()),
        );
        moduli.extend(length.filter(|it| matches!(it, 4 | 6 | 8)).map(|it| it.to_string()));
    }
    let is_modulus = |name: &&str| ["n", "m", "mod"].contains(&name.to_lowercase().as_str());
    moduli
        .extend(code.variables.iter().map(|it| it.name.text()).filter(is_modulus).map(Into::into));
    let mut met = BTreeSet::new();
    moduli.retain(|it| met.insert(it.clone()) && met.len() <= MOST_MODULI);
    moduli
}

fn wrapped(code: &Code, value: &str, modulus: &str, may_be_negative: bool) -> String {
    match may_be_negative && code.dialect.has_negative_remainders {
        true => format!("({value} + {modulus}) % {modulus}"),
        false if value.contains(' ') || value.contains(['+', '-']) => {
            format!("({value}) % {modulus}")
        }
        false => format!("{value} % {modulus}"),
    }
}

fn wrap_around<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>, moduli: &[String]) {
    let code = all.code;
    let Some(parent) = node.parent().filter(|_| node.is_named()) else { return };
    let is_stored = assignment(parent)
        .is_some_and(|Operation { operator: sign, right: value, .. }| sign == "=" && value == node)
        || parent.is_any(DECLARATORS) && parent.field("value") == Some(node);
    let operator = binary(unbracketed(node)).map(|Operation { operator, .. }| operator);
    let is_result = parent.kind() == "return_statement" || parent.kind() == "argument_list";
    let is_computed = matches!(operator, Some("+" | "-" | "*"));
    if !(is_index(node) || (is_stored || is_result) && is_computed)
        || integer(node).is_some()
        || !code.is_number(node)
    {
        return;
    }
    let visible = code.visible(node);
    let is_known = |it: &&String| {
        let mut names = names_in(it);
        names.all(|name| {
            !name.starts_with(char::is_alphabetic)
                || visible.iter().any(|seen| seen.name.text() == name)
        })
    };
    for modulus in moduli.iter().filter(is_known) {
        let cost = if is_computed { 17 } else { 21 };
        all.replace(cost, node, wrapped(code, node.text(), modulus, operator == Some("-")));
    }
}
