//! Programs that read `input.txt` or print to `output.txt`.
//!
//! Each such path in the copy is cut down to its file name, and each case's input is put under
//! that name in the folder that the program runs in, if a test run shows that the program needs it.

use std::ops::Range;

use super::{Edits, Tree, line_at};
use crate::language::names_in;
use crate::message::{Message, msg};

const EXTENSIONS: &[&str] = &[".txt", ".in", ".inp", ".dat", ".out"];
const INPUT_NAMES: &[&str] = &["input", "stdin", "sample", "example", "입력", "예제"];
pub const READERS: &[&str] =
    &["FileInputStream", "FileReader", "fopen", "freopen", "ifstream", "open", "readFileSync"];
const WRITERS: &[&str] = &[
    "FileOutputStream",
    "FileWriter",
    "appendFileSync",
    "createWriteStream",
    "ofstream",
    "writeFileSync",
    "writeString",
    "write_text",
];
/// These write a file only when they are given a path.
const WRITERS_OF_ANY: &[&str] = &["PrintStream", "PrintWriter", "create"];
const CREATORS: &[&str] = &["O_CREAT", "OpenOptions", "StandardOpenOption"];
const QUOTES: [char; 3] = ['"', '\'', '`'];
/// A program that asks for its system may need a file here, and none on the judge's Linux.
const SYSTEM_CHECKS: &[&str] = &["platform", "os.name", "_WIN32", "_MSC_VER", "__APPLE__"];
/// What `/dev/stdin` becomes where there is none.
const STDIN: &str = "stdin";
pub const INPUT_WORDS: &[&str] = &[
    "InputStreamReader",
    "Scanner",
    "cin",
    "createInterface",
    "getchar",
    "gets",
    "input",
    "read",
    "scanf",
    "scanf_s",
    "stdin",
];

#[derive(Debug, Default, PartialEq, Eq)]
pub struct DataFiles {
    inputs: Vec<String>,
    /// Stands for stdout, if the program prints nothing.
    output: Option<String>,
    /// It may read stdin by a path, which leaves no trace.
    pub opens_stdin: bool,
    /// For a program that needs them.
    pub warnings: Vec<Message>,
}

impl DataFiles {
    pub fn is_empty(&self) -> bool {
        self.inputs.iter().all(|name| name == STDIN) && self.output.is_none()
    }

    /// The names to put the input under: `all`, or only what the judge has too.
    pub fn inputs(&self, all: bool) -> impl Iterator<Item = &str> {
        self.inputs.iter().map(String::as_str).filter(move |&name| all || name == STDIN)
    }

    pub fn output(&self, all: bool) -> Option<&str> {
        self.output.as_deref().filter(|_| all)
    }
}

/// A string that names a file.
struct Mention<'a> {
    /// The path, without what is computed before it.
    span: Range<usize>,
    name: &'a str,
    /// Whether the path is appended to a folder.
    appended: bool,
    absolute: bool,
    opened: bool,
    written: bool,
}

pub fn reads_input(tree: &Tree) -> bool {
    tree.word(&[INPUT_WORDS, READERS].concat()).is_some()
}

/// Whether a call's text reads the input or prints.
pub fn is_input_or_output(call: &str) -> bool {
    let known = [INPUT_WORDS, READERS, &["log", "print", "write"]].concat();
    names_in(call).any(|word| known.contains(&word))
}

