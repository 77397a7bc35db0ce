//! Habits of programs written in Visual Studio, which GCC and Clang refuse.

use super::super::BuildContext;
use super::super::build::Recipe;
use super::super::source::Code;

const SCANNERS: &[&str] = &["scanf_s", "fscanf_s", "sscanf_s"];
const OTHERS: &[&str] = &[
    "printf_s",
    "fprintf_s",
    "sprintf_s",
    "gets_s",
    "fopen_s",
    "freopen_s",
    "__int64",
    "_countof",
];

/// Gives what to append to the file. A `void main` would exit with whatever lay in a register.
pub fn fix_void_main(context: &mut BuildContext) -> String {
    let code = context.code;
    let mut mains = code.definitions("main").into_iter();
    let Some(main) = mains.find(|main| code.before(main.name, 1) == "void") else {
        return String::new();
    };
    context.warn("source-void-main", main.name);
    context.replace(main.name, "learner_main");
    let arguments = if main.parameters.len() == 2 { "count, words" } else { "" };
    format!(
        "\n\nsigned main(signed count, char** words) {{ learner_main({arguments}); return 0; }}\n"
    )
}

pub fn fix_calls(context: &mut BuildContext, mut recipe: Recipe) -> Recipe {
    let code = context.code;
    for call in code.find(&["system", "("]).filter(|&call| is_console_command(code, call)) {
        context.edits.replace(code.span(call..call + 4), "0");
    }
    for call in (0..code.tokens.len())
        .filter(|&at| SCANNERS.contains(&code.at(at)) && code.at(at + 1) == "(")
    {
        let is_size =
            |text: &str| matches!(text, "sizeof" | "_countof" | "(") || text.parse::<u32>().is_ok();
        for size in
            code.items(call + 1).into_iter().skip(1).filter(|item| is_size(code.at(item.start)))
        {
            context.edits.replace(code.span(size.start - 1..size.end), "");
        }
    }
    let is_own = |at: &usize| code.before(*at, 1) == "define";
    let Some(first) = code.first_of(SCANNERS).or(code.first_of(OTHERS)).filter(|at| !is_own(at))
    else {
        return recipe;
    };
    context.warn("source-windows-only", first);
    recipe.tool = recipe.tool.args(["-include", "msvc.h"]);
    recipe.file("msvc.h", include_str!("../../../../runners/native/msvc.h"))
}

/// `system("pause")` and its like, which only keep a console window tidy.
pub fn is_console_command(code: &Code, call: usize) -> bool {
    let command = code.at(call + 2).trim_matches('"').to_lowercase();
    let is_plain_call =
        code.at(call) == "system" && code.before(call, 1) != ":" && code.at(call + 3) == ")";
    is_plain_call && matches!(command.split([' ', '>']).next(), Some("pause" | "cls" | "clear"))
}
