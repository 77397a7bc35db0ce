//! Python, for repairs and traces.

use super::traps;
use crate::language::code::{Code, Dialect, Helpers, Probes};

pub const DIALECT: Dialect = Dialect {
    blocks_by_indentation: true,
    has_word_operators: true,
    declares_by_assigning: true,
    has_negative_remainders: false,
    and: "and",
    not: "not ",
    truth: "True",
    else_if: "elif",
    statement_end: "",
    infinities: &["float('inf')", "-float('inf')"],
    alike_names: &[
        "pop popleft",
        "append appendleft extend",
        "any all",
        "upper lower",
        "bisect_left bisect_right",
        "find rfind",
        "strip lstrip rstrip",
        "keys values items",
        "int float round",
        "len sum",
        "remove pop discard",
        "sort reverse",
        "list set",
    ],
    size: |list| Some(format!("len({})", list.name)),
    not_empty: |list| Some(list.name.into()),
    traps: traps::propose,
    after_crash: traps::raise_recursion_limit,
    arguments: traps::arguments,
    results: traps::results,
    ..Dialect::usual(PROBES)
};

/// The names are those of probes.py and show.py.
const PROBES: Probes = Probes {
    helpers,
    picks: "banrye_pick",
    count: |probe| format!("banrye_at({probe})"),
    show: |_| "\nbanrye_show['show']()".into(),
    // No variable is declared without a value, and any expression is a statement.
    first_value: |_| "",
    discard: "",
};

fn helpers(code: &Code, shows: bool) -> Helpers {
    let mut before = format!("\n{}", include_str!("../../../runners/probes/probes.py"));
    if shows {
        // A JSON string is a Python literal too. `exec` keeps its names from the program's.
        let show = serde_json::Value::from(include_str!("../../../runners/probes/show.py"));
        before += &format!("banrye_show = {{}}\nexec({show}, banrye_show)\n");
    }
    // An import from `__future__` has to stay first.
    let future =
        code.root.children().into_iter().rfind(|it| it.kind() == "future_import_statement");
    Helpers { before, start: future.map_or(0, |it| it.span().end), after: String::new() }
}
