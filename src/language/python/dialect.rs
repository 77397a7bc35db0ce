//! Python, for repairs and traces.

use super::traps;
use crate::language::code::{Code, Dialect, Helpers, Idiom, Probes};

pub const DIALECT: Dialect = Dialect {
    blocks_by_indentation: true,
    has_word_operators: true,
    declares_by_assigning: true,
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
    sort: |name| Some(format!("{name}.sort()")),
    after_crash: traps::raise_recursion_limit,
    arguments: traps::arguments,
    results: traps::results,
    costly: COSTLY,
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

const COSTLY: &[Idiom] = &[
    Idiom::new("list-index", r"\.index\("),
    Idiom::new("list-count", r"\.count\("),
    Idiom::new("pop-front", r"\.pop\(0\)|\.insert\(0,|del \w+\[0\]|= *\w+\[1:\]"),
    Idiom::new("list-remove", r"(?<name>\w+)\.remove\(").unless(r"\bNAME *= *(set\(|\{)"),
    Idiom::new(
        "in-list",
        r"\b(if|while|and|or|else|print)\b[^\n]*?[^\n]\bin +(?<name>\w+) *([:)\]]|$|and|or|else)",
    )
    .unless(r"\bNAME *= *(set\(|dict\(|\{|defaultdict|Counter|range)|for \w+ in NAME *[\])]"),
    Idiom::new("sort-again", r"\.sort\(|\bsorted\("),
    Idiom::new("sum-slice", r"\bsum\(\w+\[[^\]]*:"),
    Idiom::new("min-again", r"\b(min|max)\(\w+\)"),
    Idiom::new("input", r"\binput\(\)").unless(r"\binput *=|def input"),
];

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
