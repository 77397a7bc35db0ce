//! Statements that should not be there, or not in that place.

use itertools::Itertools;

use super::{Change, Proposals, Side};
use crate::language::Node;
use crate::language::code::shapes::condition;
use crate::language::code::{
    Code, DECLARATIONS, JUMPS, Variable, extent, is_frozen, is_loop, is_simple, is_unbraced,
    loops_around,
};

/// How many of its neighbours a statement may be moved past.
const REACH: usize = 5;
const LONGEST_MOVED_BYTES: usize = 700;

pub fn propose(all: &mut Proposals) {
    let code = all.code;
    for &statement in &code.statements {
        let is_control = statement.kind() == "if_statement" || is_loop(statement);
        if statement.has_error() || is_frozen(statement) {
            continue;
        }
        if is_simple(statement) || is_control {
            let size = statement.text().lines().count().min(6) as u32;
            all.add(17 + size, [Change::Remove(statement)]);
        }
        let is_movable = is_simple(statement) || is_control || statement.is_any(DECLARATIONS);
        if is_movable && statement.span().len() <= LONGEST_MOVED_BYTES {
            moves(all, statement);
        }
        keywords(all, statement);
    }
}

/// Whether a statement written like `like` could stand there.
pub fn fits<'a>(code: &Code<'a>, like: Node<'a>, side: Side, anchor: Node<'a>) -> bool {
    let is_dead = side == Side::After && anchor.is_any(JUMPS);
    let is_heading = anchor.kind().contains("import")
        || matches!(anchor.kind(), "global_statement" | "nonlocal_statement");
    let leaves_loop =
        |it: Node| loops_around(it).all(|around| !like.span().contains(&around.span().start));
    let needs_loop = like.all(&JUMPS[..2]).any(leaves_loop);
    let visible = code.visible(anchor);
    let is_known = |name: Node| {
        code.used(name).is_none_or(|own| {
            like.span().contains(&own.name.span().start)
                || visible.iter().any(|it| it.name.text() == name.text())
                || side == Side::After && own.comes_from(anchor)
        })
    };
    let is_taken = |it: &Variable| {
        code.dialect.refuses_shadowing
            && like.span().contains(&it.name.span().start)
            && visible.iter().any(|other| other.name.text() == it.name.text())
    };
    !is_dead
        && !code.variables.iter().any(is_taken)
        && !is_heading
        && !anchor.has_error()
        && (!needs_loop || loops_around(anchor).next().is_some())
        && like.all(&["identifier"]).all(is_known)
}

fn moves<'a>(all: &mut Proposals<'a, '_>, statement: Node<'a>) {
    let code = all.code;
    let beside = code.beside(statement);
    let Some(own) = beside.iter().position(|&it| it == statement) else { return };
    let mut places = Vec::new();
    for (at, &other) in beside.iter().enumerate().filter(|&(at, _)| at != own) {
        let (steps, is_end) = (at.abs_diff(own), at == 0 || at + 1 == beside.len());
        let side = if at < own { Side::Before } else { Side::After };
        if steps <= REACH || is_end {
            places.push((15 + 2 * steps.min(4) as u32, side, other));
        }
        if steps <= 2 {
            for body in code.bodies(other) {
                // The nearer end is a slip of indentation.
                let [first, last] = if at < own { [20, 14] } else { [15, 20] };
                let far = 3 * (steps as u32 - 1);
                places.push((first + far, Side::Before, body[0]));
                places.push((last + far, Side::After, body[body.len() - 1]));
            }
        }
    }
    let outer = |it: Node<'a>| {
        let mut around = it.ancestors().filter(|&it| code.has_statement(it));
        around.find(|it| it.ancestors().next().is_some_and(|parent| !is_else(parent, *it)))
    };
    let parent = outer(statement).filter(|&it| !code.bodies(it).is_empty());
    if let Some(parent) = parent {
        places.push((if own + 1 == beside.len() { 14 } else { 19 }, Side::After, parent));
        places.push((if own == 0 { 15 } else { 19 }, Side::Before, parent));
        for body in code.bodies(parent).into_iter().filter(|body| !body.contains(&statement)) {
            places.push((20, Side::After, body[body.len() - 1]));
        }
        if let Some(grandparent) = outer(parent).filter(|&it| !code.bodies(it).is_empty()) {
            places.extend([Side::Before, Side::After].map(|side| (20, side, grandparent)));
        }
    }
    let is_declaration = statement.is_any(DECLARATIONS);
    let text = code.unindented(statement);
    for (cost, side, anchor) in places {
        if fits(code, statement, side, anchor) && !is_declaration {
            all.add(cost, [Change::Remove(statement), Change::Insert(side, anchor, text.clone())]);
        }
    }
    // The rest of a block, indented too far.
    if own > 0
        && (2..=4).contains(&(beside.len() - own))
        && let Some(parent) = parent
        && beside[own..].iter().all(|&it| fits(code, it, Side::After, parent) && is_simple(it))
    {
        let texts = beside[own..].iter().map(|&it| code.unindented(it)).collect_vec();
        let removed = beside[own..].iter().map(|&it| Change::Remove(it));
        all.add(19, removed.chain([Change::Insert(Side::After, parent, texts.join("\n"))]));
    }
    // A `return` that belongs after the loop, with the `else` that holds it.
    if let Some(otherwise) = statement.ancestors().take(2).find(|it| it.kind() == "else_clause")
        && let Some(around) = loops_around(statement).next()
        && beside.len() == 1
        && statement.kind() == "return_statement"
        && otherwise.parent().is_some_and(|it| it.kind() == "if_statement")
    {
        all.add(18, [Change::Remove(statement), Change::Insert(Side::After, around, text)]);
    }
}

