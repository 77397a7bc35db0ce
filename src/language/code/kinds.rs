//! What the five grammars call the same things.

use crate::language::Node;

pub const BLOCKS: &[&str] = &[
    "block",
    "case_statement",
    "compound_statement",
    "constructor_body",
    "module",
    "statement_block",
    "switch_block_statement_group",
    "switch_case",
    "switch_default",
];
pub const DECLARATIONS: &[&str] =
    &["declaration", "lexical_declaration", "local_variable_declaration", "variable_declaration"];
pub const DECLARATORS: &[&str] = &["init_declarator", "variable_declarator"];
pub const LOOPS: &[&str] = &[
    "do_statement",
    "enhanced_for_statement",
    "for_in_statement",
    "for_range_loop",
    "for_statement",
    "while_statement",
];
pub const FUNCTIONS: &[&str] = &[
    "arrow_function",
    "constructor_declaration",
    "function_declaration",
    "function_definition",
    "function_expression",
    "lambda",
    "lambda_expression",
    "method_declaration",
    "method_definition",
];
pub const JUMPS: &[&str] = &["break_statement", "continue_statement", "return_statement"];
pub const ASSIGNMENTS: &[&str] = &[
    "assignment",
    "assignment_expression",
    "augmented_assignment",
    "augmented_assignment_expression",
];
pub const OPERATIONS: &[&str] =
    &["binary_expression", "binary_operator", "boolean_operator", "comparison_operator"];
/// Literals that list values.
pub const LISTS: &[&str] = &[
    "array",
    "array_initializer",
    "array_pattern",
    "expression_list",
    "initializer_list",
    "list",
    "pattern_list",
    "tuple",
    "tuple_pattern",
];
pub const ARGUMENTS: &[&str] = &["argument_list", "arguments"];
pub const COMPARISONS: &[&str] = &["<", "<=", ">", ">=", "==", "!=", "===", "!=="];
pub const CONNECTIVES: &[&str] = &["&&", "||", "and", "or"];

/// An edit of these could have the program read or write another file.
const FILE_WORDS: &[&str] = &[
    "File",
    "FileInputStream",
    "FileOutputStream",
    "FileReader",
    "FileWriter",
    "Files",
    "appendFileSync",
    "fopen",
    "freopen",
    "fstream",
    "ofstream",
    "openSync",
    "writeFileSync",
];

pub fn is_loop(node: Node) -> bool {
    node.is_any(LOOPS)
}

pub fn is_function(node: Node) -> bool {
    node.is_any(FUNCTIONS) && node.field("body").is_some()
}

pub fn function_of(node: Node<'_>) -> Option<Node<'_>> {
    node.ancestors().find(|&it| is_function(it))
}

/// The loops around a node within its function, the innermost first.
pub fn loops_around(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    node.ancestors().take_while(|&it| !is_function(it)).filter(|&it| is_loop(it))
}

/// A statement with none inside it, that declares nothing.
pub fn is_simple(node: Node) -> bool {
    node.kind() == "expression_statement" || node.is_any(JUMPS)
}

/// The whole body of a loop or a branch. So is what follows a macro such as `rep(i, n)`.
pub fn is_unbraced(statement: Node) -> bool {
    let is_in_block = |it: Node| it.is_any(BLOCKS) || it.kind() == "program";
    statement.parent().is_some_and(|parent| !is_in_block(parent))
        || statement.previous().is_some_and(|it| it.has_error() && is_simple(it))
}

/// What no edit touches.
pub fn is_frozen(node: Node) -> bool {
    let opens = |it: Node| {
        FILE_WORDS.contains(&it.text())
            || it.field_text("function") == "open" && it.text() != "open(0)"
    };
    let kind = node.kind();
    kind.contains("import") && !node.is_token()
        || matches!(kind, "preproc_include" | "package_declaration")
        || node.is_comment()
        // Python's way to comment a block out.
        || kind == "expression_statement" && node.children().iter().all(|it| it.is_string())
        || matches!(kind, "call" | "call_expression") && node.walk().take(2).any(opens)
        || (is_simple(node) || DECLARATIONS.contains(&kind) || kind == "with_clause")
            && node.walk_into(|it| !is_function(it)).any(opens)
}
