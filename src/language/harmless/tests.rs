use super::super::Language::{self, C, Cpp, Java, JavaScript, Python};

fn doubt(language: Language, text: &str) -> Option<String> {
    let tree = language.parse(text);
    language.first_doubt(&tree).map(|node| node.text().to_owned())
}

fn java(body: &str) -> String {
    let start = "import java.io.*; import java.util.*; import java.io.File;";
    format!("{start} class Main {{ static int N; void go() throws IOException {{ {body} }} }}")
}

fn cpp(body: &str) -> String {
    format!("#include <bits/stdc++.h>\nusing namespace std;\nint main() {{ {body} }}")
}

#[test]
fn ordinary_solutions_are_harmless() {
    for (language, text) in [
        (Python, "import sys, heapq as h\nfrom collections import *\ninput = sys.stdin.readline"),
        (Python, "import sys\nsys.stdin = open('input.txt', 'r', encoding='utf-8')\nopen(0)"),
        (Python, "import re\nfrom sys import stdin\nre.compile('a'); a.remove(1); os = 1"),
        (Python, "class A:\n  def __init__(self): pass\nif __name__ == '__main__': A()"),
        (JavaScript, "const fs = require('fs'); fs.readFileSync(0); process.stdout.write('1')"),
        (JavaScript, "require('node:fs').readFileSync('/dev/stdin'); require('readline')"),
        (JavaScript, "import fs, { readSync } from 'fs'; fs.readFileSync(0)"),
        (Java, &java("Scanner s = new Scanner(new File(\"input.txt\")); N = Integer.MAX_VALUE;")),
        (Java, &java("PrintWriter out = new PrintWriter(System.out); new Main().go();")),
        (Java, &java("System.setIn(new FileInputStream(\"input.txt\")); b.delete(0, 1);")),
        (Cpp, &cpp("int n, m; cin >> n; vector<int> v(n); for (auto& [a, b] : v) cout << a + m;")),
        (
            Cpp,
            &cpp("freopen(\"input.txt\", \"r\", stdin); string s; remove(s.begin(), s.end(), 1);"),
        ),
        (Cpp, "#define rep(k, n) for (int i = 0; i < n; i++)\nstruct P { int x, y; }; P p;"),
        (C, "void kill(int); int main() { kill(1); system(\"pause\"); } void kill(int a) {}"),
    ] {
        assert_eq!(doubt(language, text), None, "{text}");
    }
}

#[test]
fn what_is_not_known_is_named() {
    for (language, text, expected) in [
        (Python, "import os\nlist(map(os.remove, [p]))", "os"),
        (Python, "import os as o", "os as o"),
        (Python, "from os import read, unlink", "unlink"),
        (Python, "from sys import *", "*"),
        (Python, "from pathlib import Path", "pathlib"),
        (Python, "import numpy", "numpy"),
        (Python, "if DEBUG: open('notes.txt', 'a')", "open"),
        (Python, "open('notes.txt', mode)", "open"),
        (Python, "f = open", "open"),
        (Python, "__import__('os')", "__import__"),
        (JavaScript, "const f = require('fs'); if (DEBUG) f.writeFileSync('a', '')", "f"),
        (JavaScript, "const { rmSync } = require('fs')", "require"),
        (JavaScript, "require('child_process')", "require"),
        (JavaScript, "import { rm } from 'fs'", "import { rm } from 'fs'"),
        (JavaScript, "process.kill(1)", "process"),
        (Java, &java("new File(\"a\").delete();"), "File"),
        (Java, &java("new PrintWriter(name);"), "PrintWriter"),
        (Java, &java("new java.io.PrintStream(\"a\");"), "PrintStream"),
        (Java, &java("java.nio.file.Files.delete(path);"), "Files"),
        (Java, &java("Runtime.getRuntime().exec(\"a\");"), "Runtime"),
        (Cpp, &cpp("ofstream out(\"a\");"), "ofstream"),
        (Cpp, &cpp("std::remove(\"a\");"), "remove"),
        (Cpp, &cpp("auto f = unlink;"), "unlink"),
        (Cpp, &cpp("freopen(\"a\", \"w\", stdout);"), "freopen"),
        (C, "int unlink(const char*); int main() { unlink(\"a\"); }", "unlink"),
        (C, "#define TIDY unlink(\"a\")\n", "unlink(\"a\")"),
    ] {
        assert_eq!(doubt(language, text).as_deref(), Some(expected), "{text}");
    }
}
