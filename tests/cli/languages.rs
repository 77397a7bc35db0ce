//! Kotlin, Go and C# with their real toolchains, which `.ci/sweep languages` installs.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{Run, banrye, has_sandbox, has_toolchain};

/// A right program that prints `100 / n` on its line 4.
struct Sample {
    language: &'static str,
    extension: &'static str,
    compiler: &'static str,
    text: &'static str,
    /// What its runtime says of a division by zero.
    crash: &'static str,
}

const KOTLIN: Sample = Sample {
    language: "kotlin",
    extension: "kt",
    compiler: "kotlinc",
    text: r#"// 나눗셈
fun main() {
    val n = readln().trim().toInt()
    println("몫 " + 100 / n)
}"#,
    crash: "ArithmeticException",
};

const GO: Sample = Sample {
    language: "go",
    extension: "go",
    compiler: "go",
    text: r#"package main
import "fmt"
func main() { var n int; fmt.Scan(&n)
    fmt.Println("몫", 100 / n)
}"#,
    crash: "divide by zero",
};

const C_SHARP: Sample = Sample {
    language: "csharp",
    extension: "cs",
    compiler: "mcs",
    text: r#"using System;
class Program { static void Main() {
    int n = int.Parse(Console.ReadLine());
    Console.WriteLine("몫 " + new System.Numerics.BigInteger(100 / n));
} }"#,
    crash: "DivideByZeroException",
};

/// Holds the problem `p`, whose reference is the sample, and a solution.
struct Folder {
    root: TempDir,
    sample: Sample,
}

impl Folder {
    fn of(sample: Sample) -> Self {
        let root = tempfile::Builder::new().prefix("내 풀이 ").tempdir().unwrap();
        let problem = root.path().join("p");
        fs::create_dir(&problem).unwrap();
        fs::write(problem.join(format!("correct.{}", sample.extension)), sample.text).unwrap();
        for (name, text) in [("a.in", "5\n"), ("a.out", "몫 20\n"), ("b.in", "7\n")] {
            fs::write(problem.join(name), text).unwrap();
        }
        Self { root, sample }
    }

    fn solution(&self) -> String {
        format!("풀이.{}", self.sample.extension)
    }

    fn write_solution(&self, text: &str) {
        fs::write(self.root.path().join(self.solution()), text).unwrap();
    }

    fn command(&self, problem: &str, rights: &str) -> Command {
        let mut command = banrye(["check", rights, problem, &self.solution()]);
        command.current_dir(&self.root);
        command
    }

    #[track_caller]
    fn check(&self, problem: &str, text: &str, rights: &str, exit: i32) -> Value {
        self.write_solution(text);
        self.command(problem, rights).arg("--json").run().exits(exit).json()
    }

    /// The result for the sample with something else for `100 / n`.
    #[track_caller]
    fn check_slip(&self, slip: &str, rights: &str) -> Value {
        self.check("./p", &self.sample.text.replace("100 / n", slip), rights, 1)
    }
}

fn is_judged_with_no_option(sample: Sample) {
    if !has_toolchain(sample.compiler) {
        return;
    }
    let folder = Folder::of(sample);
    let Sample { language, text, crash, .. } = folder.sample;
    for rights in ["--no-sandbox", "--sandbox"] {
        if rights == "--sandbox" && !has_sandbox() {
            continue;
        }
        let right = folder.check("./p", text, rights, 0);
        assert_eq!(right["language"], language, "{right}");
        assert_eq!(right["cases"], 2, "{right}");

        // Only the reference knows the answer to 7.
        let wrong = folder.check_slip("(100 + n - 1) / n", rights);
        assert_eq!(wrong["verdict"], "wrong_answer", "{wrong}");

        let crashed = folder.check_slip("100 / (n - 5)", rights);
        assert_eq!(crashed["verdict"], "runtime_error", "{crashed}");
        assert_eq!(crashed["counterexample"]["line"], 4, "{crashed}");
        assert!(crashed.to_string().contains(crash), "{crashed}");

        // The row of a file among several has the line that banrye has found.
        folder.write_solution(&text.replace("100 / n", "100 / nope"));
        let table = folder.command("./p", rights).arg("missing.py").run().exits(1);
        for part in ["Compile error", "Line 4: ", "nope"] {
            assert!(table.stdout.contains(part), "{table:?}");
        }
        assert!(!table.stderr.contains("refused"), "{table:?}");
    }
    // The crane game has a function, and a program that reads stdin is judged all the same.
    let instead_of_function = folder.check("crane", text, "--no-sandbox", 1);
    assert_eq!(instead_of_function["language"], language, "{instead_of_function}");
    let library = folder.check("crane", "class Solution {}", "--no-sandbox", 3);
    assert!(library["message"].as_str().unwrap().contains("`main`"), "{library}");
}

#[test]
#[ignore = "needs a toolchain that only the sweep installs"]
fn kotlin() {
    is_judged_with_no_option(KOTLIN);
}

#[test]
#[ignore = "needs a toolchain that only the sweep installs"]
fn go() {
    is_judged_with_no_option(GO);
}

#[test]
#[ignore = "needs a toolchain that only the sweep installs"]
fn c_sharp() {
    is_judged_with_no_option(C_SHARP);
}
