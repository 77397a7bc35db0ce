//! A function's examples as a site shows them: Programmers' table, or LeetCode's `Input:` and `Output:`.

use std::sync::LazyLock;

use itertools::Itertools;
use pulldown_cmark::{Event, Parser};
use regex::{Captures, Regex};

use crate::format::is_space;
use crate::format::read::{Literal, Shape, literals};
use crate::message::{Message, msg};

/// What a table calls its column of answers.
const ANSWER_COLUMNS: [&str; 7] =
    ["return", "result", "answer", "results", "ans", "출력", "실행시간"];

#[derive(Debug, PartialEq, Eq)]
pub struct Examples {
    /// Of the parameters.
    pub names: Vec<String>,
    pub calls: Vec<Call>,
    pub is_leetcode: bool,
    /// Whether the text says that an answer may be in any order.
    pub any_order: bool,
}

/// Each value is JSON.
#[derive(Debug, PartialEq, Eq)]
pub struct Call {
    pub arguments: Vec<String>,
    pub answer: String,
}

impl Examples {
    /// None if the text is no such thing.
    pub fn of(pasted: &str) -> Result<Option<Self>, Message> {
        let is_html = ["<table", "<strong", "<pre"].iter().any(|tag| pasted.contains(tag));
        let text = if is_html { as_copied(pasted) } else { pasted.to_owned() };
        let text = text.replace('\u{a0}', " ");
        let lines = text.lines().map(|line| line.trim_matches(is_space)).collect_vec();
        let Some(examples) = of_labels(&text).or_else(|| of_table(&lines)).transpose()? else {
            return Ok(None);
        };
        let has_null = examples
            .calls
            .iter()
            .flat_map(Call::values)
            .any(|value| !value.contains('"') && value.contains("null"));
        let has_node =
            examples.names.iter().zip(&examples.calls[0].arguments).any(|(name, value)| {
                matches!(name.as_str(), "head" | "root") && value.starts_with('[')
            });
        if examples.is_leetcode && (has_null || has_node) {
            return Err(msg!("run-no-nodes"));
        }
        Ok(Some(examples))
    }
}

impl Call {
    fn values(&self) -> impl Iterator<Item = &String> {
        self.arguments.iter().chain([&self.answer])
    }
}

/// What a browser would copy of a page: a row a line, with tabs between its cells. A parser of all
/// HTML has tables that slow every start of banrye by a tenth.
fn as_copied(html: &str) -> String {
    let replace = |text: &str, pattern: &str, with: fn(&Captures) -> String| {
        Regex::new(pattern).expect("it is fixed").replace_all(text, with).into_owned()
    };
    let text = replace(html, r"(?s)\s*<t[dh]\b[^>]*>(.*?)</t[dh]>", |cell| {
        format!("\t{}", cell[1].replace('\n', " "))
    });
    let text = replace(&text, r"\s*(?:</tr>|</?thead>|</?tbody>)\s*", |_| String::new());
    let text = replace(&text, r"</?(\w+)\b[^<>]*>", |tag| {
        if matches!(&tag[1], "tr" | "table" | "p" | "pre" | "h5") { "\n" } else { "" }.into()
    });
    // Markdown has HTML's entities.
    replace(&text, r"&#?\w+;", |entity| {
        let letters =
            |event| if let Event::Text(letters) = event { Some(letters.to_string()) } else { None };
        Parser::new(&entity[0]).filter_map(letters).collect()
    })
}

