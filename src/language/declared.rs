//! The functions that a program declares, from which `banrye new` drafts a signature.

use itertools::Itertools;

use super::Language;
use super::source::{Node, Tree};
use crate::problem::{Declared, Scalar, Type};

const FUNCTIONS: &[&str] = &[
    "function_definition",
    "method_declaration",
    "function_declaration",
    "arrow_function",
    "function_expression",
];

impl Language {
    /// Those with parameters, the likeliest to be the site's first.
    pub fn functions(self, text: &str) -> Vec<Declared> {
        if self.spec().signature.is_none() {
            return Vec::new();
        }
        let tree = Tree::parse(text, self.spec().grammar);
        let mut found = self.definitions(tree.root()).map(|(_, declared)| declared).collect_vec();
        found.reverse();
        found.sort_by_key(|function| function.name != "solution");
        found
    }

    /// The outermost functions with parameters, in the file's order.
    pub(super) fn definitions(
        self,
        within: Node<'_>,
    ) -> impl Iterator<Item = (Node<'_>, Declared)> {
        let outermost = within.walk_into(|node| !node.is_any(FUNCTIONS));
        outermost
            .filter(|node| node.is_any(FUNCTIONS))
            .filter_map(move |node| Some((node, self.declared(node)?)))
            .filter(|(_, function)| !function.parameters.is_empty() && function.name != "main")
    }

    /// Whether it seems to read its input itself.
    pub fn mentions_stdin(self, text: &str) -> bool {
        let tree = Tree::parse(text, self.spec().grammar);
        let is_read =
            |call: Node| ["input(", "open(0"].iter().any(|start| call.text().starts_with(start));
        tree.word(&["stdin", "cin", "scanf", "getchar", "gets", "readFileSync", "fileinput"])
            .is_some()
            || tree.word(self.spec().input_words).is_some()
            || tree.all(&["call"]).any(is_read)
            || tree.all(&["field_access"]).any(|field| field.text() == "System.in")
    }

    fn declared(self, node: Node) -> Option<Declared> {
        let (name, list, returns) = match self {
            Self::C | Self::Cpp => {
                let declarator = node.field("declarator")?.all(&["function_declarator"]).next()?;
                let before = &node.text()[..declarator.span().start - node.span().start];
                (declarator.field_text("declarator"), declarator.field("parameters")?, before)
            }
            _ => {
                // JavaScript may assign a function to its name.
                let name = node.field("name").or_else(|| node.parent()?.field("name"))?;
                let returns =
                    node.field("type").or(node.field("return_type")).map_or("", Node::text);
                (name.text(), node.field("parameters").or(node.field("parameter"))?, returns)
            }
        };
        let all = if list.is_token() { vec![list] } else { list.children() };
        // C passes an array's lengths beside it, and a call leaves out what has a default.
        let is_given = |parameter: &Node| {
            !["default", "optional", "assignment"]
                .iter()
                .any(|kind| parameter.kind().contains(kind))
                && parameter.text() != "self"
                && (self != Self::C || !parameter.text().contains("size_t"))
        };
        let parameters = all.into_iter().filter(is_given).filter_map(|parameter| {
            let name =
                parameter.field("declarator").unwrap_or(parameter).all(&["identifier"]).next()?;
            let (start, text) = (parameter.span().start, parameter.text());
            let kind =
                [&text[..name.span().start - start], &text[name.span().end - start..]].join(" ");
            Some((name.text().to_owned(), type_in(&kind)))
        });
        Some(Declared {
            name: name.into(),
            parameters: parameters.collect(),
            returns: type_in(returns),
        })
    }
}

/// The type that a declaration spells, in any of the languages.
fn type_in(text: &str) -> Option<Type> {
    let words = text.split(|c: char| !c.is_alphanumeric()).map(str::to_lowercase).collect_vec();
    let count = |names: &[&str]| words.iter().filter(|word| names.contains(&word.as_str())).count();
    let scalars: [(Scalar, &[&str]); 5] = [
        (Scalar::String, &["string", "str", "char"]),
        (Scalar::Double, &["double", "float"]),
        (Scalar::Long, &["long", "ll", "int64"]),
        (Scalar::Bool, &["bool", "boolean"]),
        (Scalar::Int, &["int", "integer"]),
    ];
    let (scalar, _) = scalars.into_iter().find(|(_, names)| count(names) > 0)?;
    let depth = match count(&["vector", "list", "arraylist"]) {
        0 => text.matches(['[', '*']).count().checked_sub(count(&["char"]))?,
        lists => lists,
    };
    (depth <= 2).then_some(Type { scalar, depth: depth as u8 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[rustfmt::skip]
    fn a_signature_is_read_in_each_language() {
        for (language, text, expected) in [
            (Language::C, "long long* solution(int** g, size_t g_rows, size_t g_cols, const char* w[], size_t w_len, const char* s) {}", "g: int[][], w: string[], s: string -> long[]"),
            (Language::Cpp, "int f(int a) {} string solution(const vector<vector<long long>>& g, bool on, int k = 0) {} int main() {}", "g: long[][], on: bool -> string"),
            (Language::Java, "class Solution { public double[] solution(String[][] rows, int a[]) {} int f(int x) {} }", "rows: string[][], a: int[] -> double[]"),
            (Language::Python, "def solution(n, g: List[List[int]], s: str) -> list[bool]:\n  def f(x): pass", "n: ?, g: int[][], s: string -> bool[]"),
            (Language::JavaScript, "const solution = (a, b) => a.map(x => x)", "a: ?, b: ? -> ?"),
            (Language::JavaScript, "const solution = s => s", "s: ? -> ?"),
        ] {
            let Declared { name, parameters, returns } = language.functions(text).remove(0);
            let spell = |kind: Option<Type>| kind.map_or("?".into(), |kind| kind.to_string());
            let parameters: Vec<_> = parameters.iter().map(|(name, kind)| format!("{name}: {}", spell(*kind))).collect();
            assert_eq!((&*name, &*format!("{} -> {}", parameters.join(", "), spell(returns))), ("solution", expected));
        }
    }
}
