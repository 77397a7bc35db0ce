//! A program's variables: where each can be named, and roughly what it holds.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::shapes::{self, Operation, binary, call, integer, is_text, member, unbracketed};
use super::{Code, DECLARATIONS, LISTS, extent, function_of, is_function};
use crate::language::Node;

/// What declares variables, with a type, in Java, C and C++.
const TYPED: &[&str] = &[
    "declaration",
    "enhanced_for_statement",
    "field_declaration",
    "for_range_loop",
    "formal_parameter",
    "local_variable_declaration",
    "parameter_declaration",
];
const WHOLE: &[&str] = &["int", "long", "long long", "ll", "short", "unsigned int", "size_t"];
/// Functions and fields that give a number.
const NUMERIC: &[&str] = &[
    "Number", "abs", "count", "first", "floor", "index", "indexOf", "int", "len", "length", "max",
    "min", "nextInt", "parseInt", "second", "size", "strlen", "sum",
];

/// Two variables of one shape may be mistaken for each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The type of its items; `int` where the program does not say.
    pub item: String,
    /// How many subscripts lead to an item.
    pub depth: usize,
}

#[derive(Debug)]
pub struct Variable<'a> {
    pub name: Node<'a>,
    pub shape: Shape,
    /// The statement, the field or the parameter.
    pub declaration: Node<'a>,
    scope: Range<usize>,
}

impl Variable<'_> {
    /// Its first value, where the declaration has one.
    pub fn value(&self) -> Option<Node<'_>> {
        let mut around = self.name.ancestors().take_while(|&it| it != self.declaration);
        around.find_map(|it| it.field("value"))
    }

    pub fn has_modifier(&self, words: &[&str]) -> bool {
        let before = self.declaration.walk().take_while(|&it| it != self.name);
        before.into_iter().any(|it| words.contains(&it.text()))
    }

    /// Whether this statement brings it in for those that follow.
    pub fn comes_from(&self, statement: Node) -> bool {
        self.declaration == statement && statement.is_any(DECLARATIONS)
    }

    /// Declared by a statement, and given no value there.
    pub fn is_blank_local(&self) -> bool {
        DECLARATIONS.contains(&self.declaration.kind())
            && self.value().is_none()
            && function_of(self.declaration).is_some()
    }
}