/// A statement may explain itself with other tables, before the examples' and after it.
fn of_table(lines: &[&str]) -> Option<Result<Examples, Message>> {
    let is_heading = |line: &&str| {
        let words: String = line.chars().filter(|c| c.is_alphabetic()).collect();
        ["입출력예", "입출력예제", "입출력예시", "예제입출력"].contains(&words.as_str())
    };
    let heading = lines.iter().position(is_heading);
    let (start, columns, count) = (heading.map_or(0, |at| at + 1)..lines.len()).find_map(|at| {
        let columns = header(lines[at]);
        let is_answer = |name: &&str| ANSWER_COLUMNS.contains(&name.to_lowercase().as_str());
        let under_heading = heading.filter(|_| lines[at].contains(['\t', '|']));
        let named = columns.iter().rposition(is_answer);
        let count = named.or(under_heading.map(|_| columns.len().saturating_sub(1)))?;
        let is_prose = lines[at].contains([',', '.'])
            || !lines[at].contains(['\t', '|']) && !lines[at].is_ascii();
        (count > 0 && !is_prose).then_some((at, columns, count))
    })?;
    let is_filler = |line: &&&str| line.chars().all(|c| "|-: ".contains(c));
    let rows = lines[start + 1..].iter().skip_while(is_filler).take_while(|line| {
        line.contains(['\t', '|'])
            || line.starts_with(|c: char| "[\"-".contains(c) || c.is_ascii_digit())
    });
    let call = |(row, line): (usize, &&str)| {
        let mut arguments = cells(line, columns.len())
            .ok_or_else(|| msg!("new-bad-example", number = row + 1, names = columns.join(", ")))?;
        let answer = arguments.drain(count..).next().expect("a column holds the answers");
        Ok(Call { arguments, answer })
    };
    let calls = rows.enumerate().map(call).collect::<Result<Vec<_>, _>>();
    // As in `캐시크기(cacheSize)`.
    let name = |column: &&str| column.rsplit('(').next().unwrap_or(column).replace(')', "");
    let names = columns[..count].iter().map(name).collect();
    let examples =
        calls.map(|calls| Examples { names, calls, is_leetcode: false, any_order: false });
    Some(examples).filter(|examples| !examples.as_ref().is_ok_and(|it| it.calls.is_empty()))
}

fn header(line: &str) -> Vec<&str> {
    let gaps: &[char] = if line.contains(['\t', '|']) { &['\t', '|'] } else { &[' '] };
    let names = line.split(gaps).map(|name| name.trim_matches([' ', '`', '*']));
    names.filter(|name| !name.is_empty()).collect()
}

/// Some tables leave texts without quotes. Where an editor has made the tabs spaces, none does.
fn cells(line: &str, count: usize) -> Option<Vec<String>> {
    let parts = [line.split('\t').collect_vec(), line.trim_matches('|').split('|').collect()];
    match parts.into_iter().find(|parts| parts.len() == count) {
        Some(parts) => parts.iter().map(|cell| value(cell.trim_matches([' ', '`']))).collect(),
        None => {
            Some(literals(line).ok()?.iter().map(json).collect_vec()).filter(|it| it.len() == count)
        }
    }
}

fn value(cell: &str) -> Option<String> {
    static THOUSANDS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^-?\d{1,3}(,\d{3})+$").expect("it is fixed"));
    if THOUSANDS.is_match(cell) {
        return Some(cell.replace(',', ""));
    }
    let is_plain = cell.parse::<f64>().is_ok_and(f64::is_finite)
        || cell.to_lowercase().parse::<bool>().is_ok();
    if !is_plain && !cell.starts_with(['[', '{', '"', '\'', '“']) {
        return Some(quoted(cell));
    }
    literals(cell).ok()?.iter().exactly_one().ok().map(json)
}

