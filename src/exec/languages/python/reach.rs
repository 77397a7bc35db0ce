//! How far a Python program can reach outside its own module, which decides how it is kept warm.
//!
//! These checks only choose a runner. When in doubt they choose the slower one, and the fastest
//! also watches for itself that a case leaves nothing behind.

use super::super::source::Code;

/// Modules with no state that a call changes, and no way to the process.
const CONTAINED: &[&str] = &[
    "__future__",
    "array",
    "bisect",
    "collections",
    "copy",
    "dataclasses",
    "enum",
    "functools",
    "heapq",
    "itertools",
    "math",
    "operator",
    "pprint",
    "queue",
    "re",
    "string",
    "sys",
    "time",
    "typing",
];
/// What the runner puts back after each case, or what cannot change.
const CONTAINED_IN_SYS: &[&str] =
    &["exit", "getrecursionlimit", "maxsize", "setrecursionlimit", "stderr", "stdin", "stdout"];
const WAYS_OUT: &[&str] = &[
    "__builtins__",
    "__del__",
    "__globals__",
    "__import__",
    "__subclasses__",
    "_sys",
    "breakpoint",
    "eval",
    "exec",
    "help",
    "process_time",
];
/// Importing these does something.
const EAGER: &[&str] = &["antigravity", "this"];

/// The modules that the program names in its imports, wherever they stand.
pub fn imports(code: &Code) -> Vec<String> {
    let mut modules = Vec::new();
    for keyword in code.find(&["import"]) {
        let is_in_statement =
            |&token: &usize| code.line(token) == code.line(keyword) && code.at(token) != ";";
        let from =
            (0..keyword).rev().take_while(is_in_statement).find(|&token| code.at(token) == "from");
        let names: Vec<_> = match from {
            Some(from) => code.texts(from + 1..keyword).collect(),
            None => (keyword + 1..code.tokens.len())
                .take_while(is_in_statement)
                .map(|at| code.at(at))
                .collect(),
        };
        let module =
            |item: &[&str]| item.iter().copied().take_while(|&text| text != "as").collect();
        modules.extend(names.split(|&text| text == ",").map(module));
    }
    modules.retain(|module: &String| !EAGER.contains(&module.as_str()));
    modules.sort();
    modules.dedup();
    modules
}

/// Whether cases can share a process.
pub fn is_contained(code: &Code, modules: &[String]) -> bool {
    let is_contained_use = |sys: usize| match (code.before(sys, 1), code.at(sys + 1)) {
        (_, ".") => CONTAINED_IN_SYS.contains(&code.at(sys + 2)),
        ("from", "import") => {
            let line = (sys + 2..code.tokens.len())
                .take_while(|&token| code.line(token) == code.line(sys));
            line.map(|token| code.at(token))
                .all(|text| text == "," || CONTAINED_IN_SYS.contains(&text))
        }
        ("import" | ",", next) => next != "as" && code.tokens[sys].depth == 0,
        _ => false,
    };
    modules.iter().all(|module| CONTAINED.contains(&module.split('.').next().unwrap_or(module)))
        && code.first_of(WAYS_OUT).is_none()
        && !EAGER.iter().any(|module| code.has(&["import", module]))
        && code.find(&["sys"]).all(is_contained_use)
}

/// Such a program needs its whole tree ended after each case.
pub fn starts_processes(code: &Code) -> bool {
    const STARTERS: &[&str] = &[
        "ProcessPoolExecutor",
        "fork",
        "forkpty",
        "multiprocessing",
        "popen",
        "posix_spawn",
        "posix_spawnp",
        "subprocess",
        "system",
    ];
    code.first_of(STARTERS).is_some()
        || code.tokens.iter().any(|token| token.text.starts_with("spawn"))
}

#[cfg(test)]
mod tests {
    use super::super::super::source::Syntax;
    use super::*;

    #[test]
    fn imports_are_found_in_every_form() {
        let text =
            "import sys, os.path as p; x = 1\ndef f():\n    from collections import deque, Counter";
        assert_eq!(imports(&Code::new(text, Syntax::Python)), ["collections", "os.path", "sys"]);
    }

    #[test]
    fn only_a_program_that_keeps_to_itself_shares_a_process() {
        for (text, contained) in [
            ("import sys\nfrom collections import deque\ninput = sys.stdin.readline", true),
            ("from sys import stdin, setrecursionlimit\n# import os", true),
            ("import sys\nsys.path.append('x')", false),
            ("import sys as s", false),
            ("import sys\ns = sys", false),
            ("from sys import *", false),
            ("import threading", false),
            ("exec('import os')", false),
        ] {
            let code = Code::new(text, Syntax::Python);
            assert_eq!(is_contained(&code, &imports(&code)), contained, "{text}");
        }
    }
}
