//! A statement that is missing: a reset, a count, a mark, a `break`, or one that stands elsewhere too.

use itertools::Itertools;

use super::statements::fits;
use super::{Change, Proposals, Side};
use crate::language::Node;
use crate::language::code::shapes::{
    Operation, assignment, call, condition, integer, root, subscript,
};
use crate::language::code::{DECLARATORS, JUMPS, function_of, is_frozen, is_loop, loops_around};

/// How many copies of other statements are tried in one place.
const COPIES: usize = 8;

pub fn propose(all: &mut Proposals) {
    let code = all.code;
    for &statement in code.statements.iter().filter(|it| !it.has_error()) {
        for body in code.bodies(statement) {
            let (first, last) = (body[0], body[body.len() - 1]);
            resets(all, statement, Side::Before, first);
            if !is_loop(statement) {
                jumps(all, last);
                visits(all, statement, first);
            }
            let end = if last.is_any(JUMPS) { Side::Before } else { Side::After };
            resets(all, statement, end, last);
            counts(all, end, last);
            copies(all, end, last);
        }

        if is_loop(statement) {
            // What each pass does, the start needs too; or what is left over at the end.
            copies(all, Side::Before, statement);
            copies(all, Side::After, statement);
            marks(all, statement);
            if let Some(around) = loops_around(statement).next() {
                resets(all, around, Side::Before, statement);
            }
        }
    }
    for case in
        code.nodes().filter(|it| it.kind().contains("case") || it.kind().ends_with("_group"))
    {
        if let Some(&last) = code.within(case).last().filter(|it| !it.is_any(JUMPS)) {
            all.add(13, [Change::Insert(Side::After, last, "break;".into())]);
        }
    }
    for (_, function) in code.functions() {
        // A variable outside keeps its value from call to call.
        let body = function.field("body").map(|body| code.within(body)).unwrap_or_default();
        if let Some(&first) = body.iter().find(|it| it.kind() != "global_statement") {
            resets(all, function, Side::Before, first);
            sorts(all, function, first);
        }
        (code.dialect.results)(all, function, &body);
    }
}

/// Gives a variable that `within` uses its first value again.
fn resets<'a>(all: &mut Proposals<'a, '_>, within: Node<'a>, side: Side, anchor: Node<'a>) {
    let code = all.code;
    if !fits(code, anchor.parts()[0], side, anchor) {
        return;
    }
    let cost = if side == Side::Before { 19 } else { 23 };
    for variable in code.visible(anchor) {
        let name = variable.name.text();
        let is_used = within.all(&["identifier"]).any(|it| it.text() == name);
        if !is_used
            || variable.name.span().start > within.span().start
                && function_of(variable.name).is_some()
        {
            continue;
        }
        let first =
            variable.value().or(assignment(variable.declaration).map(|assigned| assigned.right));
        let is_single = variable
            .name
            .parent()
            .is_some_and(|it| it.is_any(DECLARATORS) || assignment(it).is_some());
        let is_fixed = |value: &Node| {
            let reads = ["input", "next", "read", "Scanner", "Reader", "require"];
            is_single
                && !value.kind().contains("initializer")
                && !reads.iter().any(|it| value.text().contains(it))
        };
        let mut texts = Vec::new();
        if code.may_assign(name, anchor) {
            texts.extend(first.filter(is_fixed).map(|value| format!("{name} = {}", value.text())));
            if first.is_none() && code.is_number(variable.name) {
                texts.push(format!("{name} = 0"));
            }
        }
        let is_array = variable.name.parent().is_some_and(|it| it.kind() == "array_declarator");
        let is_filled = within.walk().filter_map(call).any(|it| {
            it.owner.is_some_and(|owner| owner.text() == name)
                && ["add", "append", "insert", "push_back"].contains(&it.name.text())
        });
        if is_array {
            let headers = ["string.h", "cstring", "bits/", "memory.h"];
            if headers.iter().any(|header| code.text.contains(header)) {
                texts.push(format!("memset({name}, 0, sizeof({name}))"));
            }
        } else if is_filled
            && code.dialect.lists_have_clear
            && variable.shape.item != "StringBuilder"
        {
            texts.push(format!("{name}.clear()"));
        }
        for text in texts {
            all.add(cost, [Change::Insert(side, anchor, code.ended(&text))]);
        }
    }
}

/// Arguments that are taken to be in order.
fn sorts<'a>(all: &mut Proposals<'a, '_>, function: Node<'a>, first: Node<'a>) {
    let code = all.code;
    let Some(parameters) = function.field("parameters") else { return };
    let arrays = code
        .variables
        .iter()
        .filter(|it| parameters.span().contains(&it.name.span().start) && it.shape.depth == 1);
    let sorts = arrays.filter_map(|it| (code.dialect.sort)(it.name.text()));
    for sort in sorts.collect_vec() {
        all.add(14, [Change::Insert(Side::Before, first, code.ended(&sort))]);
    }
}

