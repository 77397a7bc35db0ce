use serde_json::json;

use super::*;
use crate::Lang;

fn listings(name: &str, text: &str, only: Option<Language>) -> Result<Vec<Listing>, String> {
    let source = Source { name: name.into(), path: None, bytes: text.into() };
    let listings =
        Document::of_path(Path::new(name)).unwrap().listings(&source, only, Some("solution"));
    listings.map_err(|why| why.render(Lang::En))
}

/// Each listing's blocks, by number.
fn numbers(name: &str, text: &str) -> Vec<Vec<usize>> {
    let numbers = |listing: &Listing| listing.excerpt.blocks.iter().map(|block| block.0).collect();
    listings(name, text, None).unwrap().iter().map(numbers).collect()
}

fn code(listing: &Listing) -> &str {
    str::from_utf8(&listing.source.bytes).unwrap()
}

fn notebook(cells: &[&str]) -> serde_json::Value {
    let cell = |code: &&str| {
        let kind = if code.starts_with("# ") { "markdown" } else { "code" };
        json!({ "cell_type": kind, "source": Vec::from_iter(code.split_inclusive('\n')) })
    };
    json!({ "cells": Vec::from_iter(cells.iter().map(cell)) })
}

#[test]
fn a_block_keeps_its_lines_wherever_it_stands() {
    for text in [
        "뱀\n\n```python\nif 1 < 2:\n    input()\n```",
        "뱀\r\n\r\n~~~ Python3 title=\"a\"\r\nif 1 < 2:\r\n    input()\r\n~~~",
        "1. 뱀\n\n   ```py\n   if 1 < 2:\n       input()\n   ```",
        "> 뱀\n>\n> ```{.python}\n> if 1 < 2:\n>     input()",
        "<details>\n<summary>뱀</summary>\n```\nif 1 < 2:\n    input()\n```\n</details>",
        "뱀\n\n\n    if 1 < 2:\n        input()\n",
    ] {
        let found = listings("a.md", text, None).unwrap();
        assert_eq!(code(&found[0]), "\n\n\nif 1 < 2:\n    input()\n", "{text}");
        assert_eq!(found[0].excerpt.describe().render(Lang::En), "code block 1 (lines 4–5)");
    }
}

#[test]
fn a_missing_or_wrong_tag_is_made_good() {
    for (tag, code, language) in [
        ("c", "#include <iostream>\nint main() {}", Language::Cpp),
        ("", "#include <stdio.h>\nint main() {}", Language::C),
        ("C++", "int main() {}", Language::Cpp),
        ("Main.java", "class Main {}", Language::Java),
        ("js", "def solution(a):\n    return a", Language::Python),
        ("jsx", "const solution = (a) => a", Language::JavaScript),
        ("text", "fn main() { let a = 1; }", Language::Rust),
        ("python", "const = print(", Language::Python),
    ] {
        let found = listings("a.md", &format!("```{tag}\n{code}\n```"), None).unwrap();
        assert_eq!(found[0].language, language, "{tag} {code}");
    }
}

#[test]
fn a_post_offers_its_last_program_first_with_the_blocks_that_it_needs() {
    let blocks = [
        "\n6\n3 4",
        "python\nfrom collections import deque",
        "python\ndef solution(a): return 0",
        "python\ndef helper(): return deque()",
        "python\nunrelated = 1",
        "python\ndef solution(a): return helper()",
        "python\nhelper = print(solution(1))",
    ];
    let text = blocks.map(|block| format!("```{block}\n```\n")).concat();
    assert_eq!(numbers("a.md", &text), [vec![2, 4, 6], vec![3]]);
}

#[test]
fn a_notebook_is_offered_whole_and_then_by_the_cell() {
    let cells = ["# Two problems", "import sys", "print(sys.stdin.read())", "", "print(input())"];
    assert_eq!(numbers("a.ipynb", &notebook(&cells).to_string()), [&[2, 3, 5][..], &[5], &[2, 3]]);
}

#[test]
fn a_cells_line_is_that_of_the_saved_file_and_of_the_cell() {
    let saved = format!("{:#}", notebook(&["# \"source\": [", "a = 1", "b = 2\nc = 3"]));
    let listing = listings("a.ipynb", &saved, None).unwrap().remove(0);
    let line = |text: &str| text.lines().position(|line| line.contains("c = 3")).unwrap();
    assert_eq!(line(code(&listing)), line(&saved));
    let site =
        Site { line: line(&saved) as u32 + 1, code: "".into(), error: "".into(), cell: None };
    assert_eq!(listing.excerpt.place(site).cell, Some((3, 2)));
}

#[test]
fn magics_are_left_out() {
    let cells =
        ["!pip install x\n%time a = 1\nif a:\n  %cd x", "%%bash\nls", "%%time\nb = (7\n%a)"];
    let found = listings("a.ipynb", &notebook(&cells).to_string(), None).unwrap();
    assert_eq!(code(&found[0]), "\na = 1\nif a:\n  pass\n\n\n\nb = (7\n%a)\n");
    let written = notebook(&["%%writefile a.cpp\nint main() {}", "!g++ a.cpp"]).to_string();
    assert_eq!(listings("a.ipynb", &written, None).unwrap()[0].language, Language::Cpp);
}

#[test]
fn a_file_with_no_code_to_run_says_so() {
    for (name, text, only, words) in [
        ("a.md", "No code.\n```\n1 2\n```\n```swift\nfunc main() {}\n```", None, "python, c, cpp"),
        ("a.md", "```python\nprint(1)\n```", Some(Language::Java), "no code in java"),
        ("a.ipynb", "{\"cells\": []}", None, "no code"),
        ("a.ipynb", "{\"cells\": [\n", None, "line 2"),
        ("a.ipynb", "[]", None, "\"cells\""),
    ] {
        let why = listings(name, text, only).err().unwrap();
        assert!(why.contains(words), "{why}");
    }
}