fn of_labels(text: &str) -> Option<Result<Examples, Message>> {
    static EXAMPLE: LazyLock<Regex> = LazyLock::new(|| {
        let [input, output] =
            ["Input|입력", "Output|출력"].map(|label| format!(r"(?:{label})\W{{0,2}}:[\s*`]*"));
        Regex::new(&format!(r#"(?s){input}((?:\w+\s*=|["\[]).*?){output}"#)).expect("it is fixed")
    });
    static NAME: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#""(?:[^"\\]|\\.)*"|(\w+)\s*="#).expect("it is fixed"));
    let found = EXAMPLE.captures_iter(text).collect_vec();
    let first = found.first()?;
    let named = NAME.captures_iter(&first[1]);
    let mut names = named.filter_map(|it| Some(it.get(1)?.as_str().to_owned())).collect_vec();
    if names.is_empty() {
        names.extend((1..=literals(&first[1]).ok()?.len()).map(|number| format!("arg{number}")));
    }
    let call = |example: &Captures| {
        let arguments = literals(&example[1]).ok()?.iter().map(json).collect_vec();
        // An answer may go on over several lines, and an explanation follows it.
        let after = &text[example.get_match().end()..];
        let mut ends = after.match_indices('\n').map(|(end, _)| end).chain([after.len()]);
        let answer = ends.find_map(|end| literals(&after[..end]).ok())?;
        let answer = json(answer.iter().exactly_one().ok()?);
        (arguments.len() == names.len()).then_some(Call { arguments, answer })
    };
    let calls = found.iter().enumerate().map(|(at, example)| {
        call(example).ok_or_else(|| {
            msg!("new-bad-example", number = at + 1, names = names.join(", ") + ", Output")
        })
    });
    let calls = calls.collect::<Result<_, _>>();
    let any_order = text.replace('*', "").contains("any order");
    Some(calls.map(|calls| Examples {
        names,
        calls,
        is_leetcode: first[0].starts_with("Input"),
        any_order,
    }))
}

fn json(literal: &Literal) -> String {
    match &literal.value {
        Shape::Bare(word) if word.starts_with(char::is_alphabetic) => {
            let word_of_json =
                ["true", "false", "null"].into_iter().find(|it| it.eq_ignore_ascii_case(word));
            word_of_json.map_or_else(|| quoted(word), str::to_owned)
        }
        Shape::Bare(number) => number.replace('−', "-"),
        Shape::Quoted(text) => quoted(text),
        Shape::List(items) => format!("[{}]", items.iter().map(json).join(", ")),
    }
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str) -> String {
        let examples = Examples::of(text).unwrap().unwrap();
        let calls = examples.calls.iter().map(|call| call.values().join(" ; "));
        format!("{}: {}", examples.names.join(" "), calls.format(" / "))
    }

    #[test]
    fn examples_read_alike_however_they_were_kept() {
        let html = "<p>a &lt; b</p><table><tr><th>x</th><th>result</th></tr><tr><td>1</td><td>2</td></tr>\
            </table><h5>입출력 예</h5>\n<table>\n<thead><tr>\n<th>a</th>\n<th>s</th>\n<th>return</th>\n</tr></thead>\
            <tr>\n<td>[1,<br>\n2]</td><td><code>&quot;x | y&quot;</code></td><td>true</td></tr>\
            <tr><td>[]</td><td>z</td><td>false</td></tr></table>\n<h5>입출력 예 설명</h5>\n<p>1 2 3</p>";
        for text in [
            html,
            "a\ts\treturn\r\n[1, 2]\t\"x | y\"\ttrue\r\n[]\t\"z\"\tfalse",
            "입출력 예\na   s   result\n[1, 2]   “x | y”   True\n[]   'z'   false\n입출력 예 설명\n1 2 3",
            "| a | s | answer |\n|---|:-:|---|\n| [1,2] | \"x | y\" | true |\n| `[]` | z | false |\n",
            "Example 1:\n\nInput: a = [1,\n2], s = \"x | y\"\nOutput: true\nExplanation: 1 + 2\n\
             **Input:** a = [], s = \"z\"\n**Output:** false",
        ] {
            assert_eq!(shown(text), r#"a s: [1, 2] ; "x | y" ; true / [] ; "z" ; false"#, "{text}");
        }
    }

    #[test]
    fn numbers_may_have_commas_and_arguments_no_names() {
        assert_eq!(shown("money\tresult\n5,500\t[1,100]"), "money: 5500 ; [1, 100]");
        assert_eq!(shown("입력: [\"a\u{a0}b\"]\n출력: 2"), r#"arg1: ["a b"] ; 2"#);
    }

    #[test]
    fn an_ordinary_sample_is_no_table() {
        for text in ["3\n1 2 3\n", "[1, 2], \"return\"", "Input:\n1 2\nOutput:\n3", "x return\n"] {
            assert_eq!(Examples::of(text), Ok(None), "{text}");
        }
    }

    #[test]
    fn a_short_row_and_a_tree_are_refused() {
        let refusal = |text| Examples::of(text).unwrap_err().render(crate::Lang::En);
        assert!(refusal("a\tb\treturn\n1\t2\t3\n1\t2\n").contains("Example 2"));
        assert!(refusal("Input: p = [1,null,2]\nOutput: 2").contains("not supported"));
        assert!(refusal("Input: head = [1,2]\nOutput: [2,1]").contains("not supported"));
    }
}
