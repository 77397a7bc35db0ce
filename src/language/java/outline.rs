//! Finds where a Java program starts, and lets it compile under any file name.

use itertools::Itertools;

use super::super::BuildContext;
use super::super::source::{Edits, Node, Tree};
use crate::message::msg;
use crate::problem::{Scalar, Type};

const CLASSES: &[&str] =
    &["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"];
const STRINGS: Type = Type { scalar: Scalar::String, depth: 1 };

pub struct EntryPoint {
    /// As a class loader names it: `package.Outer$Inner`.
    pub class: String,
    pub is_function: bool,
}

/// A method, and the classes around it, the outermost first.
type Method<'a> = (Node<'a>, Vec<Node<'a>>);

pub fn adapt(context: &mut BuildContext) -> Option<EntryPoint> {
    let tree = context.tree;
    unpublish(tree, &mut context.edits);
    drop_unused_imports(context);
    let package = package(context);
    if context.is_leetcode {
        add_leetcode_imports(context);
    }
    let mut found = context.function.map_or_else(Vec::new, |function| {
        let types = function.parameters.iter().map(|(_, kind)| *kind).collect_vec();
        methods(tree, &function.name, &types, context.is_leetcode)
    });
    let is_function = !found.is_empty();
    if !is_function {
        found =
            [methods(tree, "main", &[], false), methods(tree, "main", &[STRINGS], false)].concat();
    }
    // The site calls the class that it asks for. Among others, the last counts.
    let expected = if is_function { "Solution" } else { "Main" };
    let is_public = |class: &Node| !is_function && has_modifier(*class, "public");
    let chosen = found.iter().max_by_key(|(_, classes)| {
        (names(classes) == [expected], classes.first().is_some_and(is_public))
    })?;
    set_others_aside(context, chosen, &found, is_function);
    let (method, classes) = chosen;
    let is_inherited = classes.last().is_some_and(|owner| extends(tree, expected, *owner));
    let names = if is_inherited { vec![expected] } else { names(classes) };
    if names.is_empty() {
        context.warnings.push(msg!("source-no-class", expected));
    } else if names != [expected] {
        let name = names.join(".");
        context.warnings.push(msg!("source-class-name", name, expected));
    }
    if !is_function && !is_usual_main(*method, classes.last()) {
        context.warnings.push(msg!("source-odd-main", line = method.line()));
    }
    // Since Java 21, methods may stand in no class, and then take the file's name.
    let class = if names.is_empty() { "learner".into() } else { names.join("$") };
    Some(EntryPoint { class: package + &class, is_function })
}

fn names<'a>(classes: &[Node<'a>]) -> Vec<&'a str> {
    classes.iter().map(|class| class.field_text("name")).collect()
}

/// Whether the top-level class of this name extends or implements `parent`.
fn extends(tree: &Tree, name: &str, parent: Node) -> bool {
    let class = tree.root().children().into_iter().find(|class| class.field_text("name") == name);
    let parents = ["superclass", "interfaces"].into_iter().filter_map(|field| class?.field(field));
    parents.flat_map(Node::walk).any(|node| node.text() == parent.field_text("name"))
}

/// Whether a Java before 25 can start it.
fn is_usual_main(main: Node, owner: Option<&Node>) -> bool {
    (has_modifier(main, "public")
        || owner.is_some_and(|owner| owner.kind() == "interface_declaration"))
        && has_modifier(main, "static")
        && main.field_text("type") == "void"
        && !parameters(main).is_empty()
}

fn has_modifier(declaration: Node, word: &str) -> bool {
    declaration
        .children()
        .first()
        .is_some_and(|first| first.kind() == "modifiers" && first.all(&[word]).count() > 0)
}

/// The methods of this name that take these types. Those within another method are left out.
fn methods<'a>(tree: &'a Tree, name: &str, types: &[Type], is_leetcode: bool) -> Vec<Method<'a>> {
    let is_hidden = |node: Node| matches!(node.kind(), "block" | "object_creation_expression");
    let all = tree.root().walk_into(|node| !is_hidden(node)).filter(|node| {
        node.kind() == "method_declaration"
            && node.field_text("name") == name
            && node.field("body").is_some()
    });
    let fits = |method: &Node| {
        let parameters = parameters(*method);
        let spare = parameters.get(types.len()..).map(|spare| spare.concat());
        let takes = |(declared, kind): (&String, &Type)| {
            takes(*method, declared, *kind) || is_leetcode && is_convertible(declared, *kind)
        };
        spare.is_some_and(|spare| {
            spare.is_empty() || spare.trim_start_matches(char::is_alphanumeric) == "..."
        }) && parameters.iter().zip(types).all(takes)
    };
    let with_classes = |method: Node<'a>| {
        let mut classes = method.ancestors().filter(|node| node.is_any(CLASSES)).collect_vec();
        classes.reverse();
        (method, classes)
    };
    all.filter(fits).map(with_classes).collect()
}

/// The type of each, with no spaces or package: `int[][]`, `String...`.
fn parameters(method: Node) -> Vec<String> {
    let is_type = |node: &Node| {
        matches!(
            node.kind(),
            "integral_type"
                | "floating_point_type"
                | "boolean_type"
                | "type_identifier"
                | "["
                | "]"
                | "<"
                | "..."
        )
    };
    let all = method.field("parameters").map(Node::children).unwrap_or_default();
    let kind = |one: Node| {
        one.walk().filter(is_type).map(Node::text).collect::<String>().replace("javalang", "")
    };
    all.into_iter().map(kind).collect()
}

