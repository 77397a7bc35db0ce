//! C and C++, for repairs and traces.

use super::traps;
use crate::language::Node;
use crate::language::code::{Code, Dialect, Helpers, Idiom, Probes, Variable};

pub const C: Dialect = Dialect {
    has_declared_types: true,
    has_undefined_behaviour: true,
    strings_are_arrays: true,
    statics_need_constants: true,
    wide_integer: "long long",
    alike_names: &[
        "front back",
        "push_back push_front",
        "pop_back pop_front",
        "first second",
        "lower_bound upper_bound",
        "min_element max_element",
        "begin rbegin",
        "greater less",
        "toupper tolower",
        "sort stable_sort",
    ],
    constant_words: |_| &["static"],
    traps: traps::propose,
    costly: COSTLY,
    ..Dialect::usual(Probes {
        helpers,
        picks: "banrye_pick",
        count: |number| format!("banrye_at({number});"),
        show: |variables| show(variables, false),
        // A run then does not depend on what its memory held.
        first_value: |shape| {
            if shape.depth == 0 && SCALARS.contains(&&*shape.item) { " = 0" } else { "" }
        },
        discard: "",
    })
};

pub const CPP: Dialect = Dialect {
    statics_need_constants: false,
    builds_slowly: true,
    most_edits_in_a_build: 1500,
    constant_words: |_| &["const", "constexpr", "final"],
    size: |list| (!list.is_plain_array).then(|| format!("{}.size()", list.name)),
    not_empty: |list| (!list.is_plain_array).then(|| format!("!{}.empty()", list.name)),
    probes: Probes { show: |variables| show(variables, true), ..C.probes },
    ..C
};

const SCALARS: &[&str] = &["int", "char", "double", "float", "bool"];

const COSTLY: &[Idiom] = &[
    Idiom::new("endl", r"<< *(std::)?endl"),
    Idiom::new("strlen", r"(for|while) *\([^\n]*\bstrlen\("),
    Idiom::new("erase-front", r"\.(erase|insert)\(\w+\.begin\(\) *[,)]"),
    Idiom::new("linear-find", r"[^.\w](find|count)\(\w+\.begin"),
    Idiom::new("sort-again", r"\bq?sort\("),
    Idiom::new("cin", r"\bcin *>>").unless(r"sync_with_stdio"),
];

fn helpers(code: &Code, shows: bool) -> Helpers {
    let show = if shows { include_str!("../../../runners/probes/show.h") } else { "" };
    Helpers {
        before: format!("\nextern int banrye_pick[];\nvoid banrye_at(int);\n{show}"),
        // A precompiled header has to come first.
        start: code.end_of_leading(|it| it.kind() == "preproc_include"),
        after: String::new(),
    }
}

fn show(variables: &[&Variable], shows_objects: bool) -> String {
    let shown = variables.iter().filter_map(|variable| {
        let name = variable.name.text();
        let show = format!("BANRYE_SHOW{}({name})", depth(variable, shows_objects)?);
        Some(format!("banrye_put(\",[\\\"{name}\\\"\"); {show}; banrye_put(\"]\");"))
    });
    format!("if (banrye_begin()) {{ {} banrye_end(); }}", String::from_iter(shown))
}

/// How many levels of a plain array to show. None for what cannot be shown, such as a pointer.
fn depth(variable: &Variable, shows_objects: bool) -> Option<usize> {
    let around = variable.name.ancestors().take_while(|&it| it != variable.declaration);
    let kinds: Vec<_> = around.map(Node::kind).collect();
    let depth = kinds.iter().filter(|it| **it == "array_declarator").count();
    let is_pointer = kinds.contains(&"pointer_declarator")
        || depth > 0 && variable.declaration.kind() == "parameter_declaration";
    let is_known = shows_objects
        || SCALARS.contains(&variable.shape.item.as_str())
            && !kinds.contains(&"function_declarator");
    (is_known && !is_pointer && depth <= 2).then_some(depth)
}
