//! The top level of a file whose function is called: trial calls are left out, and whatever else
//! throws is passed over.

use std::collections::HashSet;
use std::ops::Range;

use super::super::BuildContext;
use super::super::source::{Code, Kind, is_in_word};
use crate::message::msg;
use crate::problem::function::Function;

const DECLARERS: &[&str] = &["const", "let", "var"];

/// Whether the file's last top-level definition of the name can take the site's arguments.
pub fn defines(context: &mut BuildContext, function: &Function) -> bool {
    let code = context.code;
    let defined =
        statements(code).into_iter().filter_map(|statement| defined_name(code, &statement));
    let names: Vec<_> = defined.filter(|&name| code.at(name) == function.name.as_str()).collect();
    let Some((&last, earlier)) = names.split_last() else { return false };
    let open = (last..code.tokens.len()).find(|&at| matches!(code.at(at), "(" | ">"));
    let count = function.parameters.len();
    let fits =
        open.is_some_and(|open| code.at(open) == "(" && code.takes(&code.items(open), count));
    if fits && !earlier.is_empty() {
        context.warn("source-last-definition", last);
        if code.before(last, 1) == "function" || DECLARERS.contains(&code.before(last, 1)) {
            earlier.iter().for_each(|&name| context.set_aside(name));
        }
    }
    fits
}

/// Makes the edits, and says whether any statement is left that might throw.
pub fn trim(context: &mut BuildContext, function: &Function) -> bool {
    let code = context.code;
    let statements = statements(code);
    let reaching = names_reaching(code, &statements, function.name.as_str());
    let (mut may_raise, mut warned) = (false, false);
    for statement in statements {
        let (first, line) = (code.at(statement.start), code.line(statement.start));
        let uses = |text| code.texts(statement.clone()).any(|found| found == text);
        let is_trial = mentions(code, &statement).any(|name| reaching.contains(name));
        let is_inert = DECLARERS.contains(&first) && !is_trial && !uses("(") && !uses(".");
        if defined_name(code, &statement).is_some()
            || matches!(first, "import" | "export" | ";")
            || code.tokens[statement.start].kind == Kind::Text
            || is_inert
        {
            continue;
        }
        let span = code.span(statement.clone());
        if is_trial {
            context.edits.insert(span.start, ";if(0){");
            context.edits.insert(span.end, "}");
            if !warned && !uses("module") && !uses("exports") {
                context.warnings.push(msg!(
                    "source-top-level-call",
                    line = line,
                    name = function.name.as_str()
                ));
                warned = true;
            }
        } else {
            context.edits.insert(span.start, ";try{");
            context.edits.insert(span.end, format!("}}catch(e){{banrye$.skipped({line},e)}}"));
            may_raise = true;
        }
        // The block would hide a `const` from the rest of the file.
        if DECLARERS.contains(&first) {
            context.replace(statement.start, "var");
        }
    }
    // After a call that was left out, an error is most likely banrye's own doing.
    may_raise && !warned
}

/// The function, and the definitions that use it or one another.
fn names_reaching<'a>(
    code: &Code<'a>,
    statements: &[Range<usize>],
    function: &'a str,
) -> HashSet<&'a str> {
    let mut reaching = HashSet::from([function]);
    loop {
        let uses_one = |statement: &&Range<usize>| {
            mentions(code, statement).any(|name| reaching.contains(name))
        };
        let names = statements
            .iter()
            .filter(uses_one)
            .filter_map(|statement| defined_name(code, statement));
        let Some(more) = names.map(|name| code.at(name)).find(|name| !reaching.contains(name))
        else {
            return reaching;
        };
        reaching.insert(more);
    }
}

