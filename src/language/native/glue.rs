//! The code that calls a learner's function. It is appended to their file, and leaves the types to
//! the compiler: see call.h and call.hpp in runners/native.

use itertools::Itertools;

use super::super::source::Node;
use super::super::{BuildContext, Language};
use super::scan;
use crate::language::names_in;
use crate::message::msg;
use crate::problem::{Function, Scalar, Type};

/// What the compiler calls the glue in its log.
pub const FILE: &str = "banrye-glue";

fn c_type(kind: Type) -> String {
    let scalar = match kind.scalar {
        Scalar::Long => "long long",
        Scalar::String => "char*",
        other => other.name(),
    };
    scalar.to_owned() + &"*".repeat(kind.depth.into())
}

fn cpp_type(kind: Type) -> String {
    let scalar = if kind.scalar == Scalar::Long { "long long" } else { kind.scalar.name() };
    format!("{}{scalar}{}", "vector<".repeat(kind.depth.into()), ">".repeat(kind.depth.into()))
}

pub fn c_signature(function: &Function) -> String {
    let parameters = super::super::parameters(function, |name, kind| {
        let constant = if kind.scalar == Scalar::String { "const " } else { "" };
        let item = format!("{constant}{}", c_type(Type { depth: 0, ..kind }));
        match kind.depth {
            0 => format!("{item} {name}"),
            1 => format!("{item} {name}[], size_t {name}_len"),
            _ => format!("{item}** {name}, size_t {name}_rows, size_t {name}_cols"),
        }
    });
    format!("{} {}({parameters})", c_type(function.returns), function.name)
}

pub fn cpp_signature(function: &Function) -> String {
    let declare = |name: &str, kind| format!("{} {name}", cpp_type(kind));
    let parameters = super::super::parameters(function, declare);
    format!("{}({parameters})", declare(&function.name, function.returns))
}

/// The ways to call the function that are worth a build, the likeliest first.
pub fn candidates(context: &BuildContext, function: &Function) -> Vec<String> {
    let name = &function.name;
    let mut found = scan::declarators(context.tree, name);
    // C would take these calls: `f()` takes anything, and `int board[][31]` any pointer.
    let is_unfit = |found: &Node| match &scan::parameters(*found)[..] {
        [] => !function.parameters.is_empty(),
        all => all.iter().any(|one| one.all(&["array_declarator"]).count() > 1),
    };
    if !found.is_empty() && found.iter().all(is_unfit) {
        return Vec::new();
    }
    if context.language == Language::C {
        return vec![with_pointers(function, name, false)];
    }
    // The site calls a function that stands in no class or namespace. Among others, the last counts.
    found.reverse();
    found.sort_by_key(|found| !owner(*found).is_empty());
    let with_sizes: usize =
        function.parameters.iter().map(|(_, kind)| 1 + usize::from(kind.depth)).sum();
    let mut calls = Vec::new();
    for found in found {
        let target = owner(found) + name;
        if scan::parameters(found).len() == with_sizes && found.text().contains(['*', '[']) {
            calls.push(with_pointers(function, &target, true));
        }
        calls.push(with_vectors(function, &target));
    }
    calls.push(with_vectors(function, name));
    calls.dedup();
    calls
}

/// Whether the result is a list that comes without its length.
pub fn returns_c_array(context: &BuildContext, function: &Function) -> bool {
    let is_pointer =
        |found: Node| found.parent().is_some_and(|it| it.kind() == "pointer_declarator");
    function.returns.depth > 0
        && (context.language == Language::C
            || scan::declarators(context.tree, &function.name).into_iter().any(is_pointer))
}

/// What goes before the function's name: its namespaces, or an object of its class.
fn owner(declarator: Node) -> String {
    let is_scope = |node: &Node| node.field("name").and(node.field("body")).is_some();
    let scopes = declarator.ancestors().filter(is_scope).collect_vec();
    let path = scopes.iter().rev().map(|scope| scope.field_text("name")).collect_vec();
    match scopes.first().map(|scope| scope.kind()) {
        None => String::new(),
        Some("namespace_definition") => path.join("::") + "::",
        Some(_) => format!("(new {}())->", path.join("::")),
    }
}

fn with_vectors(function: &Function, target: &str) -> String {
    let (mut reading, mut arguments) = (String::new(), String::new());
    for (at, (_, kind)) in function.parameters.iter().enumerate() {
        let kind = cpp_type(*kind).replace("vector", "std::vector").replace("str", "std::str");
        reading += &format!("auto banrye_{at} = banrye::Reader<{kind}>::read();\n");
        arguments += &format!(", banrye_{at}");
    }
    format!("{reading}BANRYE_RUN({target}{arguments})")
}

fn with_pointers(function: &Function, target: &str, is_cpp: bool) -> String {
    const SIZES: [&[&str]; 3] = [&[""], &["", "_len"], &["", "_rows", "_cols"]];
    let (mut reading, mut arguments) = (String::new(), Vec::new());
    for (at, (_, Type { scalar, depth })) in function.parameters.iter().enumerate() {
        reading += &format!("BANRYE_READ{depth}({}, banrye_{at})\n", scalar.name());
        arguments.extend(SIZES[usize::from(*depth)].iter().map(|end| format!("banrye_{at}{end}")));
    }
    let (depth, arguments) = (function.returns.depth, arguments.join(", "));
    if is_cpp {
        return format!("{reading}BANRYE_RUN({target}, {arguments})");
    }
    // The brackets keep C from declaring a function that is not there.
    format!("{reading}BANRYE_REPLY({depth}, ({target})({arguments}))")
}

/// A call as it is appended, safe from the macros in `texts`. In C it keeps their `int`.
pub fn wrap<'a>(call: &str, name: &str, texts: impl Iterator<Item = &'a str>) -> String {
    let macros = texts.flat_map(|text| scan::directives(text, "define"));
    let macros = macros.filter_map(|rest| names_in(rest).next());
    let macros = macros.filter(|word| word.starts_with(char::is_alphabetic) && *word != name);
    let undone: String = macros.map(|word| format!("#undef {word}\n")).collect();
    let strings = if call.contains("std::string") { "#define BANRYE_STRINGS\n" } else { "" };
    let header = if call.contains("BANRYE_RUN") { "call.hpp" } else { "call.h" };
    format!(
        "\n\n#line 1 \"{FILE}\"\ntypedef int banrye_int;\n{undone}{strings}#include \"{header}\"\n\
         void banrye_call(void) {{\n{call}\n}}\n"
    )
}

/// Renames each definition that a later one repeats. False if there is none.
pub fn keep_last_definition(context: &mut BuildContext, name: &str) -> bool {
    let mut found = scan::declarators(context.tree, name);
    found.retain(|found| scan::definition(*found).is_some());
    let Some(last) = found.pop() else { return false };
    let shape = |found| (owner(found), scan::parameters(found).len());
    found.retain(|found| shape(*found) == shape(last));
    for (at, earlier) in found.iter().enumerate() {
        context.edits.insert(earlier.span().start + name.len(), format!("_{at}"));
    }
    context.warnings.push(msg!("source-last-definition", line = last.line(), name));
    !found.is_empty()
}
