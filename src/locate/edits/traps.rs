//! Well-known traps: the language's own, and those that several share.
//! Those with an id are suspect wherever they run.

use crate::language::Node;
use crate::language::code::shapes::{
    Operation, assignment, binary, bracketed, call, condition, integer, is_text, root, unbracketed,
};
use crate::language::code::{Proposals, TRAP_COST, is_loop};

pub fn propose(all: &mut Proposals) {
    let code = all.code;
    for node in code.nodes() {
        (code.dialect.traps)(all, node);
        if let Some(Operation { left, operator: "==" | "===", right }) = binary(node)
            && node.parent().is_some_and(|it| it.kind() == "expression_statement")
            && code.variable(root(left).0).is_some()
        {
            all.trap_at(
                "compares-for-nothing",
                node,
                format!("{} = {}", left.text(), right.text()),
            );
        }
        if let Some(Operation { left, operator: "or" | "||", right }) = binary(node)
            && (is_text(right) || integer(right).is_some())
            && let Some(Operation { left: subject, operator: sign @ ("==" | "==="), .. }) =
                binary(left)
        {
            all.trap_at(
                "or-constant",
                right,
                format!("{} {sign} {}", subject.text(), right.text()),
            );
        }
        if !code.dialect.blocks_by_indentation {
            braces(all, node);
        }
    }
    // Whoever falls into one often does so each time.
    let traps: Vec<_> = all.edits.iter().filter(|it| it.trap.is_some()).cloned().collect();
    for first in &traps {
        let alike = traps.iter().filter(|it| it.trap == first.trap);
        all.add(TRAP_COST + 2, alike.flat_map(|it| it.changes.clone()));
    }
    (code.dialect.after_crash)(all);
}

/// The traps that the languages with braces share.
fn braces<'a>(all: &mut Proposals<'a, '_>, node: Node<'a>) {
    if let Some(Operation { left, operator: "%", right: modulus }) = binary(node) {
        let (inner, modulus) = (unbracketed(left), modulus.text());
        let new = format!("({} + {modulus}) % {modulus}", inner.text());
        match binary(inner) {
            Some(Operation { operator: "-", right: step, .. })
                if integer(step).is_some() && !inner.text().contains('+') =>
            {
                all.trap_at("negative-remainder", node, new);
            }
            _ => all.replace(14, node, new),
        }
        all.replace(17, node, format!("({} + {modulus}) % {modulus}", node.text()));
    }
    if let Some(test) = condition(node)
        && let Some(Operation { left, operator: "=", right }) =
            assignment(test).filter(|it| call(it.right).is_none())
    {
        all.trap_at("assigns-in-test", test, format!("{} == {}", left.text(), right.text()));
    }
    let body = node.field("consequence").or(node.field("body").filter(|_| is_loop(node)));
    if let Some(body) = body.filter(|it| it.text() == ";" && node.kind() != "while_statement") {
        all.trap_at("empty-body", body, String::new());
    }
    if let Some(Operation { left, operator: "<" | "<=", right }) = binary(node)
        && let Some(Operation { operator: "<" | "<=", right: middle, .. }) = binary(left)
    {
        let sign = node.parts()[1].text();
        let new = format!("{} && {} {sign} {}", left.text(), middle.text(), right.text());
        all.trap_at("chained-comparison", node, new);
    }
    if all.code.has_fractions()
        && !all.code.must_stay_int(node)
        && let Some(Operation { left, operator: "/", .. }) = binary(node)
    {
        let new = format!("(double) {}", bracketed(left));
        let rounded = node.ancestors().take(2).find_map(call).map(|it| it.name.text());
        if matches!(rounded, Some("ceil" | "round")) && !node.text().contains("double") {
            all.trap_at("whole-division", left, new);
        } else {
            all.replace(15, left, new);
        }
    }
}
