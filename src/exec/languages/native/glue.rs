//! The code that calls a learner's function. It is appended to their file, and written in the
//! types that they declared, so that their macros and type names apply to it too.

use std::ops::Range;

use super::super::source::{Code, Definition, Kind};
use super::super::{BuildContext, Language, parameters};
use crate::problem::function::Function;

/// What the compiler calls the glue in its log.
pub const FILE: &str = "banrye-glue";

pub fn c_signature(function: &Function) -> String {
    let parameters = parameters(function, |name, shape| match shape.depth {
        1 => format!("int {name}[], size_t {name}_len"),
        _ => format!("int** {name}, size_t {name}_rows, size_t {name}_cols"),
    });
    format!("int {}({parameters})", function.name.as_str())
}

pub fn cpp_signature(function: &Function) -> String {
    let parameters = parameters(function, |name, shape| match shape.depth {
        1 => format!("vector<int> {name}"),
        _ => format!("vector<vector<int>> {name}"),
    });
    format!("int {}({parameters})", function.name.as_str())
}

/// The statements that read the arguments, and the arguments.
#[derive(Default)]
struct Call {
    reading: String,
    arguments: Vec<String>,
}

/// None if the file has no function that the site could call.
pub fn for_function(context: &mut BuildContext) -> Option<String> {
    let (code, function) = (context.code, context.function?);
    let is_cpp = context.language == Language::Cpp;
    let fitting = code.definitions(function.name.as_str()).into_iter().filter_map(|found| {
        let vectors = with_vectors(code, &found, function).filter(|_| is_cpp);
        Some((found.name, vectors.or_else(|| with_pointers(code, &found, function))?))
    });
    let mut fitting: Vec<_> = fitting.collect();
    let (name, call) = fitting.pop()?;
    if !fitting.is_empty() {
        context.warn("source-last-definition", name);
    }
    for (earlier, _) in
        fitting.iter().filter(|(other, _)| code.enclosing(*other) == code.enclosing(name))
    {
        context.set_aside(*earlier);
    }
    set_main_aside(context);

    let value =
        format!("{}{}({})", owner(code, name), function.name.as_str(), call.arguments.join(", "));
    Some(format!(
        "\n\n#line 1 \"{FILE}\"\n#include \"call.h\"\nvoid banrye_call(void) {{\n{}{}\n}}\n",
        call.reading,
        reply(code, name, &value),
    ))
}

fn with_vectors(code: &Code, found: &Definition, function: &Function) -> Option<Call> {
    let mut call = Call::default();
    if found.parameters.len() != function.parameters.len() {
        return None;
    }
    for (parameter, (name, shape)) in found.parameters.iter().zip(&function.parameters) {
        let kind = code
            .texts(parameter.start..parameter.end - 1)
            .filter(|text| !matches!(*text, "const" | "&"));
        let kind: Vec<_> = kind.collect();
        let vectors = kind.iter().filter(|&&text| text == "vector").count();
        let is_aliased = kind.iter().any(|text| is_alias(code, text));
        if is_pointer(code, parameter)
            || !is_aliased && vectors != if shape.depth == 2 { 2 } else { 1 }
        {
            return None;
        }
        let (kind, name) = (kind.join(" ").replace(": :", "::"), format!("banrye_{name}"));
        let fill =
            |list: &str| format!("for (auto&& banrye_item : {list}) banrye_item = banrye_next();");
        call.reading += &format!("{kind} {name}(banrye_next());\n");
        call.reading += &match shape.depth {
            1 => fill(&name),
            _ => format!(
                "for (auto& banrye_row : {name}) {{ banrye_row.resize(banrye_next()); {} }}",
                fill("banrye_row")
            ),
        };
        call.arguments.push(name);
    }
    Some(call)
}

/// Whether the file makes a name, such as `vi`, stand for another type.
fn is_alias(code: &Code, name: &str) -> bool {
    let typedef = |start: usize| (start..code.tokens.len()).find(|&at| code.at(at) == ";");
    code.has(&["using", name, "="])
        || code.has(&["define", name])
        || code.find(&["typedef"]).filter_map(typedef).any(|end| code.before(end, 1) == name)
}