/// The site's name for a type, and then the others that one such value may be passed as.
pub fn takers(scalar: Scalar) -> &'static [&'static str] {
    match scalar {
        Scalar::Int => &["int", "Integer", "long", "float", "double"],
        Scalar::Long => &["long", "Long", "float", "double"],
        Scalar::Double => &["double", "Double"],
        Scalar::Bool => &["boolean", "Boolean"],
        Scalar::String => &["String", "CharSequence"],
    }
}

fn takes(method: Node, declared: &str, kind: Type) -> bool {
    let (takers, item) = (takers(kind.scalar), declared.trim_end_matches(['[', ']', '.']));
    let variables = method.field("type_parameters").into_iter().flat_map(Node::walk);
    variables.map(Node::text).chain(["Object"]).any(|any| any == item)
        || kind.depth == 0 && takers.contains(&declared)
        || declared.replace("...", "[]") == takers[0].to_owned() + &"[]".repeat(kind.depth.into())
}

/// LeetCode also declares lists and characters, and examples do not show that a number is a `long`.
fn is_convertible(declared: &str, kind: Type) -> bool {
    let item = declared.rsplit('<').next().unwrap_or(declared).trim_end_matches(['[', ']']);
    let is_letter = kind.scalar == Scalar::String && matches!(item, "char" | "Character");
    declared.matches(['<', '[']).count() == usize::from(kind.depth)
        && (is_letter || takers(kind.scalar).contains(&item))
}

fn add_leetcode_imports(context: &mut BuildContext) {
    let packages = ["util", "util.function", "util.stream", "math"];
    let imports = packages.map(|name| format!("import java.{name}.*; ")).concat();
    let start = context.tree.all(&["package_declaration"]).next().map_or(0, |line| line.span().end);
    context.edits.insert(start, imports);
}

/// Renames the methods and the classes that repeat the chosen one's name, which would not compile.
fn set_others_aside(
    context: &mut BuildContext,
    (method, classes): &Method,
    all: &[Method],
    is_function: bool,
) {
    let is_overload =
        |(other, around): &&Method| around == classes && parameters(*other) != parameters(*method);
    let others = all.iter().filter(|other| other.0 != *method && !is_overload(other)).collect_vec();
    if is_function && !others.is_empty() {
        let name = method.field("name").unwrap_or(*method);
        context.warnings.push(msg!(
            "source-last-definition",
            line = name.line(),
            name = name.text()
        ));
    }
    for (other, around) in others {
        let renamed: Vec<_> = match (&around[..], &classes[..]) {
            _ if around == classes => {
                other.field("name").filter(|_| is_function).into_iter().collect()
            }
            ([theirs], [_]) if names(around) == names(classes) => {
                theirs.walk().filter(|node| node.text() == theirs.field_text("name")).collect()
            }
            _ => continue,
        };
        let unique = if around == classes { other } else { &around[0] }.span().start;
        renamed.iter().for_each(|name| {
            context.edits.replace(name.span(), format!("{}_{unique}", name.text()))
        });
    }
}

/// A public class would have to be named as its file. Counting braces works on any syntax.
fn unpublish(tree: &Tree, edits: &mut Edits) {
    let mut depth = 0;
    for token in tree.all(&["{", "}", "public"]) {
        match token.text() {
            "{" => depth += 1,
            "}" => depth -= 1,
            "public" if depth == 0 => edits.replace(token.span(), "      "),
            _ => {}
        }
    }
}

/// The package's name and a dot, or nothing.
fn package(context: &mut BuildContext) -> String {
    let Some(line) = context.tree.all(&["package_declaration"]).next() else {
        return String::new();
    };
    context.warnings.push(msg!("source-package", line = line.line()));
    let name: String = line.all(&["identifier"]).flat_map(|part| [part.text(), "."]).collect();
    // A JVM refuses to load classes into its own packages.
    if name.starts_with("java.") {
        context.edits.replace(line.span(), "");
        return String::new();
    }
    name
}

/// An editor's leftover import of another practice file or a library would not compile here.
fn drop_unused_imports(context: &mut BuildContext) {
    let tree = context.tree;
    for import in tree.all(&["import_declaration"]).filter(|import| !import.has_error()) {
        let parts = import.all(&["static", "identifier", "*"]).map(Node::text).collect_vec();
        let [root, .., name] = parts[..] else { continue };
        let is_unused = || tree.root().walk().filter(|node| node.text() == name).count() == 1;
        if !matches!(root, "java" | "javax" | "static") && name != "*" && is_unused() {
            context.warnings.push(msg!("source-unused-import", line = import.line(), name));
            context.edits.replace(import.span(), "");
        }
    }
}

/// A file cut down to its package, its imports and one top-level class, if it declares that.
pub fn only_class(tree: &Tree, class: &str) -> Option<String> {
    let is_it = |node: &Node| node.is_any(CLASSES) && node.field_text("name") == class;
    let declaration = tree.root().children().into_iter().find(is_it)?;
    let mut edits = Edits::default();
    unpublish(tree, &mut edits);
    let text = edits.apply(tree.text);
    let parts = tree.all(&["package_declaration", "import_declaration"]).chain([declaration]);
    Some(parts.map(|part| &text[part.span()]).join("\n"))
}
