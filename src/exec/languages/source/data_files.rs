//! Programs that read `input.txt` or print to `output.txt`.
//!
//! Each such path in the copy is cut down to its file name, and each case's input is then put
//! under that name in the folder that the program runs in.

use std::ops::Range;

use super::{Code, Edits, Kind};
use crate::message::{Message, msg};

const EXTENSIONS: &[&str] = &[".txt", ".in", ".inp", ".dat", ".out"];
const INPUT_NAMES: &[&str] = &["input", "stdin", "sample", "example", "입력", "예제"];
const READERS: &[&str] =
    &["FileInputStream", "FileReader", "fopen", "freopen", "ifstream", "open", "readFileSync"];
const WRITERS: &[&str] = &[
    "FileOutputStream",
    "FileWriter",
    "PrintStream",
    "PrintWriter",
    "appendFileSync",
    "create",
    "createWriteStream",
    "ofstream",
    "writeFileSync",
    "writeString",
    "write_text",
];
/// Signs that a program uses its files only at home.
const GUARDS: &[&str] = &["ONLINE_JUDGE", "LOCAL", "DEBUG", "platform", "exists", "isfile"];

#[derive(Debug, Default, PartialEq, Eq)]
pub struct DataFiles {
    pub inputs: Vec<String>,
    /// Stands for stdout, if the program prints nothing.
    pub output: Option<String>,
}

/// A string that names a file.
struct Mention<'a> {
    token: usize,
    /// The path, without what is computed before it.
    span: Range<usize>,
    name: &'a str,
    /// Whether the path is appended to a folder.
    appended: bool,
    absolute: bool,
    opened: bool,
    written: bool,
}

pub fn adapt(code: &Code, edits: &mut Edits, warnings: &mut Vec<Message>) -> DataFiles {
    let mentions: Vec<_> = (0..code.tokens.len()).filter_map(|at| mention(code, at)).collect();
    let writes =
        (0..code.tokens.len()).any(|at| is_write_mode(code, at) || writes_to_path(code, at));
    let guarded = GUARDS.iter().any(|guard| code.text.contains(guard));
    let mut files = DataFiles::default();
    for found in &mentions {
        let name = found.name.to_lowercase();
        let written = mentions.iter().any(|other| other.written && other.name == found.name);
        let is_output = written && !found.absolute && name.contains("out");
        // A program that writes files may hold a path of its own in any string.
        let is_named_so = INPUT_NAMES.iter().any(|part| name.contains(part));
        let is_read = match (found.absolute, found.opened) {
            (true, true) | (false, false) => is_named_so || !writes,
            (true, false) => is_named_so && !writes,
            (false, true) => true,
        };
        let is_input = is_read && !written && (is_named_so || !name.contains("out"));
        if !is_input && !is_output {
            continue;
        }
        // Not every runtime can open a name in Hangul.
        let plain: String = found.name.chars().map(plain_character).collect();
        edits.replace(
            found.span.clone(),
            format!("{}{plain}", if found.appended { "/" } else { "" }),
        );
        let (key, is_new) = if is_output {
            ("source-writes-file", files.output.replace(plain).is_none())
        } else {
            files.inputs.push(plain);
            ("source-reads-file", files.inputs.len() == 1 && found.name != "stdin")
        };
        if is_new && !guarded {
            warnings.push(msg!(key, line = code.line(found.token), file = found.name));
        }
    }
    files.inputs.sort();
    files.inputs.dedup();
    files
}

fn plain_character(c: char) -> char {
    if c.is_ascii_alphanumeric() || matches!(c, '.' | '-') { c } else { '_' }
}

