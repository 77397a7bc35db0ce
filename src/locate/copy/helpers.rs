//! What an instrumented copy says in each language. The code that it calls is in runners/probes.

use super::super::code::{Code, Variable};
use super::super::edits::Side;
use super::note;
use crate::language::{Language, Node};

const PYTHON: &str = include_str!("../../../runners/probes/probes.py");
const PYTHON_SHOW: &str = include_str!("../../../runners/probes/show.py");
const JAVA: &str = include_str!("../../../runners/probes/Banrye.java");
const JAVA_SHOW: &str = include_str!("../../../runners/probes/BanryeShow.java");
const JAVASCRIPT: &str = include_str!("../../../runners/probes/probes.cjs");
const NATIVE_SHOW: &str = include_str!("../../../runners/probes/show.h");
const SCALARS: &[&str] = &["int", "char", "double", "float", "bool"];

/// Where the helpers go, what goes there, and what goes after the program.
pub fn around(code: &Code, shows: bool) -> (usize, String, String) {
    let parts = code.root.children();
    let after = |stays_first: fn(&Node) -> bool| {
        parts.iter().take_while(|it| stays_first(it)).last().map_or(0, |last| last.span().end)
    };
    let only_if_shown = |text: String| if shows { text } else { String::new() };
    match code.language {
        Language::Python => {
            let future = parts.iter().rfind(|it| it.kind() == "future_import_statement");
            let show = serde_json::Value::from(PYTHON_SHOW);
            let show = only_if_shown(format!("banrye_show = {{}}\nexec({show}, banrye_show)\n"));
            (future.map_or(0, |it| it.span().end), format!("\n{PYTHON}{show}"), String::new())
        }
        Language::Java => {
            (0, String::new(), format!("\n{JAVA}{}", only_if_shown(JAVA_SHOW.into())))
        }
        Language::JavaScript => {
            let read = match parts.iter().any(|it| it.kind() == "import_statement") {
                true => "import * as banryeFs from 'fs';",
                false => "const banryeFs = require('fs');",
            };
            let note = format!("banryeFs.readFileSync('{}', 'utf8')", note::FILE);
            let start =
                after(|it| it.kind() == "hash_bang_line" || it.text().contains("use strict"));
            (
                start,
                format!("\n{read}\n{JAVASCRIPT}const banrye = banryeProbes({note});\n"),
                String::new(),
            )
        }
        // A precompiled header has to come first.
        _ => {
            let show = only_if_shown(NATIVE_SHOW.into());
            let declared = format!("\nextern int banrye_pick[];\nvoid banrye_at(int);\n{show}");
            (after(|it| it.kind() == "preproc_include"), declared, String::new())
        }
    }
}

/// The test that a switch is at this position.
pub fn picks(code: &Code, switch: usize, position: usize) -> String {
    let pick = match code.language {
        Language::Java => "Banrye.PICK",
        Language::JavaScript => "banrye.pick",
        _ => "banrye_pick",
    };
    format!("{pick}[{switch}] == {position}")
}

/// With `shown`, it also shows the variables on that side of that statement.
pub fn probe<'a>(code: &Code<'a>, number: usize, shown: Option<(Node<'a>, Side)>) -> String {
    let count = match code.language {
        Language::Python => format!("banrye_at({number})"),
        Language::Java => format!("Banrye.at({number});"),
        Language::JavaScript => format!(";banrye.at({number});"),
        _ => format!("banrye_at({number});"),
    };
    let Some((statement, side)) = shown else { return count };
    let mut variables = code.visible(statement);
    let is_new = |it: &&Variable| side == Side::After && it.comes_from(statement);
    variables.extend(code.variables.iter().filter(is_new));
    let each = |write: &dyn Fn(&Variable, &str) -> Option<String>| {
        variables.iter().filter_map(|it| write(it, it.name.text())).collect::<Vec<_>>()
    };
    count
        + &match code.language {
            Language::Python => "\nbanrye_show['show']()".into(),
            Language::Java => {
                let pairs = each(&|_, name| Some(format!("\"{name}\", {name}")));
                format!("BanryeShow.show({});", pairs.join(", "))
            }
            Language::JavaScript => {
                let pairs = each(&|_, name| Some(format!("['{name}', () => {name}]")));
                format!("banrye.show({});", pairs.join(", "))
            }
            _ => {
                let shown = each(&|variable, name| {
                    let show = format!("BANRYE_SHOW{}({name})", native_depth(code, variable)?);
                    Some(format!("banrye_put(\",[\\\"{name}\\\"\"); {show}; banrye_put(\"]\");"))
                });
                format!("if (banrye_begin()) {{ {} banrye_end(); }}", shown.concat())
            }
        }
}

/// How many levels of a plain array to show. None for what cannot be shown, such as a pointer.
fn native_depth(code: &Code, variable: &Variable) -> Option<usize> {
    let around = variable.name.ancestors().take_while(|&it| it != variable.declaration);
    let kinds: Vec<_> = around.map(Node::kind).collect();
    let depth = kinds.iter().filter(|it| **it == "array_declarator").count();
    let is_pointer = kinds.contains(&"pointer_declarator")
        || depth > 0 && variable.declaration.kind() == "parameter_declaration";
    let is_known = code.language == Language::Cpp
        || SCALARS.contains(&variable.shape.item.as_str())
            && !kinds.contains(&"function_declarator");
    (is_known && !is_pointer && depth <= 2).then_some(depth)
}

/// What to put after a declarator with no value, so that Java's compiler sees one, and so that a
/// run in C does not depend on what its memory held.
pub fn first_value(code: &Code, declarator: Node) -> &'static str {
    let name = declarator.field("name").unwrap_or(declarator);
    let variable = code.variable(name).filter(|it| it.name == name && it.is_blank_local());
    let Some(Variable { shape, .. }) = variable.filter(|_| code.is_typed()) else { return "" };
    match (code.language, shape.item.as_str(), shape.depth) {
        (Language::Java, "boolean", 0) => " = false",
        (Language::Java, "byte" | "char" | "double" | "float" | "int" | "long" | "short", 0) => {
            " = 0"
        }
        (Language::Java, ..) => " = null",
        (_, item, 0) if SCALARS.contains(&item) => " = 0",
        _ => "",
    }
}
