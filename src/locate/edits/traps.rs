//! Each language's well-known traps. Those with an id are suspect wherever they run.

use super::super::code::shapes::{
    Call, assignment, binary, bracketed, call, condition, integer, is_index, is_text, root,
    unbracketed,
};
use super::super::code::{DECLARATORS, function_of, is_loop};
use super::{Change, Edit, Proposals, Side};
use crate::language::{Language, Node};

const COST: u32 = 5;

impl<'a> Proposals<'a, '_> {
    fn trap(&mut self, id: &'static str, changes: impl IntoIterator<Item = Change<'a>>) {
        self.edits.push(Edit { changes: Vec::from_iter(changes), cost: COST, trap: Some(id) });
    }

    fn trap_at(&mut self, id: &'static str, node: Node<'a>, text: String) {
        self.trap(id, [Change::Replace(node, text)]);
    }
}

pub fn propose(all: &mut Proposals) {
    let code = all.code;
    for node in code.nodes() {
        match code.language {
            Language::Python => python(all, node),
            Language::Java => java(all, node),
            Language::JavaScript => javascript(all, node),
            _ => native(all, node),
        }
        if let Some((left, "==" | "===", right)) = binary(node)
            && node.parent().is_some_and(|it| it.kind() == "expression_statement")
            && code.variable(root(left).0).is_some()
        {
            all.trap_at(
                "compares-for-nothing",
                node,
                format!("{} = {}", left.text(), right.text()),
            );
        }
        if let Some((left, "or" | "||", right)) = binary(node)
            && (is_text(right) || integer(right).is_some())
            && let Some((subject, sign @ ("==" | "==="), _)) = binary(left)
        {
            all.trap_at(
                "or-constant",
                right,
                format!("{} {sign} {}", subject.text(), right.text()),
            );
        }
        if !code.is_python() {
            braces(all, node);
        }
    }
    // Whoever falls into one often does so each time.
    let traps: Vec<_> = all.edits.iter().filter(|it| it.trap.is_some()).cloned().collect();
    for first in &traps {
        let alike = traps.iter().filter(|it| it.trap == first.trap);
        all.add(COST + 2, alike.flat_map(|it| it.changes.clone()));
    }
    if code.is_python() && all.clues.has_crashed && !code.text.contains("setrecursionlimit") {
        let first = code.statements.iter().find(|it| !it.kind().contains("import"));
        let text = "import sys\nsys.setrecursionlimit(10 ** 6)";
        all.add(16, first.map(|&first| Change::Insert(Side::Before, first, text.into())));
    }
}

/// What is assigned, or is a first value.
fn stored(node: Node<'_>) -> Option<Node<'_>> {
    let assigned = assignment(node).filter(|it| it.1 == "=").map(|it| it.2);
    assigned.or(node.field("value").filter(|_| DECLARATORS.contains(&node.kind())))
}

/// What is stored or appended, if it is another name for a collection. Its depth comes with it.
fn shared<'a>(all: &Proposals<'a, '_>, node: Node<'a>) -> Option<(Node<'a>, usize)> {
    let added = || call(node).filter(|it| ["append", "add", "push"].contains(&it.name.text()));
    let value = stored(node).or_else(|| added()?.arguments.first().copied())?;
    Some((value, all.code.shape(value)?.depth)).filter(|&(_, depth)| depth > 0)
}