/// The variables that a statement uses, within templates too, and does not declare.
fn mentions<'a>(code: &Code<'a>, statement: &Range<usize>) -> impl Iterator<Item = &'a str> {
    let declared = statement.clone().filter(|&at| DECLARERS.contains(&code.before(at, 1)));
    let declared: Vec<_> = declared.map(|at| code.at(at)).collect();
    let pieces = statement.clone().map(|at| match code.tokens[at].kind {
        Kind::Word if code.before(at, 1) != "." || code.before(at, 2) == "." => code.at(at),
        Kind::Text if code.at(at).starts_with('`') => {
            code.at(at).split_once("${").unwrap_or_default().1
        }
        _ => "",
    });
    pieces
        .flat_map(|piece| piece.split(|c| !is_in_word(c)))
        .filter(move |name| !declared.contains(name))
}

/// The name of the function or the class that a statement defines.
fn defined_name(code: &Code, statement: &Range<usize>) -> Option<usize> {
    let first =
        statement.clone().find(|&at| !matches!(code.at(at), "export" | "default" | "async"))?;
    let name = match code.at(first) {
        "function" | "class" => return Some(first + 1 + usize::from(code.at(first + 1) == "*")),
        word if DECLARERS.contains(&word) => first + 1,
        _ => first,
    };
    let value = name + 2 + usize::from(code.at(name + 2) == "async");
    let arrow = if code.at(value) == "(" { code.closing(value) + 1 } else { value + 1 };
    let is_function = matches!(code.at(value), "function" | "class")
        || code.texts(arrow..arrow + 2).eq(["=", ">"]);
    (code.at(name + 1) == "=" && is_function).then_some(name)
}

/// Splits where JavaScript would, with or without semicolons.
fn statements(code: &Code) -> Vec<Range<usize>> {
    let (mut statements, mut start) = (Vec::new(), 0);
    for next in 1..=code.tokens.len() {
        if next == code.tokens.len()
            || code.tokens[next].depth == 0 && ends_before(code, start, next)
        {
            statements.push(start..next);
            start = next;
        }
    }
    statements
}

fn ends_before(code: &Code, start: usize, next: usize) -> bool {
    let (last, following) = (code.tokens[next - 1], code.tokens[next]);
    let continues = matches!(
        following.text,
        "else" | "catch" | "finally" | "of" | "in" | "instanceof" | "from"
    ) || following.text == "while" && code.at(start) == "do";
    if continues || last.depth > 0 || matches!(following.text, ")" | "]" | "}") {
        return false;
    }
    let first =
        code.texts(start..next).find(|text| !matches!(*text, "export" | "default" | "async"));
    let ends_with_block =
        matches!(first, Some("function" | "class" | "if" | "for" | "while" | "try" | "switch"));
    let is_header = || {
        let open = (start..next - 1).rfind(|&at| code.tokens[at].depth == 0);
        open.is_some_and(|open| matches!(code.before(open, 1), "if" | "for" | "while"))
            && first != Some("do")
    };
    let is_complete = match last.kind {
        Kind::Mark if last.text == ")" => !is_header(),
        Kind::Mark => {
            matches!(last.text, "]" | "}")
                || matches!(last.text, "+" | "-") && code.before(next, 2) == last.text
        }
        _ => !matches!(
            last.text,
            "else" | "do" | "new" | "const" | "let" | "var" | "function" | "class" | "from"
        ),
    };
    let starts_anew = following.kind == Kind::Word && following.line > last.line;
    last.text == ";" || last.text == "}" && ends_with_block || is_complete && starts_anew
}

#[cfg(test)]
mod tests {
    use super::super::super::source::Syntax;
    use super::*;

    #[test]
    fn statements_end_where_javascript_ends_them() {
        let expected = [
            "const a = [1,\n2]\n  .map(f)",
            "function f(x)\n{ return x }",
            "(() => {})();",
            "if (a)\n  f()\nelse {\n}",
            "let b =\n  1",
            "b++",
            "do { } while (b)",
            "const g = () => {}",
            "try { } catch (e) { }",
        ];
        let text = expected.join("\n");
        let code = Code::new(&text, Syntax::JavaScript);
        let found: Vec<_> =
            statements(&code).into_iter().map(|tokens| &text[code.span(tokens)]).collect();
        assert_eq!(found, expected);
    }
}