pub fn adapt(tree: &Tree, edits: &mut Edits) -> DataFiles {
    let (text, strings) = (tree.text, tree.strings());
    let mentions: Vec<_> = strings.iter().filter_map(|span| mention(text, span)).collect();
    if mentions.is_empty() {
        return DataFiles::default();
    }
    let has_mode = |span: &Range<usize>| {
        let before = text[..span.start].trim_end().trim_end_matches(['=', ' ']);
        (before.ends_with(',') || before.ends_with("mode")) && is_write_mode(&text[span.start..])
    };
    let writes = strings.iter().any(has_mode) || tree.word(&[WRITERS, CREATORS].concat()).is_some();
    let guarded = SYSTEM_CHECKS.iter().any(|check| text.contains(check));
    let mut files = DataFiles { opens_stdin: text.contains("dev/stdin"), ..DataFiles::default() };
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
            let is_first = files.inputs.iter().all(|name| name == STDIN) && plain != STDIN;
            files.inputs.push(plain);
            ("source-reads-file", is_first)
        };
        if is_new && !guarded {
            let line = line_at(text, found.span.start);
            files.warnings.push(msg!(key, line, file = found.name));
        }
    }
    files.inputs.sort();
    files.inputs.dedup();
    files
}

fn plain_character(c: char) -> char {
    if c.is_ascii_alphanumeric() || matches!(c, '.' | '-') { c } else { '_' }
}

fn mention<'a>(text: &'a str, string: &Range<usize>) -> Option<Mention<'a>> {
    let literal = text.get(string.clone()).filter(|literal| !literal.starts_with('/'))?;
    let (before, after) = (text[..string.start].trim_end(), text[string.end..].trim_start());
    let inner = literal.trim_end_matches(QUOTES).trim_end_matches(')');
    let opening =
        inner.len() - inner[inner.find(QUOTES)?..].trim_start_matches(['"', '\'', '`', '(']).len();
    let computed = inner.rfind('}').map(|brace| brace + 1);
    let start = computed.unwrap_or(opening);
    let path = &inner[start..];
    let name = path.rsplit(['/', '\\']).next()?;
    let rooted = path.starts_with(['/', '\\']);
    let appended = rooted && (computed.is_some() || before.ends_with('+'));
    let absolute = !appended && (rooted || path.get(1..2) == Some(":"));

    // The two names before the bracket that it is in, as in `ifstream in(folder + "/a")`.
    let call = before.rfind(['(', ')', ';', '\n']).filter(|&at| before[at..].starts_with('('));
    let callee = before[..call.unwrap_or(0)].trim_end();
    let callee = names_in(callee).rev().take(2);
    let calls = |names: &[&str]| callee.clone().any(|name| names.contains(&name));
    let is_first = call.is_some_and(|open| !before[open..].contains(','));
    let opened = calls(READERS) && is_first && after.starts_with([',', ')']);
    let mode = after.strip_prefix(',').unwrap_or_default().trim_start();
    let mode = mode.trim_start_matches("mode").trim_start_matches(['=', ' ']);
    let written = calls(WRITERS) || calls(WRITERS_OF_ANY) || is_write_mode(mode);
    let has_extension =
        EXTENSIONS.iter().any(|end| name.len() > end.len() && name.to_lowercase().ends_with(end));
    let is_stdin = path.ends_with("dev/stdin") && (cfg!(windows) || path != "/dev/stdin");
    let is_whole = !name.is_empty() && !name.starts_with('.') && !path.contains(['%', '\n']);
    let is_file = is_stdin || is_whole && (has_extension || opened && !absolute);
    let is_piece = computed.is_some() && !rooted;
    let span = string.start + start..string.start + inner.len();
    let found = Mention { span, name, appended, absolute, opened, written };
    (is_file && !is_piece && !before.ends_with("include")).then_some(found)
}

/// Whether the text starts with a string such as `"w"` or `'ab+'`.
fn is_write_mode(text: &str) -> bool {
    let mode = text.strip_prefix(QUOTES).and_then(|rest| rest.split(QUOTES).next());
    mode.is_some_and(|mode| matches!(mode.trim_end_matches(['b', 't', '+']), "w" | "a" | "x"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn adapted(text: &str) -> (String, DataFiles, usize) {
        let mut edits = Edits::default();
        let tree = Tree::parse(text, || tree_sitter_javascript::LANGUAGE.into());
        let files = adapt(&tree, &mut edits);
        let warnings = files.warnings.len();
        (edits.apply(text), files, warnings)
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