fn counts<'a>(all: &mut Proposals<'a, '_>, side: Side, anchor: Node<'a>) {
    let code = all.code;
    for variable in code.visible(anchor) {
        let first =
            variable.value().or(assignment(variable.declaration).map(|assigned| assigned.right));
        let name = variable.name.text();
        if first.and_then(integer).is_some()
            && code.may_assign(name, anchor)
            && code.is_number(variable.name)
        {
            for (cost, sign) in [(24, '+'), (26, '-')] {
                all.add(
                    cost,
                    [Change::Insert(side, anchor, code.ended(&format!("{name} {sign}= 1")))],
                );
            }
        }
    }
}

fn jumps<'a>(all: &mut Proposals<'a, '_>, last: Node<'a>) {
    if loops_around(last).next().is_some() && !last.is_any(JUMPS) {
        for word in ["break", "continue"] {
            all.add(18, [Change::Insert(Side::After, last, all.code.ended(word))]);
        }
    }
}

/// A cell that is tested, and never marked as seen.
fn visits<'a>(all: &mut Proposals<'a, '_>, branch: Node<'a>, first: Node<'a>) {
    let code = all.code;
    let tested =
        condition(branch).into_iter().flat_map(|it| it.walk_into(|it| subscript(it).is_none()));
    for cell in tested.filter(|&it| subscript(it).is_some()) {
        let is_alike =
            |it: &Operation| it.operator == "=" && root(it.left).0.text() == root(cell).0.text();
        let marks = code
            .nodes()
            .filter_map(assignment)
            .filter(is_alike)
            .filter(|it| root(it.left).1 == root(cell).1);
        let is_flag = code.shape(cell).is_some_and(|it| it.item.starts_with("bool"))
            || !code.dialect.has_declared_types;
        let marks = marks
            .map(|it| it.right)
            .filter(|it| it.is_token() && code.variable(*it).is_none())
            .map(Node::text);
        for mark in marks.chain(is_flag.then_some(code.dialect.truth)).collect_vec() {
            let text = code.ended(&format!("{} = {mark}", cell.text()));
            all.add(18, [Change::Insert(Side::Before, first, text)]);
        }
    }
}

/// A statement of the same function, and the opposite of one that marks a cell.
fn copies<'a>(all: &mut Proposals<'a, '_>, side: Side, anchor: Node<'a>) {
    let code = all.code;
    let mut others = code.statements.clone();
    others.retain(|&it| {
        it.kind() == "expression_statement"
            && it != anchor
            && function_of(it) == function_of(anchor)
            && !is_frozen(it)
    });
    others.sort_by_key(|it| it.line().abs_diff(anchor.line()));
    let others = others.into_iter().take(3 * COPIES).filter(|&it| fits(code, it, side, anchor));
    for other in others.take(COPIES) {
        all.add(26, [Change::Insert(side, anchor, code.unindented(other))]);
        let stored = other.children().first().copied().and_then(assignment);
        if let Some(Operation { left: cell, operator: "=", right: value }) =
            stored.filter(|it| subscript(it.left).is_some())
        {
            let opposite = match value.text() {
                "True" => "False",
                "true" => "false",
                _ if integer(value).is_some() => "0",
                _ => continue,
            };
            let text = code.ended(&format!("{} = {opposite}", cell.text()));
            all.add(24, [Change::Insert(side, anchor, text)]);
        }
    }
}

/// A search that marks each cell that it reaches, but not the one that it starts from.
fn marks<'a>(all: &mut Proposals<'a, '_>, search: Node<'a>) {
    let code = all.code;
    let is_cell = |it: &Operation| it.operator == "=" && (1..=2).contains(&root(it.left).1);
    let is_fixed = |value: Node| value.all(&["identifier"]).all(|it| code.variable(it).is_none());
    let mut numbers = code.visible(search);
    numbers.retain(|it| code.is_number(it.name) && it.name.span().start < search.span().start);
    let names = numbers.iter().rev().take(8).rev().map(|it| it.name.text()).collect_vec();
    for Operation { left: cell, right: value, .. } in
        search.walk().filter_map(assignment).filter(is_cell)
    {
        let (grid, depth) = root(cell);
        if !is_fixed(value) || !fits(code, grid, Side::Before, search) {
            continue;
        }
        let starts = names.windows(depth).chain([&["0", "0"][..depth], &["1", "1"][..depth]]);
        for start in starts {
            let text = format!("{}[{}] = {}", grid.text(), start.join("]["), value.text());
            // Any two variables that are still 0 would pass for the corner.
            let cost = if start[0].parse::<u8>().is_ok() { 17 } else { 20 };
            all.add(cost, [Change::Insert(Side::Before, search, code.ended(&text))]);
        }
    }
}