fn python<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>) {
    let (code, text) = (all.code, node.text());
    match binary(node) {
        Some((list, "*", count)) if list.kind() == "list" => {
            let is_mutable = |it: Node| {
                let it = binary(it).map_or(it, |(left, ..)| left);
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
        Some((left, operator @ ("is" | "is not"), right)) if right.kind() != "none" => {
            let sign = if operator == "is" { "==" } else { "!=" };
            all.trap_at("identity", node, format!("{} {sign} {}", left.text(), right.text()));
        }
        Some((left, "==" | "!=" | "in", right)) => {
            for side in [left, right].into_iter().filter(|&it| code.shape(it).is_some()) {
                all.replace(19, side, format!("int({})", side.text()));
                all.replace(20, side, format!("str({})", side.text()));
            }
        }
        _ => {}
    }
    if let Some((value, depth)) = shared(all, node) {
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
    if node.kind() == "function_definition" {
        missing_global(all, node);
    }
}

/// An assignment in a function makes a new variable, and leaves the outer one as it was.
fn missing_global<'a>(all: &mut Proposals<'a, '_>, function: Node<'a>) {
    let code = all.code;
    let Some(&first) = function.field("body").map(|it| code.within(it)).unwrap_or_default().first()
    else {
        return;
    };
    let targets = function.walk().filter_map(assignment).map(|(target, ..)| target);
    for target in
        targets.filter(|it| it.kind() == "identifier" && function_of(*it) == Some(function))
    {
        let is_parameter = function
            .field("parameters")
            .is_some_and(|it| it.walk().any(|it| it.text() == target.text()));
        let outer = code.variables.iter().filter(|it| it.name.text() == target.text());
        for owner in
            outer.map(|it| function_of(it.name)).filter(|&it| it != Some(function) && !is_parameter)
        {
            if owner.is_none_or(|owner| function.ancestors().any(|it| it == owner)) {
                let word = if owner.is_none() { "global" } else { "nonlocal" };
                all.add(
                    12,
                    [Change::Insert(Side::Before, first, format!("{word} {}", target.text()))],
                );
            }
        }
    }
}

/// The traps that Java, C, C++ and JavaScript share.
fn braces<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>) {
    if let Some((left, "%", modulus)) = binary(node) {
        let (inner, modulus) = (unbracketed(left), modulus.text());
        let new = format!("({} + {modulus}) % {modulus}", inner.text());
        match binary(inner) {
            Some((.., "-", step)) if integer(step).is_some() && !inner.text().contains('+') => {
                all.trap_at("negative-remainder", node, new);
            }
            _ => all.replace(14, node, new),
        }
        all.replace(17, node, format!("({} + {modulus}) % {modulus}", node.text()));
    }
    if let Some(test) = condition(node)
        && let Some((left, "=", right)) = assignment(test).filter(|it| call(it.2).is_none())
    {
        all.trap_at("assigns-in-test", test, format!("{} == {}", left.text(), right.text()));
    }
    let body = node.field("consequence").or(node.field("body").filter(|_| is_loop(node)));
    if let Some(body) = body.filter(|it| it.text() == ";" && node.kind() != "while_statement") {
        all.trap_at("empty-body", body, String::new());
    }
    if let Some((left, "<" | "<=", right)) = binary(node)
        && let Some((_, "<" | "<=", middle)) = binary(left)
    {
        let sign = node.parts()[1].text();
        let new = format!("{} && {} {sign} {}", left.text(), middle.text(), right.text());
        all.trap_at("chained-comparison", node, new);
    }
    if let Some((left, "/", _)) =
        binary(node).filter(|_| all.code.has_fractions() && !all.code.must_stay_int(node))
    {
        all.replace(15, left, format!("(double) {}", bracketed(left)));
    }
}

fn java<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>) {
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
    if let Some((left, sign @ ("==" | "!="), right)) = binary(node) {
        let not = if sign == "==" { "" } else { "!" };
        let (one, other) = if right.is_string() { (right, left) } else { (left, right) };
        let new = match is_boxed(other) && right.is_string() {
            true => format!("{not}{}.equals({})", one.text(), other.text()),
            false => format!("{not}{}.equals({})", bracketed(left), right.text()),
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
    match shared(all, node) {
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

fn native<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>) {
    let code = all.code;
    if let Some((left, "-", _)) = binary(node)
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
        let target = assignment(it).map(|it| it.0).or(call(it).and_then(|it| it.owner));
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
        assignment(it).is_some_and(|it| it.1 == "=" && root(it.0).0 == first && is_new(it.2))
            || binary(it).is_some_and(|(_, sign, _)| sign == ">>")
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

fn javascript<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>) {
    let text = node.text();
    if let Some((_, "/", _)) = binary(node) {
        all.replace(12, node, format!("Math.floor({text})"));
    }
    if let Some((value, depth)) = shared(all, node) {
        all.replace(12, value, format!("[...{}]", value.text()));
        if depth > 1 {
            all.replace(11, value, format!("{}.map((row) => [...row])", value.text()));
        }
    }
    if let Some((left, "+" | "===" | "<" | ">", right)) = binary(node) {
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
