//! The well-known traps of Python, and the slips that only it allows.

use itertools::Itertools;

use crate::language::Node;
use crate::language::code::shapes::{Call, Operation, binary, call, is_index, unbracketed};
use crate::language::code::{Change, Proposals, Side, TRAP_COST, function_of, is_simple};

pub fn propose<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>) {
    let (code, text) = (all.code, node.text());
    match binary(node) {
        Some(Operation { left: list, operator: "*", right: count }) if list.kind() == "list" => {
            let is_mutable = |it: Node| {
                let it = binary(it).map_or(it, |Operation { left, .. }| left);
                ["list", "dictionary", "list_comprehension"].contains(&it.kind())
                    || ["set", "deque", "list"].contains(&it.field_text("function"))
            };
            if let [row] = list.children()[..]
                && is_mutable(row)
            {
                let new = format!("[{} for _ in range({})]", row.text(), unbracketed(count).text());
                all.trap_at("shared-rows", node, new);
            }
        }
        Some(Operation { left, operator: operator @ ("is" | "is not"), right })
            if right.kind() != "none" =>
        {
            let sign = if operator == "is" { "==" } else { "!=" };
            all.trap_at("identity", node, format!("{} {sign} {}", left.text(), right.text()));
        }
        Some(Operation { left, operator: "==" | "!=" | "in", right }) => {
            for side in [left, right].into_iter().filter(|&it| code.shape(it).is_some()) {
                all.replace(19, side, format!("int({})", side.text()));
                all.replace(20, side, format!("str({})", side.text()));
            }
        }
        _ => {}
    }
    if let Some((value, depth)) = all.shared(node) {
        let name = value.text();
        all.replace(12, value, format!("{name}[:]"));
        all.replace(if depth > 1 { 11 } else { 13 }, value, format!("[row[:] for row in {name}]"));
    }
    if is_index(node) && code.used(node).is_some() {
        all.replace(19, node, format!("int({text})"));
    }
    let copied = call(node).and_then(|it| match it.name.text() {
        "copy" | "list" => it.arguments.first().copied().or(it.owner),
        _ => None,
    });
    if let Some(name) =
        copied.map(Node::text).or(text.strip_suffix("[:]").filter(|_| node.kind() == "subscript"))
        && code.variables.iter().any(|it| it.name.text() == name && it.shape.depth > 1)
    {
        all.trap_at("shallow-copy", node, format!("[row[:] for row in {name}]"));
    }
    if let Some(found) = call(node) {
        let is_dropped = node.parent().is_some_and(|it| it.kind() == "expression_statement");
        match (found.name.text(), found.owner, found.arguments.first()) {
            ("input" | "readline", ..) => {
                all.replace(12, node, format!("{text}.strip()"));
                all.replace(13, node, format!("int({text})"));
            }
            ("split", Some(_), None) => all.replace(14, node, format!("list(map(int, {text}))")),
            ("map", None, _) => all.replace(14, node, format!("list({text})")),
            ("sorted", None, Some(&changed))
            | ("replace" | "strip" | "upper" | "lower", Some(changed), _)
                if is_dropped
                    && code
                        .used(changed)
                        .is_some_and(|it| function_of(it.name) == function_of(node)) =>
            {
                all.trap_at("result-dropped", node, format!("{} = {text}", changed.text()));
            }
            _ => {}
        }
    }
    if node.kind() == "for_statement"
        && let Some(list) = node.field("right").filter(|&it| code.used(it).is_some())
    {
        let shrinks = |it: Call| {
            it.owner.is_some_and(|owner| owner.text() == list.text())
                && ["remove", "pop"].contains(&it.name.text())
        };
        if node.walk().filter_map(call).any(shrinks) {
            all.trap_at("changed-in-loop", list, format!("list({})", list.text()));
        }
        all.replace(20, list, format!("sorted({})", list.text()));
        all.replace(20, list, format!("reversed({})", list.text()));
    }
    if code.has_statement(node) && is_simple(node) {
        carets(all, node);
    }
    other_sequence(all, node);
}