impl<'a> Code<'a> {
    /// The variable that a name stands for.
    pub fn variable(&self, name: Node) -> Option<&Variable<'a>> {
        let is_name = matches!(name.kind(), "identifier" | "type_identifier");
        let fits = |it: &&Variable| {
            it.name.text() == name.text()
                && (it.scope.contains(&name.span().start) || it.name == name)
        };
        self.variables.iter().filter(|it| is_name && fits(it)).min_by_key(|it| it.scope.len())
    }

    /// The variable, if this is a use of it: no declaration, field or function of that name.
    pub fn used(&self, name: Node) -> Option<&Variable<'a>> {
        let (variable, parent) = (self.variable(name)?, name.parent()?);
        let is_declared = variable.name == name && !self.dialect.declares_by_assigning;
        let is_label = parent.field("name") == Some(name)
            || member(parent).is_some_and(|(_, field)| field == name)
            || parent.kind().contains("parameters")
            || matches!(
                parent.kind(),
                "break_statement" | "continue_statement" | "labeled_statement"
            );
        (!is_declared && !is_label).then_some(variable)
    }

    /// Those that code at this place could name.
    pub fn visible(&self, at: Node) -> Vec<&Variable<'a>> {
        let start = at.span().start;
        let is_static = |it: &Node| {
            it.children().first().is_some_and(|first| {
                first.kind() == "modifiers" && first.all(&["static"]).count() > 0
            })
        };
        let (function, statics) = (function_of(at), at.ancestors().find(is_static));
        let can_reach = |it: &Variable| match it.declaration.kind() {
            _ if !self.dialect.has_declared_types => true,
            "field_declaration" if function.is_none() => {
                it.declaration.span().end <= start && is_static(&it.declaration)
            }
            "field_declaration" => {
                is_static(&it.declaration)
                    || statics.is_none_or(|node| node.span().contains(&it.name.span().start))
            }
            // A lambda may not capture it.
            _ => function_of(it.name).is_none_or(|owner| Some(owner) == function),
        };
        let mut all = self.variables.iter().filter(|it| it.scope.contains(&start)).collect_vec();
        let innermost = all.clone();
        all.retain(|it| {
            let hides = |other: &&Variable| {
                other.name.text() == it.name.text() && other.scope.len() < it.scope.len()
            };
            let is_declared_here = |other: &Variable| {
                other.name.text() == it.name.text()
                    && (other.name.span().start..other.scope.start).contains(&start)
            };
            !(self.dialect.has_declared_types && self.variables.iter().any(is_declared_here))
                && can_reach(it)
                && !innermost.iter().any(hides)
        });
        all
    }

    /// Whether assigning to the name there would mean the same variable.
    pub fn may_assign(&self, name: &str, at: Node) -> bool {
        let is_declared = |function: Node| {
            let statements = function.all(&["global_statement", "nonlocal_statement"]);
            statements.flat_map(Node::children).any(|it| it.text() == name)
        };
        function_of(at).is_some_and(is_declared)
            || self.visible(at).iter().filter(|it| it.name.text() == name).any(|it| {
                if self.dialect.declares_by_assigning {
                    function_of(it.name) == function_of(at)
                } else {
                    !it.has_modifier(&["const", "final"])
                }
            })
    }

    pub fn shape(&self, node: Node) -> Option<Shape> {
        let (root, depth) = shapes::root(unbracketed(node));
        let field = || {
            let name = member(root)?.1.text();
            self.variables.iter().find(|it| it.name.text() == name)
        };
        let Shape { item, depth: whole } = &self.variable(root).or_else(field)?.shape;
        Some(Shape { item: item.clone(), depth: whole.checked_sub(depth)? })
    }

    /// Whether one could add 1 to it.
    pub fn is_number(&self, node: Node) -> bool {
        let node = unbracketed(node);
        let name = call(node).map(|it| it.name).or(member(node).map(|(_, name)| name));
        match (binary(node), self.shape(node)) {
            (Some(Operation { left, operator, right }), _) => {
                ["+", "-", "*", "/", "//", "%"].contains(&operator)
                    && ![left, right].into_iter().any(|it| is_text(it) || it.is_any(LISTS))
                    && (operator != "+" || self.is_number(right) || self.is_number(left))
            }
            (_, Some(Shape { item, depth })) => {
                depth == 0 && ["int", "long", "double", "float"].contains(&item.as_str())
            }
            _ => {
                integer(node).is_some()
                    || name.is_some_and(|name| {
                        NUMERIC.contains(&name.text()) || !self.dialect.has_declared_types
                    })
                    || name.is_some_and(|name| self.returns_number(name.text()))
            }
        }
    }

    /// Whether the compiler would refuse the statement if this part of it had a wider type.
    pub fn must_stay_int(&self, node: Node) -> bool {
        let around = [node].into_iter().chain(node.ancestors());
        let mut around =
            around.take_while(|&it| it.kind() != "cast_expression" && !shapes::is_test(it));
        let is_int = |it: Node| self.shape(it).is_some_and(|shape| shape.item == "int");
        self.dialect.refuses_narrowing
            && around.any(|it| {
                shapes::is_index(it)
                    || it.kind() == "variable_declarator" && it.field("name").is_some_and(is_int)
                    || shapes::assignment(it).is_some_and(
                        |Operation { left: target, operator: sign, .. }| {
                            sign == "=" && is_int(target)
                        },
                    )
                    || it.kind() == "return_statement"
                        && function_of(it).is_some_and(|it| it.field_text("type") == "int")
            })
    }

    /// Whether it computes with fractions anywhere.
    pub fn has_fractions(&self) -> bool {
        self.dialect.has_declared_types
            && ["double", "float", "ceil", "round", "f\"", "f\\"]
                .iter()
                .any(|it| self.text.contains(it))
    }

    fn returns_number(&self, name: &str) -> bool {
        self.functions().any(|(own, it)| own == name && WHOLE.contains(&it.field_text("type")))
    }

    /// Each with its name.
    pub fn functions(&self) -> impl Iterator<Item = (&'a str, Node<'a>)> {
        let named = |function: Node<'a>| {
            let owner = function.field("declarator").or(function.field("name"));
            let owner = owner.or_else(|| function.parent()?.field("name"))?;
            Some((
                owner.all(&["identifier", "field_identifier"]).next().unwrap_or(owner).text(),
                function,
            ))
        };
        self.root.walk().filter(|&it| is_function(it)).filter_map(named)
    }
}

pub fn find<'a>(code: &Code<'a>) -> Vec<Variable<'a>> {
    let depths = depths_in_use(code.root);
    let by_use = |name: Node| {
        let depth = depths.get(name.text()).copied().unwrap_or(0);
        Shape {
            item: if code.dialect.has_declared_types && depth > 0 { "auto" } else { "int" }.into(),
            depth,
        }
    };
    let mut variables = Vec::<Variable>::new();
    for declaration in code.root.walk() {
        for name in declared(code, declaration) {
            let scope = scope(code, declaration, name);
            let shape = declared_shape(code, declaration, name).unwrap_or_else(|| by_use(name));
            if !variables.iter().any(|it| it.name.text() == name.text() && it.scope == scope) {
                variables.push(Variable { name, shape, declaration, scope });
            }
        }
    }
    variables
}

