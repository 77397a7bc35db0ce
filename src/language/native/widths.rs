//! `long` has 64 bits on the sites, and 32 on Windows. There the copy is written with `long long`.

use std::fs;
use std::ops::Range;
use std::sync::LazyLock;

use regex::{Regex, regex};

use super::super::BuildContext;
use super::super::build::Recipe;

/// What the libraries have for `long`, and for `long long`.
const NAMES: [(&str, &str); 14] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("lrint", "llrint"),
    ("lround", "llround"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
];

/// True if the copy had to be changed. `compiler` is the recipe for the tool alone.
pub fn widen_long(context: &mut BuildContext, compiler: &Recipe) -> bool {
    let changes = changes(context.tree.text);
    if changes.is_empty() || !has_narrow_long(context, compiler) {
        return false;
    }
    for (span, text) in changes {
        context.edits.replace(span, text);
    }
    true
}

fn has_narrow_long(context: &BuildContext, compiler: &Recipe) -> bool {
    let folder = context.folder.with_extension("width");
    let probe = compiler.clone().args(["-E", "-P", "width.c", "-o", "width"]);
    probe.file("width.c", "__SIZEOF_LONG__\n").build(&folder).is_ok()
        && fs::read_to_string(folder.join("width")).is_ok_and(|bytes| bytes.trim() == "4")
}

/// From the text, since the syntax tree does not look into macros.
fn changes(text: &str) -> Vec<(Range<usize>, String)> {
    static PIECE: LazyLock<Regex> = LazyLock::new(|| {
        let passed_over = r#"//[^\n]*|/\*(?s:.*?)\*/|'(?:\\.|[^'\\\n])'|#[ \t]*include[^\n]*"#;
        let string = r#""(?:\\.|[^"\\\n])*""#;
        let kind = r"(?:(?:const|double|int|long|signed|unsigned)\b[ \t]*)+";
        let pieces =
            format!(r"{passed_over}|{string}|(?<own>#[ \t]*define[ \t]+long\b)|{kind}|[\w.]+");
        Regex::new(&pieces.replace(r"\w", "0-9A-Za-z_").replace(r"\b", r"(?-u:\b)"))
            .expect("the pattern is fixed")
    });
    let (mut changes, mut defines_long) = (Vec::new(), false);
    for found in PIECE.captures_iter(text) {
        defines_long |= found.name("own").is_some();
        let piece = found.get_match();
        if defines_long && piece.as_str().contains("long") {
            continue;
        }
        if let Some(wider) = widened(piece.as_str()) {
            changes.push((piece.range(), wider));
        }
    }
    changes
}

fn widened(piece: &str) -> Option<String> {
    let conversion = regex!("(%[-+ #*.0-9]*)l([diouxX])");
    if piece.starts_with('"') {
        let has_long = piece.contains('%') && conversion.is_match(piece);
        return has_long.then(|| conversion.replace_all(piece, "${1}ll$2").into_owned());
    }
    if piece.starts_with(|c: char| c.is_ascii_digit()) {
        let is_long = piece.matches(['l', 'L']).count() == 1 && !piece.contains('.');
        let is_decimal = !piece.starts_with("0x") && piece.contains(['e', 'E']);
        return (is_long && !is_decimal).then(|| piece.replace(['l', 'L'], "LL"));
    }
    if !piece.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
        return None;
    }
    let count = |name: &str| piece.split_whitespace().filter(|&word| word == name).count();
    if count("long") == 1 && count("double") == 0 {
        return Some(piece.replace("long", "long long"));
    }
    NAMES.iter().find(|(narrow, _)| *narrow == piece).map(|(_, wide)| (*wide).to_owned())
}

#[cfg(test)]
mod tests {
    use super::super::super::source::Edits;
    use super::*;

    #[test]
    fn all_that_depends_on_the_width_is_widened() {
        for (text, expected) in [
            ("long a; unsigned long int b;", "long long a; unsigned long long int b;"),
            ("#define int long\nint a;", "#define int long long\nint a;"),
            ("max(a, 1L << 40) + 7ul + LONG_MAX", "max(a, 1LL << 40) + 7uLL + LLONG_MAX"),
            (r#"scanf("%ld %5lu", atol(s))"#, r#"scanf("%lld %5llu", atoll(s))"#),
        ] {
            let mut edits = Edits::default();
            changes(text).into_iter().for_each(|(span, wider)| edits.replace(span, wider));
            assert_eq!(edits.apply(text), expected);
        }
    }

    #[test]
    fn nothing_else_is() {
        for text in [
            "long long a = 1LL; long double b = 1.0L + 1e9L; long unsigned long longest;",
            r#"printf("long %lld %lf"); // long"#,
            "#define long long long\nlong a;",
        ] {
            assert_eq!(changes(text), [], "{text}");
        }
    }
}
