//! What is known to leave the user's files alone, in each language.
//!
//! An edit may wake code that its author never meant to run. So where edited copies cannot be
//! confined, only a program that keeps to these lists is edited. They guard against accidents, and
//! not against malice: the program itself has already run with the user's rights.
//!
//! A method can do harm only on an object that can, and some import or name has to make that
//! object. So the lists hold modules, types and free functions, and no methods.

pub mod java;
pub mod javascript;
pub mod native;
pub mod python;
#[cfg(test)]
mod tests;

use super::Node;

/// The modes in which a file is only read.
const READING: &str = "r rt rb";

fn is_listed(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

/// The `b` of `a.b`, given the `a`.
fn member_of(object: Node<'_>) -> Option<&str> {
    let access = object.parent().filter(|parent| parent.field("object") == Some(object))?;
    let member = ["attribute", "property", "field", "name"].iter().find_map(|it| access.field(it));
    member.map(Node::text)
}

/// The arguments, if the name is what a call calls.
fn arguments_of(name: Node<'_>) -> Option<Vec<Node<'_>>> {
    let call = name.parent().filter(|parent| parent.field("function") == Some(name))?;
    Some(call.field("arguments")?.children())
}

/// What stands between a string's quotes.
fn string_value(node: Node<'_>) -> Option<&str> {
    node.is_string().then(|| node.text().trim_matches(['"', '\'']))
}

fn is_reading_mode(mode: Node) -> bool {
    string_value(mode).is_some_and(|mode| is_listed(READING, mode))
}