fn is_else(parent: Node, statement: Node) -> bool {
    statement.kind() == "if_statement"
        && (parent.kind() == "else_clause" || parent.field("alternative") == Some(statement))
}

fn keywords<'a>(all: &mut Proposals<'a, '_>, statement: Node<'a>) {
    let code = all.code;
    let is_in_loop = loops_around(statement).next().is_some();
    let [stop, go_on] = ["break", "continue"].map(|word| code.ended(word));
    match statement.kind() {
        "break_statement" if is_in_loop => all.replace(11, statement, go_on),
        "continue_statement" => all.replace(11, statement, stop),
        "return_statement" if is_in_loop && statement.children().is_empty() => {
            all.replace(13, statement, go_on);
            all.replace(13, statement, stop);
        }
        "while_statement" if statement.all(&JUMPS[..2]).count() == 0 => {
            all.replace(14, statement.parts()[0], "if");
        }
        "if_statement" => branches(all, statement),
        _ => {}
    }
}

fn branches<'a>(all: &mut Proposals<'a, '_>, statement: Node<'a>) {
    let (code, parts) = (all.code, statement.parts());
    let is_plain = statement.field("alternative").is_none();
    let tested = condition(statement).into_iter().flat_map(|it| it.all(&["identifier"]));
    let tested = tested.map(Node::text).collect_vec();
    let body = statement.field("consequence").unwrap_or(statement);
    if is_plain && body.all(&["identifier"]).any(|it| tested.contains(&it.text())) {
        all.replace(13, parts[0], "while");
    }
    if let Some(previous) = statement.previous().filter(|it| it.kind() == "if_statement")
        && !is_unbraced(statement)
        && previous.all(&["else"]).count() == 0
    {
        all.replace(13, parts[0], code.dialect.else_if);
    }
    for clause in statement.children().into_iter().filter(|it| it.kind() == "elif_clause") {
        all.replace(13, clause.parts()[0], "if");
    }
    let word = statement.walk_into(|it| it == statement || it.kind() == "else_clause");
    if let Some(word) = word.into_iter().find(|it| it.kind() == "else")
        && !code.dialect.blocks_by_indentation
        && code.text[extent(word).end..].trim_start().starts_with("if")
    {
        all.replace(13, word, "");
    }
    // The body should run whatever the test says.
    if let [only] = &code.bodies(statement)[..]
        && only.len() <= 3
        && code.starts_line(statement)
        && !is_unbraced(statement)
    {
        let lines = only.iter().map(|&it| code.unindented(it)).join("\n");
        let text = lines.replace('\n', &format!("\n{}", code.indent(statement)));
        all.replace(22, statement, text);
    }
}