/// `^` for a power, each time.
fn carets<'a>(all: &mut Proposals<'a, '_>, statement: Node<'a>) {
    all.add(12, statement.all(&["^"]).map(|it| Change::Replace(it, "**".into())));
}

/// A tuple never equals a list.
fn other_sequence<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>) {
    if !node.is_any(&["tuple", "list"]) || !(2..=4).contains(&node.children().len()) {
        return;
    }
    let items = node.children().iter().map(|it| it.text()).join(", ");
    if node.kind() == "tuple" {
        all.replace(11, node, format!("[{items}]"));
    } else {
        all.replace(12, node, format!("({items})"));
    }
}

pub fn raise_recursion_limit(all: &mut Proposals) {
    let code = all.code;
    let is_too_deep = all.clues.error.as_ref().is_some_and(|it| it.starts_with("RecursionError"));
    let first = code.statements.iter().find(|it| !it.kind().contains("import"));
    if let Some(&first) = first.filter(|_| is_too_deep && !code.text.contains("setrecursionlimit"))
    {
        let has_sys = code.text[..first.span().start].lines().any(|line| line == "import sys");
        let import = if has_sys { "" } else { "import sys\n" };
        let text = format!("{import}sys.setrecursionlimit(10 ** 6)");
        all.add(TRAP_COST, [Change::Insert(Side::Before, first, text)]);
    }
}

pub fn arguments<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>) {
    let Some((found, list)) = call(node).zip(node.field("arguments")) else { return };
    let count = found.arguments.len();
    let without_end = list.text().strip_suffix(')').unwrap_or_default();
    let comma = if count == 0 { "" } else { ", " };
    match found.name.text() {
        "pop" => all.replace(11, list, if count == 0 { "(0)" } else { "()" }),
        "sort" | "sorted" => {
            all.replace(15, list, format!("{without_end}{comma}reverse=True)"));
            // A key that looks at one item leaves the ties as they came.
            let others = found.arguments.iter().filter(|it| it.field_text("name") != "key");
            all.replace(15, list, format!("({})", others.map(|it| it.text()).join(", ")));
        }
        "enumerate" => all.replace(15, list, format!("{without_end}, 1)")),
        "range" if count == 1 => {
            let end = found.arguments[0].text();
            all.replace(15, list, format!("(len({end}))"));
            all.replace(15, list, format!("(1, {end})"));
            all.replace(16, list, format!("(1, {end} + 1)"));
            all.replace(18, list, format!("({end} - 1, -1, -1)"));
        }
        "range" if count == 2 => {
            let [start, end] = [0, 1].map(|at| found.arguments[at].text());
            all.replace(18, list, format!("({end} - 1, {start} - 1, -1)"));
        }
        _ => {}
    }
}

/// A result for the end of a function that has none there, or for an empty argument.
pub fn results<'a>(all: &mut Proposals<'a, '_>, function: Node<'a>, body: &[Node<'a>]) {
    let code = all.code;
    let Some((&first, &last)) = body.first().zip(body.last()) else {
        return;
    };
    let own = code.variables.iter().filter(|it| function_of(it.name) == Some(function));
    let (own, mut results): (Vec<_>, _) =
        (own.collect(), Vec::from(["0", "-1", "False", "[]"].map(String::from)));
    for variable in &own {
        let name = variable.name.text();
        if variable.shape.depth > 0 && variable.declaration.kind() == "parameters" {
            for result in ["0", "-1", "[]"] {
                let text = format!("if not {name}:\n    return {result}");
                all.add(23, [Change::Insert(Side::Before, first, text)]);
            }
            results.push(format!("len({name})"));
        }
        results.push(name.to_owned());
    }
    for result in results.into_iter().filter(|_| last.kind() != "return_statement") {
        all.add(20, [Change::Insert(Side::After, last, format!("return {result}"))]);
    }
}
