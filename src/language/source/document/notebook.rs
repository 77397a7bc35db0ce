//! The code cells of a Jupyter notebook.

use regex::{Captures, Regex, regex};
use serde_json::Value;

use super::super::super::Language;
use super::super::Tree;
use super::Block;
use crate::message::{Message, msg};

/// Cell magics whose body is still in the notebook's language.
const WRAPPERS: &[&str] = &["capture", "prun", "time", "timeit"];

/// Cells are numbered as an editor shows them, with those of text.
pub fn cells(text: &str) -> Result<Vec<Block>, Message> {
    let broken = |error: String| msg!("source-broken-notebook", error);
    let notebook: Value = serde_json::from_str(text).map_err(|error| broken(error.to_string()))?;
    let cells = notebook["cells"].as_array().ok_or_else(|| broken("\"cells\"".into()))?;
    let language = ["/metadata/language_info/name", "/metadata/kernelspec/language"]
        .iter()
        .find_map(|path| notebook.pointer(path)?.as_str())
        .unwrap_or("python");
    let magic = regex!(r"(?m)^([ \t]*)(%time +|%[A-Za-z%].*|![^=\n].*|[\w.]+\?\??$)");
    let (mut blocks, mut starts, mut free) = (Vec::new(), source_lines(text), 1);
    for (number, cell) in (1..).zip(cells) {
        let code: String = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            other => other.as_str().unwrap_or_default().into(),
        };
        let code = code.replace("\r\n", "\n").replace('\r', "\n");
        // A notebook that is saved on one line is numbered as if its cells were one file.
        let line = starts.next().unwrap_or_default().max(free);
        if cell["cell_type"] == "code" {
            free = line + code.lines().count() as u32;
            let (tag, code) = without_magics(&code, language, magic);
            blocks.push(Block { number, line, tag, code });
        }
    }
    Ok(blocks)
}

/// The line on which each cell's source starts. Jupyter saves a line of code on each.
fn source_lines(text: &str) -> impl Iterator<Item = u32> {
    let key = regex!(r#""source"\s*:\s*\[?\s*"#);
    let ends: Vec<_> = key.find_iter(text).map(|found| found.end()).collect();
    ends.into_iter().scan((1, 0), |(line, counted), end| {
        *line += text[*counted..end].matches('\n').count() as u32;
        *counted = end;
        Some(*line)
    })
}

/// A cell's language, and its code without what only IPython understands.
fn without_magics(code: &str, language: &str, magic: &Regex) -> (String, String) {
    let first = code.lines().next().unwrap_or_default();
    let (tag, code) = match first.strip_prefix("%%").map(|rest| rest.split_whitespace()) {
        Some(mut words) => {
            let name = words.next().unwrap_or_default();
            let tag = match name {
                "writefile" | "file" => words.last().unwrap_or_default(),
                _ if WRAPPERS.contains(&name) => language,
                _ => name,
            };
            (tag, &code[first.len()..])
        }
        None => (language, code),
    };
    // In code that parses, such a line continues the one above it.
    let is_magical = Language::named(tag) == Some(Language::Python)
        && Tree::parse(code, Language::Python.spec().grammar).root().has_error();
    let plain = |found: &Captures| match (&found[1], found[2].starts_with("%time ")) {
        (indent, true) => indent.to_owned(),
        ("", false) => String::new(),
        (indent, false) => format!("{indent}pass"),
    };
    (tag.into(), if is_magical { magic.replace_all(code, plain).into() } else { code.into() })
}