fn mention<'a>(code: &Code<'a>, at: usize) -> Option<Mention<'a>> {
    let token = code.tokens[at];
    if token.kind != Kind::Text || token.text.starts_with('/') || code.before(at, 1) == "include" {
        return None;
    }
    let inner = token.text.trim_end_matches(['"', '\'', '`']).trim_end_matches(')');
    let opening =
        inner.len() - inner.trim_start_matches("R\"(").trim_start_matches(['"', '\'', '`']).len();
    let computed = inner.rfind('}').map(|brace| brace + 1);
    let start = computed.unwrap_or(opening);
    let path = &inner[start..];
    let name = path.rsplit(['/', '\\']).next()?;
    let rooted = path.starts_with(['/', '\\']);
    let appended = rooted && (computed.is_some() || code.before(at, 1) == "+");
    let absolute = !appended && (rooted || path.get(1..2) == Some(":"));

    let call = code.enclosing(at).filter(|&open| code.at(open) == "(");
    let calls = |names: &[&str]| {
        call.is_some_and(|open| (1..=2).any(|steps| names.contains(&code.before(open, steps))))
    };
    let is_first =
        call.is_some_and(|open| code.items(open).first().is_some_and(|item| item.end == at + 1));
    let opened = calls(READERS) && is_first;
    let written = calls(WRITERS) || (at + 2..at + 5).any(|later| is_write_mode(code, later));
    let has_extension =
        EXTENSIONS.iter().any(|end| name.len() > end.len() && name.to_lowercase().ends_with(end));
    let is_stdin = path.ends_with("dev/stdin") && (cfg!(windows) || path != "/dev/stdin");
    let is_whole = !name.is_empty() && !name.starts_with('.') && !path.contains(['%', '\n']);
    let is_file = is_stdin || is_whole && (has_extension || opened && !absolute);
    let is_piece = computed.is_some() && !rooted;
    let span = token.start + start..token.start + inner.len();
    (is_file && !is_piece).then_some(Mention {
        token: at,
        span,
        name,
        appended,
        absolute,
        opened,
        written,
    })
}

/// As in `open(path, "w")` and `open(path, mode="a")`.
fn is_write_mode(code: &Code, at: usize) -> bool {
    let mode = code.at(at).trim_matches(['"', '\'']);
    code.tokens.get(at).is_some_and(|token| token.kind == Kind::Text)
        && (code.before(at, 1) == "," || code.before(at, 2) == "mode")
        && matches!(mode.trim_end_matches(['b', 't', '+']), "w" | "a" | "x")
}

/// Not Java's `new PrintWriter(System.out)`, nor `Object.create`.
fn writes_to_path(code: &Code, at: usize) -> bool {
    match code.at(at) {
        "PrintStream" | "PrintWriter" | "create" => false,
        "O_CREAT" | "OpenOptions" | "StandardOpenOption" => true,
        word => WRITERS.contains(&word),
    }
}

#[cfg(test)]
mod tests {
    use super::super::Syntax;
    use super::*;

    fn adapted(text: &str) -> (String, DataFiles, usize) {
        let (mut edits, mut warnings) = (Edits::default(), Vec::new());
        let files = adapt(&Code::new(text, Syntax::JavaScript), &mut edits, &mut warnings);
        (edits.apply(text), files, warnings.len())
    }

    #[test]
    fn a_path_to_an_input_is_cut_down_to_its_name() {
        for (text, edited, name) in [
            (r#"new FileReader("src/input.txt")"#, r#"new FileReader("input.txt")"#, "input.txt"),
            (r#"open("C:\\algo\\3190.txt", "r")"#, r#"open("3190.txt", "r")"#, "3190.txt"),
            ("read(__dirname + '/../a.in')", "read(__dirname + '/a.in')", "a.in"),
            ("read(`${here}/data/입력.txt`)", "read(`${here}/__.txt`)", "__.txt"),
            ("readFileSync('./dev/stdin')", "readFileSync('stdin')", "stdin"),
            ("open('case')", "open('case')", "case"),
        ] {
            let (result, files, _) = adapted(text);
            assert_eq!((result.as_str(), files.inputs), (edited, vec![name.to_owned()]));
        }
    }

    #[test]
    fn other_files_and_strings_are_left_alone() {
        for text in [
            "open('/var/inputs.txt', 'a')",
            "log = '/var/inputs.txt'; open(log, 'a')",
            "p = '/var/count.txt'; open(p).read(); open(p, 'w')",
            "readFileSync(0, 'utf8'); log('.txt')",
            "// open('input.txt')",
        ] {
            assert_eq!(adapted(text), (text.to_owned(), DataFiles::default(), 0));
        }
    }

    #[test]
    fn only_a_file_that_the_judge_would_miss_draws_a_warning() {
        assert_eq!(
            adapted(r#"freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout)"#).2,
            2
        );
        assert_eq!(adapted("read(process.platform === 'linux' ? 0 : 'input.txt')").2, 0);
    }
}
