//! A type that is too narrow: `int` for a sum or a product, and for all that it flows into.

use itertools::Itertools;

use super::{Change, Proposals};
use crate::language::Node;
use crate::language::code::shapes::{
    Operation, assignment, binary, bracketed, call, is_index, root,
};
use crate::language::code::{Code, DECLARATORS, function_of};

pub fn propose(all: &mut Proposals) {
    let code = all.code;
    if !code.dialect.has_declared_types || !all.clues.may_overflow {
        return;
    }
    let wide = code.dialect.wide_integer;
    let mut sources = Vec::new();
    for node in code.nodes() {
        if let Some(Operation { left, operator: "*" | "+" | "<<", .. }) =
            binary(node).filter(|it| code.is_number(it.left))
            && code.is_number(node) | (left.text() == "1")
            && !code.must_stay_int(node)
            && !node.ancestors().chain([node]).any(is_index)
        {
            let cost = if node.text().contains('*') { 9 } else { 13 };
            all.replace(cost, left, format!("({wide}) {}", bracketed(left)));
        }
        let grows = |value: Node| value.all(&["+", "*"]).count() > 0;
        if let Some((target, value, sign)) = flow(node)
            && (matches!(sign, "+=" | "*=") || grows(value))
        {
            sources
                .extend(declaration(code, target).map(|it| (if sign == "=" { 9 } else { 8 }, it)));
        }
    }
    let results = code.functions().filter(|(name, it)| *name != "main" && narrow(*it).is_some());
    sources.extend(results.map(|(_, it)| (if it.text().contains("long") { 7 } else { 12 }, it)));
    for &(cost, source) in &sources {
        all.add(cost, widened(code, vec![source], wide));
    }
    all.add(10, widened(code, sources.iter().map(|&(_, declaration)| declaration).collect(), wide));
    let read = code.variables.iter().filter(|it| it.value().is_none()).map(|it| it.declaration);
    for source in read.filter(|it| narrow(*it).is_some()).collect_vec() {
        all.add(14, widened(code, vec![source], wide));
    }
}

/// The target, the value and the sign of an assignment or of a first value.
fn flow(node: Node<'_>) -> Option<(Node<'_>, Node<'_>, &str)> {
    match assignment(node) {
        Some(Operation { left: target, operator: sign, right: value }) => {
            Some((root(target).0, value, sign))
        }
        None if node.is_any(DECLARATORS) => {
            Some((node.all(&["identifier"]).next()?, node.field("value")?, "="))
        }
        None => None,
    }
}

fn narrow(declaration: Node<'_>) -> Option<Node<'_>> {
    declaration.field("type")?.walk().find(|it| matches!(it.text(), "int" | "short"))
}

/// Of a variable or a function, if its type is narrow.
fn declaration<'a>(code: &Code<'a>, name: Node) -> Option<Node<'a>> {
    let function = || code.functions().find(|(own, _)| *own == name.text() && *own != "main");
    let found = code.variable(name).map(|it| it.declaration).or_else(|| Some(function()?.1));
    found.filter(|&it| narrow(it).is_some())
}

fn widened<'a>(code: &Code<'a>, mut wide: Vec<Node<'a>>, word: &str) -> Vec<Change<'a>> {
    let is_wide = |wide: &[Node], value: Node| {
        let flows = |it: Node| !is_index(it) && it.kind() != "cast_expression";
        let mut names = value.walk_into(flows).filter(|&it| flows(it));
        names.any(|it| {
            it.kind() == "identifier" && declaration(code, it).is_some_and(|it| wide.contains(&it))
        })
    };
    wide.sort_by_key(|it| it.span().start);
    wide.dedup();
    let receiver = |wide: &[Node<'a>], node: Node<'a>| match flow(node) {
        Some((target, value, _)) => declaration(code, target).filter(|_| is_wide(wide, value)),
        None if node.kind() == "return_statement" && is_wide(wide, node) => function_of(node)
            .filter(|&it| narrow(it).is_some() && !it.text().starts_with("int main")),
        None => None,
    };
    while let Some(next) =
        code.nodes().filter_map(|it| receiver(&wide, it)).find(|it| !wide.contains(it))
    {
        wide.push(next);
    }
    let mut changes =
        wide.iter().filter_map(|&it| Some(Change::Replace(narrow(it)?, word.into()))).collect_vec();
    for node in code.nodes() {
        // `new int[n]`, and `vector<int>(n)`.
        if let Some((target, value, _)) = flow(node)
            && is_wide(&wide, target)
            && code.shape(target).is_some_and(|shape| shape.depth > 0)
        {
            let types = value.walk().filter(|it| it.is_token() && it.text() == "int");
            changes.extend(types.map(|it| Change::Replace(it, word.into())));
        }
        // `%d` with a wider type is undefined.
        if code.dialect.has_undefined_behaviour
            && let Some(found) = call(node)
            && matches!(found.name.text(), "printf" | "scanf")
            && let Some((format, values)) = found.arguments.split_first()
        {
            let mut pieces = format.text().split('%').map(str::to_owned).collect_vec();
            for (piece, &value) in pieces[1..].iter_mut().zip(values) {
                if piece.starts_with('d') && is_wide(&wide, value) {
                    piece.insert_str(0, "ll");
                }
            }
            changes.push(Change::Replace(*format, pieces.join("%")));
        }
    }
    changes
}
