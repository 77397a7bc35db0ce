//! LeetCode's way to write a function: a method of `class Solution`, with any name and no imports.

use itertools::Itertools;

use super::Language;
use super::source::{Node, Tree, names_in};
use crate::message::{Message, msg};
use crate::problem::{Declared, Function};

const CLASSES: &[&str] =
    &["class_definition", "class_declaration", "class_specifier", "struct_specifier"];

impl Language {
    /// The problem's function under its name in this file. None unless the file is written so.
    pub(super) fn leetcode_method(
        self,
        tree: &Tree,
        function: &Function,
    ) -> Result<Option<Function>, Message> {
        // Programmers supplies nothing.
        if function.name == "solution" || self.spec().signature.is_none() {
            return Ok(None);
        }
        let wanted = function.parameters.iter().map(|(name, _)| name.as_str()).collect_vec();
        let Some(method) = self.method(tree, &function.name, &wanted)? else { return Ok(None) };
        Ok(Some(Function { name: method.name, ..function.clone() }))
    }

    /// The method that LeetCode would call with arguments of these names.
    pub fn leetcode_declaration(
        self,
        text: &str,
        names: &[&str],
    ) -> Result<Option<Declared>, Message> {
        self.method(&self.parse(text), Function::ANY_METHOD, names)
    }

    fn method(
        self,
        tree: &Tree,
        name: &str,
        parameters: &[&str],
    ) -> Result<Option<Declared>, Message> {
        let class = tree.all(CLASSES).filter(|class| class.field_text("name") == "Solution").last();
        let is_any = name == Function::ANY_METHOD;
        // In JavaScript it stands in no class.
        let Some(within) = class.or(is_any.then(|| tree.root())) else { return Ok(None) };
        let all = self.definitions(within).collect_vec();
        let is_helper = |method: &Declared| {
            let mut others = all.iter().filter(|(_, other)| other.name != method.name);
            others.any(|(node, _)| node.walk().any(|word| word.text() == method.name))
        };
        let has_other_names =
            |method: &Declared| method.parameters.iter().map(|(name, _)| name).ne(parameters);
        let fitting = all.iter().filter(|(_, method)| {
            method.parameters.len() == parameters.len() && (is_any || method.name == name)
        });
        let Some((node, method)) =
            fitting.min_by_key(|(_, method)| (has_other_names(method), is_helper(method)))
        else {
            return Ok(None);
        };
        if takes_nodes(*node, method, tree) {
            return Err(msg!("run-no-nodes"));
        }
        if !returns_value(*node) {
            return Err(msg!("run-no-result", name = &method.name));
        }
        Ok(Some(method.clone()))
    }
}

/// Where no types are declared, the site's starter code names them in a comment.
fn takes_nodes(node: Node, method: &Declared, tree: &Tree) -> bool {
    let has_unknown_type =
        method.returns.is_none() || method.parameters.iter().any(|(_, kind)| kind.is_none());
    let parameters = node.field("parameters").map_or("", Node::text);
    let is_own = |name: &str| tree.root().walk().any(|node| node.field_text("name") == name);
    let is_meant = |name: &&str| {
        names_in(parameters).contains(name) || names_in(tree.text).contains(name) && !is_own(name)
    };
    has_unknown_type && ["ListNode", "TreeNode"].iter().any(is_meant)
}

fn returns_value(method: Node) -> bool {
    let has_block = method
        .field("body")
        .is_some_and(|body| body.kind().contains("block") || body.kind().contains("statement"));
    let is_inner = |node: Node| {
        node != method && node.field("parameters").is_some() && node.field("body").is_some()
    };
    let mut returns =
        method.walk_into(|node| !is_inner(node)).filter(|node| node.kind() == "return_statement");
    !has_block || returns.any(|statement| !statement.children().is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Lang;

    #[test]
    #[rustfmt::skip]
    fn the_method_is_the_one_that_the_site_would_call() {
        for (language, text, expected) in [
            (Language::Python, "class Solution:\n def go(self, nums): return 1\n def rob(self, nums): return self.go(nums)", "rob"),
            (Language::Java, "class A { int f(int[] nums) { return 1; } } class Solution { int g(int x) { return 0; } int rob(int[] nums) { return 1; } }", "rob"),
            (Language::Java, "class Solution { int firstNode(int[] nums) { return 1; } }", "firstNode"),
            (Language::Cpp, "class Solution { public: int rob(vector<int>& a) { return 1; } };", "rob"),
            (Language::JavaScript, "var rob = function(nums) { return f(nums) }; const f = nums => 1", "rob"),
            (Language::Python, "class Solution:\n def rob(self, nums: Optional[TreeNode]) -> int: return 1", "not supported"),
            (Language::JavaScript, "/** @param {ListNode} nums */ var rob = function(nums) { return new ListNode() }", "not supported"),
            (Language::Java, "class Solution { void move(int[] nums) { return; } }", "returns nothing"),
            (Language::Python, "class Solution:\n def move(self, nums):\n  def f(x): return x\n  nums.sort(key=f)", "returns nothing"),
        ] {
            let found = match language.leetcode_declaration(text, &["nums"]) {
                Ok(method) => method.unwrap().name,
                Err(refusal) => refusal.render(Lang::En),
            };
            assert!(found.contains(expected), "{text}: {found}");
        }
    }
}