/// The names that a node brings in.
fn declared<'a>(code: &Code, node: Node<'a>) -> Vec<Node<'a>> {
    let holders = match node.kind() {
        kind if code.dialect.has_declared_types && TYPED.contains(&kind) => {
            let mut holders = node.children();
            holders.retain(|&it| ![node.field("type"), node.field("right")].contains(&Some(it)));
            holders.retain(|&it| ![node.field("value"), node.field("body")].contains(&Some(it)));
            // `vector<int> v(n);` reads as a function.
            let is_local = function_of(node).is_some();
            holders.retain(|it| it.kind() != "function_declarator" || is_local);
            holders
        }
        "inferred_parameters" => node.children(),
        _ if code.dialect.has_declared_types => Vec::new(),
        "assignment" | "for_statement" | "for_in_clause" | "for_in_statement" => {
            node.field("left").into_iter().collect()
        }
        "parameters" | "lambda_parameters" | "formal_parameters" => node.children(),
        "lexical_declaration" | "variable_declaration" => {
            let is_data = |it: &Node| it.field("value").is_none_or(|value| !is_function(value));
            node.children().into_iter().filter(is_data).collect()
        }
        _ => Vec::new(),
    };
    let (mut open, mut names) = (holders.into_iter().rev().collect_vec(), Vec::new());
    while let Some(holder) = open.pop() {
        let kind = holder.kind();
        if matches!(kind, "identifier" | "field_identifier") {
            names.push(holder);
        } else if let Some(inner) = holder.field("declarator").or(holder.field("name")) {
            if !kind.contains("annotation") && kind != "qualified_identifier" {
                open.push(inner);
            }
        } else if kind.ends_with("declarator") || kind.contains("pattern") {
            open.extend(holder.children().into_iter().rev());
        } else if kind == "typed_parameter" {
            open.extend(holder.children().first());
        }
    }
    // Under `global`, an assignment brings in nothing, unless no other code has the name.
    let is_foreign = |name: &Node| {
        function_of(node).is_some_and(|function| {
            let statements = function.all(&["global_statement", "nonlocal_statement"]);
            statements.flat_map(Node::children).any(|it| it.text() == name.text())
        })
    };
    names.retain(|name| !is_foreign(name) && name.text() != "_");
    names
}

fn scope(code: &Code, declaration: Node, name: Node) -> Range<usize> {
    let parent = declaration.parent().unwrap_or(code.root);
    let function = function_of(declaration).unwrap_or(code.root);
    match declaration.kind() {
        "for_in_clause" | "field_declaration" => parent.span(),
        _ if code.dialect.declares_by_assigning => function.span(),
        "enhanced_for_statement" | "for_range_loop" | "for_in_statement" => {
            declaration.field("body").unwrap_or(declaration).span()
        }
        kind if kind.contains("parameter") => {
            let mut owners = declaration.ancestors().take(3);
            owners.find_map(|it| it.field("body")).map_or(0..0, Node::span)
        }
        _ if !code.dialect.has_declared_types => parent.span(),
        _ => {
            let own = name.ancestors().take_while(|&it| it != declaration).last();
            extent(own.unwrap_or(name)).end..parent.span().end
        }
    }
}

fn declared_shape(code: &Code, declaration: Node, name: Node) -> Option<Shape> {
    let written = declaration.field("type").filter(|_| code.dialect.has_declared_types)?.text();
    let mut item = written.replace("std::", "");
    let around = name.ancestors().take_while(|&it| it != declaration).collect_vec();
    let is_level = |it: &&Node| matches!(it.kind(), "array_declarator" | "pointer_declarator");
    let after = around.first().unwrap_or(&declaration).field_text("dimensions");
    let levels = ["vector<", "["].map(|sign| item.matches(sign).count());
    let depth = around.iter().filter(is_level).count() + after.matches('[').count();
    item = item.replace("vector<", "").replace(['[', ']'], "");
    let item = (0..levels[0]).fold(item.trim(), |it, _| it.strip_suffix('>').unwrap_or(it).trim());
    let item = match item {
        "auto" | "var" => return None,
        _ if !code.dialect.refuses_narrowing && WHOLE.contains(&item) => "int",
        _ => item,
    };
    Some(Shape { item: item.to_owned(), depth: depth + levels[0] + levels[1] })
}

/// For each name, how deep the program looks into it.
fn depths_in_use(root: Node<'_>) -> FxHashMap<&str, usize> {
    let mut depths = FxHashMap::default();
    for node in root.walk() {
        let measured = call(node).filter(|it| it.name.text() == "len");
        let opened = (member(node).map(|(owner, _)| owner))
            .or(measured.and_then(|it| it.arguments.first().copied()))
            .or(node.field("right").filter(|_| node.kind().starts_with("for_")));
        let (name, depth) = shapes::root(opened.unwrap_or(node));
        let depth = if opened.is_some() { depth.max(1) } else { depth };
        if name.kind() == "identifier" {
            let most = depths.entry(name.text()).or_insert(0);
            *most = depth.max(*most);
        }
    }
    depths
}
