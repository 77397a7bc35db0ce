//! Finds where a Java program starts, and lets it compile under any file name.

use std::ops::Range;

use super::super::BuildContext;
use super::super::source::{Code, Definition, Edits, Kind};
use crate::message::msg;
use crate::problem::function::{Function, Type};

const DECLARERS: &[&str] = &["class", "interface", "enum", "record"];

pub struct EntryPoint {
    /// As a class loader names it: `package.Outer$Inner`.
    pub class: String,
    pub is_function: bool,
}

pub fn adapt(context: &mut BuildContext) -> Option<EntryPoint> {
    let code = context.code;
    unpublish(code, 0..code.tokens.len(), &mut context.edits);
    drop_unused_imports(context);
    let package = package(context);
    let functions = context.function.map(|function| functions(code, function)).unwrap_or_default();
    let is_function = !functions.is_empty();
    let (methods, expected) =
        if is_function { (functions, "Solution") } else { (mains(code), "Main") };
    // The site calls the class that it asks for. Among others, the last counts.
    let owned = methods.iter().filter_map(|method| Some((method.name, owners(code, method.name)?)));
    let owned: Vec<_> = owned.collect();
    let is_expected = |owners: &[usize]| matches!(owners, [only] if code.at(*only) == expected);
    let is_public = |owners: &[usize]| {
        owners.first().is_some_and(|&top| !is_function && code.before(top, 2) == "public")
    };
    let (method, classes) =
        owned.iter().max_by_key(|(_, owners)| (is_expected(owners), is_public(owners)))?;
    if owned.len() > 1 && is_function {
        context.warn("source-last-definition", *method);
    }
    for (other, others) in owned.iter().filter(|(other, _)| other != method) {
        if others == classes && is_function {
            context.set_aside(*other);
        } else if let ([theirs], [ours]) = (&others[..], &classes[..])
            && theirs != ours
            && code.at(*theirs) == code.at(*ours)
        {
            let body = *theirs..code.closing(body_of(code, *theirs));
            body.filter(|&at| code.at(at) == code.at(*ours))
                .for_each(|at| context.replace(at, format!("{}_{theirs}", code.at(at))));
        }
    }
    // Since Java 21, methods may stand in no class, and then take the file's name.
    let names: Vec<_> = classes.iter().map(|&class| code.at(class)).collect();
    let class = if names.is_empty() { "learner".into() } else { names.join("$") };
    if !is_expected(classes) {
        context.warnings.push(msg!(
            "source-class-name",
            name = names.join("."),
            expected = expected
        ));
    }
    Some(EntryPoint { class: package + &class, is_function })
}

/// A public class would have to be named as its file.
fn unpublish(code: &Code, tokens: Range<usize>, edits: &mut Edits) {
    for at in tokens.filter(|&at| code.at(at) == "public" && code.tokens[at].depth == 0) {
        edits.replace(code.span(at..at + 1), "      ");
    }
}

/// The statement that starts at this token, with its semicolon.
fn statement(code: &Code, start: usize) -> Range<usize> {
    let end = (start..code.tokens.len()).find(|&at| code.at(at) == ";").unwrap_or(start);
    start..end + 1
}

/// The package's name and a dot, or nothing.
fn package(context: &mut BuildContext) -> String {
    let code = context.code;
    if code.at(0) != "package" {
        return String::new();
    }
    context.warn("source-package", 0);
    let line = statement(code, 0);
    // A JVM refuses to load classes into its own packages.
    if code.at(1) == "java" {
        context.edits.replace(code.span(line), "");
        return String::new();
    }
    code.texts(1..line.end - 1).chain(["."]).collect()
}

/// An editor's leftover import of another practice file or a library would not compile here.
fn drop_unused_imports(context: &mut BuildContext) {
    let code = context.code;
    for import in code.find(&["import"]) {
        let line = statement(code, import);
        let (root, name) = (code.at(import + 1), code.before(line.end, 2));
        let is_foreign = !matches!(root, "java" | "javax" | "static") && code.at(import + 2) == ".";
        if is_foreign
            && name != "*"
            && code.find(&[name]).count() == 1
            && code.line(line.end - 1) == code.line(import)
        {
            context.warn("source-unused-import", line.end - 2);
            context.edits.replace(code.span(line), "");
        }
    }
}

fn functions(code: &Code, function: &Function) -> Vec<Definition> {
    let fits = |(parameter, (_, shape)): (&Range<usize>, &(String, Type))| {
        let count = |wanted| code.texts(parameter.clone()).filter(|&text| text == wanted).count();
        count("int") == 1 && count("[") == if shape.depth == 2 { 2 } else { 1 }
    };
    let mut found = code.definitions(function.name.as_str());
    found.retain(|found| {
        found.parameters.len() == function.parameters.len()
            && found.parameters.iter().zip(&function.parameters).all(fits)
    });
    found
}

fn mains(code: &Code) -> Vec<Definition> {
    let mut found = code.definitions("main");
    found.retain(|main| match &main.parameters[..] {
        [] => true,
        [only] => code.texts(only.clone()).any(|text| text == "String"),
        _ => false,
    });
    found
}

/// The names of the classes around a method, the outermost first. None within another method.
fn owners(code: &Code, method: usize) -> Option<Vec<usize>> {
    let mut owners = Vec::new();
    let mut inner = method;
    while let Some(brace) = code.enclosing(inner) {
        let header = (0..brace).rev().take_while(|&at| !matches!(code.at(at), ";" | "{" | "}"));
        owners.insert(0, header.filter(|&at| is_class_name(code, at)).last()?);
        inner = brace;
    }
    Some(owners)
}

fn is_class_name(code: &Code, at: usize) -> bool {
    DECLARERS.contains(&code.before(at, 1)) && code.tokens[at].kind == Kind::Word
}

/// The brace that opens a class.
fn body_of(code: &Code, name: usize) -> usize {
    (name..code.tokens.len()).find(|&at| code.at(at) == "{").unwrap_or(name)
}

/// A file cut down to its package, its imports and one top-level class, if it declares that.
pub fn only_class(code: &Code, class: &str) -> Option<String> {
    let is_declared = |&at: &usize| is_class_name(code, at) && code.tokens[at].depth == 0;
    let name = code.find(&[class]).find(is_declared)?;
    let start = (0..name).rfind(|&at| matches!(code.at(at), ";" | "}")).map_or(0, |at| at + 1);
    let preamble = (0..start).filter(|&at| matches!(code.at(at), "package" | "import"));
    let parts = preamble.map(|at| statement(code, at));
    let parts = parts.chain(std::iter::once(start..code.closing(body_of(code, name)) + 1));
    let mut edits = Edits::default();
    unpublish(code, start..name, &mut edits);
    let text = edits.apply(code.text);
    Some(parts.map(|tokens| &text[code.span(tokens)]).collect::<Vec<_>>().join("\n"))
}