fn is_pointer(code: &Code, parameter: &Range<usize>) -> bool {
    code.texts(parameter.clone()).any(|text| matches!(text, "*" | "["))
}

/// Each array comes with its sizes, and is allocated exactly, so that a sanitizer sees its end.
fn with_pointers(code: &Code, found: &Definition, function: &Function) -> Option<Call> {
    let mut call = Call::default();
    let mut pointers = Vec::new();
    let list = |list: &str, length: &str| {
        format!(
            "{length} = banrye_next(); {list} = (int*)banrye_allocate({length}, sizeof(int));\n\
             for (long banrye_i = 0; banrye_i < {length}; banrye_i++) {list}[banrye_i] = banrye_next();\n"
        )
    };
    for (name, shape) in &function.parameters {
        let [name, rows, length] =
            ["", "_rows", "_length"].map(|end| format!("banrye_{name}{end}"));
        call.reading += &format!("long {length} = 0;\n");
        if shape.depth == 1 {
            call.reading += &format!("int* {name};\n{}", list(&name, &length));
            call.arguments.extend([name, length]);
            pointers.extend([true, false]);
        } else {
            call.reading += &format!(
                "long {rows} = banrye_next(); int** {name} = (int**)banrye_allocate({rows}, sizeof(int*));\n\
                 for (long banrye_r = 0; banrye_r < {rows}; banrye_r++) {{ {} }}\n",
                list(&format!("{name}[banrye_r]"), &length),
            );
            call.arguments.extend([name, rows, length]);
            pointers.extend([true, false, false]);
        }
    }
    // `int board[][31]` is no array of pointers.
    let is_flat = |parameter: &Range<usize>| {
        code.texts(parameter.clone()).filter(|&text| text == "[").count() > 1
    };
    let declared = found.parameters.iter().map(|parameter| is_pointer(code, parameter));
    (declared.eq(pointers) && !found.parameters.iter().any(is_flat)).then_some(call)
}

/// What goes before the function's name: an object of its class, or its namespace.
fn owner(code: &Code, name: usize) -> String {
    let Some(brace) = code.enclosing(name) else { return String::new() };
    match code.before(brace, 2) {
        "class" | "struct" => format!("(new {}())->", code.before(brace, 1)),
        "namespace" => format!("{}::", code.before(brace, 1)),
        _ => String::new(),
    }
}

/// The statements that make the call and say its value.
fn reply(code: &Code, name: usize, value: &str) -> String {
    let line = code.line(name.saturating_sub(1));
    let kind = (0..name)
        .rev()
        .take_while(|&at| code.line(at) == line && !matches!(code.at(at), ";" | "}"));
    let kind: Vec<_> = kind.map(|at| code.at(at)).collect();
    let has = |words: &[&str]| kind.iter().any(|text| words.contains(text));
    let (result, say) = if has(&["*"]) {
        (format!("{value};"), r#"banrye_say("(pointer)");"#)
    } else if has(&["void"]) {
        (format!("{value};"), r#"banrye_say("void");"#)
    } else if has(&["vector", "deque", "list"]) {
        let say = r#"const char* banrye_gap = ""; banrye_say("[");
            for (auto banrye_item : banrye_value) {
                banrye_say(banrye_gap); banrye_say_number(banrye_item); banrye_gap = ", ";
            }
            banrye_say("]");"#;
        (format!("auto banrye_value = {value};"), say)
    } else if has(&["string"]) {
        let say = r#"banrye_say("\""); banrye_say(banrye_value.c_str()); banrye_say("\"");"#;
        (format!("auto banrye_value = {value};"), say)
    } else {
        ("double banrye_value = ".to_owned() + value + ";", "banrye_say_number(banrye_value);")
    };
    format!("{result}\nbanrye_say(\"value \");\n{say}")
}

/// The runner brings its own `main`.
fn set_main_aside(context: &mut BuildContext) {
    let code = context.code;
    for main in code.find(&["main", "("]) {
        let is_typed = main > 0 && code.tokens[main - 1].kind == Kind::Word;
        let is_untyped = code.tokens[main].depth == 0 && !is_typed;
        context.replace(main, if is_untyped { "int learner_main" } else { "learner_main" });
    }
    if let Some(main) = code.definitions("main").last() {
        context.warn("source-own-main", main.name);
    }
}
