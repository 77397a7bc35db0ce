//! Habits of programs written in Visual Studio, which GCC and Clang refuse.

use itertools::Itertools;

use super::super::BuildContext;
use super::super::build::Recipe;
use super::super::source::Node;
use super::scan;
use crate::language::names_in;
use crate::message::msg;

const FUNCTIONS: &str = include_str!("../../../runners/native/msvc.h");
/// A solution seldom uses what these declare, so empty files will do.
const HEADERS: &[&str] =
    &["Windows.h", "conio.h", "crtdbg.h", "pch.h", "stdafx.h", "tchar.h", "windows.h"];

/// Gives what to append to the file. A `void main` would exit with whatever lay in a register.
pub fn fix_void_main(context: &mut BuildContext, tokens: &[Node]) -> String {
    let is_main = |run: &&[Node]| run[1].text() == "main" && run[2].text() == "(";
    let mains = tokens.windows(4).filter(is_main).collect_vec();
    let is_void = |main: &&[Node]| main[0].text() == "void";
    let Some(main) = mains.iter().copied().rfind(is_void) else { return String::new() };
    if mains.iter().any(|main| main[0].text() == "int") {
        return String::new();
    }
    context.warnings.push(msg!("source-void-main", line = main[1].line()));
    mains.iter().for_each(|main| context.edits.replace(main[1].span(), "learner_main"));
    let arguments = if matches!(main[3].text(), ")" | "void") { "" } else { "count, words" };
    format!(
        "\n\nsigned main(signed count, char** words) {{ learner_main({arguments}); return 0; }}\n"
    )
}

/// Takes out `system("pause")` and its like, which only keep a console window tidy.
pub fn drop_console_commands(context: &mut BuildContext, tokens: &mut Vec<Node>) {
    let is_command = |run: &[Node]| {
        let command = run[3].text().trim_matches('"').to_lowercase();
        run[0].text() != "::"
            && [1, 2, 4].map(|at| run[at].text()) == ["system", "(", ")"]
            && matches!(command.split([' ', '>']).next(), Some("pause" | "cls" | "clear"))
    };
    while let Some(at) = tokens.windows(5).position(is_command) {
        context.edits.replace(tokens[at + 1].span().start..tokens[at + 4].span().end, "0");
        tokens.drain(at + 1..at + 5);
    }
}

pub fn stand_in(context: &mut BuildContext, tokens: &[Node], mut recipe: Recipe) -> Recipe {
    let names = scan::directives(FUNCTIONS, "define")
        .filter_map(|rest| names_in(rest).next())
        .collect_vec();
    let is_own =
        |name| tokens.windows(2).any(|run| [run[0].text(), run[1].text()] == ["#define", name]);
    if let Some((line, name)) = scan::mention(tokens, &names).filter(|(_, name)| !is_own(name)) {
        context.warnings.push(msg!("source-windows-only", line, name));
        recipe = recipe.args(["-include", "msvc.h"]).file("msvc.h", FUNCTIONS);
    }
    for run in tokens.windows(2).filter(|run| run[0].kind() == "#include") {
        let name = run[1].text().trim_matches(['<', '>', '"']);
        if HEADERS.contains(&name) {
            context.warnings.push(msg!("source-windows-only", line = run[0].line(), name));
            recipe = recipe.file(&format!("stand-ins/{name}"), "#include <stdio.h>\n");
        }
    }
    recipe
}
