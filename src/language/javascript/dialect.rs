//! JavaScript, for repairs and traces.

use super::traps;
use crate::language::code::{Code, Dialect, Helpers, Idiom, NOTE_FILE, Probes, Variable};

pub const DIALECT: Dialect = Dialect {
    runs_its_top_level: true,
    has_printf: false,
    lists_have_clear: false,
    abs: "Math.abs",
    alike_names: &["pop shift", "push unshift", "some every", "slice splice"],
    size: |list| Some(format!("{}.length", list.name)),
    traps: traps::propose,
    costly: COSTLY,
    ..Dialect::usual(Probes {
        helpers,
        picks: "banrye.pick",
        count: |number| format!(";banrye.at({number});"),
        show,
        first_value: |_| "",
        discard: "",
    })
};

const COSTLY: &[Idiom] = &[
    Idiom::new("js-shift", r"\.(shift|unshift)\("),
    Idiom::new("js-includes", r"\.(includes|indexOf)\("),
    Idiom::new("sort-again", r"\.sort\("),
    Idiom::new("js-log", r"console\.log\("),
];

fn helpers(code: &Code, _: bool) -> Helpers {
    let read = if code.root.children().iter().any(|it| it.kind() == "import_statement") {
        "import * as banryeFs from 'fs';"
    } else {
        "const banryeFs = require('fs');"
    };
    let probes = include_str!("../../../runners/probes/probes.cjs");
    let note = format!("banryeFs.readFileSync('{NOTE_FILE}', 'utf8')");
    Helpers {
        before: format!("\n{read}\n{probes}const banrye = banryeProbes({note});\n"),
        start: code
            .end_of_leading(|it| it.kind() == "hash_bang_line" || it.text().contains("use strict")),
        after: String::new(),
    }
}

fn show(variables: &[&Variable]) -> String {
    let pairs = variables.iter().map(|it| format!("['{0}', () => {0}]", it.name.text()));
    format!("banrye.show({});", Vec::from_iter(pairs).join(", "))
}
