//! Java, for repairs and traces.

use super::traps;
use crate::language::code::{Code, Dialect, Helpers, Idiom, Probes, Shape, Variable};

pub const DIALECT: Dialect = Dialect {
    has_declared_types: true,
    refuses_narrowing: true,
    refuses_shadowing: true,
    checks_flow: true,
    builds_slowly: true,
    // A method has at most 64 KiB of bytecode, and a variant's is about as long as its text.
    most_function_bytes: 42_000,
    abs: "Math.abs",
    alike_names: &[
        "poll pollLast peek",
        "pollFirst pollLast peekFirst",
        "poll pollFirst",
        "peek peekLast poll",
        "peekFirst peekLast pollFirst",
        "removeFirst removeLast getFirst",
        "getFirst getLast",
        "addFirst addLast",
        "offerFirst offerLast",
        "add addFirst push",
        "offer offerFirst",
        "pop peek removeLast",
        "print println",
        "next nextLine",
        "first last",
        "firstKey lastKey",
        "put putIfAbsent",
    ],
    constant_words: |text| if text.contains("switch") { &["final"] } else { &[] },
    size: |list| {
        Some(format!("{}.{}", list.name, if list.is_subscripted { "length" } else { "size()" }))
    },
    not_empty: |list| (!list.is_subscripted).then(|| format!("!{}.isEmpty()", list.name)),
    sort: |name| Some(format!("java.util.Arrays.sort({name})")),
    traps: traps::propose,
    costly: COSTLY,
    ..Dialect::usual(Probes {
        helpers,
        picks: "Banrye.PICK",
        count: |number| format!("Banrye.at({number});"),
        show,
        first_value,
        discard: "Banrye.drop",
    })
};

const COSTLY: &[Idiom] = &[
    Idiom::new("java-string", r"(?<name>\w+) *(\+=|= *\w+ *\+)").needs(r"\bString +NAME\b"),
    Idiom::new("java-contains", r"(?<name>\w+)\.(contains|indexOf)\(").needs(r"List<.*> +NAME\b"),
    Idiom::new("java-remove-front", r"(?<name>\w+)\.(remove\(0\)|add\(0,)")
        .needs(r"\bNAME *= *new ArrayList"),
    Idiom::new("java-linked-get", r"(?<name>\w+)\.get\(").needs(r"\bNAME *= *new LinkedList"),
    Idiom::new("sort-again", r"\.sort\("),
    Idiom::new("java-scanner", r"(?<name>\w+)\.next\w*\(").needs(r"\bScanner +NAME\b"),
    Idiom::new("java-print", r"System\.out\.print"),
];

fn helpers(_: &Code, shows: bool) -> Helpers {
    let mut after = format!("\n{}", include_str!("../../../runners/probes/Banrye.java"));
    if shows {
        after += include_str!("../../../runners/probes/BanryeShow.java");
    }
    Helpers { before: String::new(), start: 0, after }
}

fn show(variables: &[&Variable]) -> String {
    let pairs = variables.iter().map(|it| format!("\"{0}\", {0}", it.name.text()));
    format!("BanryeShow.show({});", Vec::from_iter(pairs).join(", "))
}

/// The compiler could no longer tell that the variable gets a value.
fn first_value(shape: &Shape) -> &'static str {
    match (shape.item.as_str(), shape.depth) {
        ("boolean", 0) => " = false",
        ("byte" | "char" | "double" | "float" | "int" | "long" | "short", 0) => " = 0",
        _ => " = null",
    }
}
