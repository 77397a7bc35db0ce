//! `--build`.

use super::*;

const BUILD: [&str; 4] = ["--build", "sh build.sh {}", "--cmd", "./built"];

fn home() -> Option<Home> {
    let home = has_toolchain("c").then(Home::new)?;
    home.write("build.sh", "echo \"$1 $MINE\" >>builds; exec cc \"$1\" -o built");
    home.write("class/a.c", &right("arrays.c"));
    home.write("class/b.c", "int main() { return 0; }");
    home.write("class/c.c", "int main() {\n  return absent;\n}");
    Some(home)
}

#[test]
fn each_file_is_built_once_and_a_failure_is_a_compile_error() {
    let Some(home) = home() else { return };
    let outcome =
        home.check(&["class", "--no-sandbox"]).args(BUILD).env("MINE", "set").run().exits(1);
    let results: Vec<serde_json::Value> =
        outcome.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let verdicts: Vec<_> = results.iter().map(|result| &result["verdict"]).collect();
    assert_eq!(verdicts, ["accepted", "wrong_answer", "compile_error"]);
    assert!(results[2]["message"].as_str().unwrap().contains("absent"), "{}", results[2]);
    let builds = fs::read_to_string(home.at("builds")).unwrap();
    assert_eq!(builds, "class/a.c set\nclass/b.c set\nclass/c.c set\n");
}

#[test]
fn the_built_program_may_be_named_after_the_file() {
    let Some(home) = home() else { return };
    home.write("뱀 1.c", &right("arrays.c"));
    home.check(&["뱀 1.c", "--build", "cc {} -o {}.out", "--cmd", "{}.out"]).run().exits(0);
}

#[test]
fn the_offered_command_repeats_the_build() {
    let Some(home) = home() else { return };
    // Only a long input comes with a command, which saves it.
    let apples: String = (2..=90).map(|column| format!("1 {column}\n")).collect();
    home.write("long.txt", &format!("99\n89\n{apples}1\n1 D\n"));
    let mut check = banrye(["check", "snake", "class/b.c", "--input", "long.txt", "--only"]);
    let report = check.args(BUILD).current_dir(&home.0).run().exits(1).stdout;
    assert!(report.contains("--build") && report.contains("sh build.sh {}"), "{report}");
}

#[test]
fn a_build_that_cannot_start_is_not_the_learners_fault() {
    let home = Home::new();
    for (build, words) in [
        ("no-such-compiler", "`no-such-compiler` was not found"),
        ("sh -c no-such-compiler", "no-such-compiler"),
        ("sh 'a", "--build is empty, or"),
        ("true", "`./built` was not found"),
    ] {
        let said = message(&mut home.check(&["--build", build, "--cmd", "./built"]), 3);
        assert!(said.contains(words), "{build}: {said}");
    }
    home.write("a.c", "");
    home.check(&["a.c", "--build", "true"]).run().exits(2);
}

#[test]
fn a_compile_error_under_a_plain_command_points_to_the_option() {
    let Some(home) = home() else { return };
    home.write("run.sh", "cc \"$1\" -o built && exec ./built");
    home.write("crash.c", "#warning old\nint main() { return 9; }");
    let result = |args: &[&str]| {
        home.check(args).args(["--jobs", "1", "--only", "--input", "in"]).run().exits(1).json()
    };
    home.write("in", "2 0 1 1 D");
    for args in [&["class/c.c", "--cmd", "sh run.sh"][..], &["--cmd", "sh run.sh class/c.c"]] {
        let result = result(args);
        assert_eq!(result["verdict"], "compile_error");
        assert!(result["warnings"].to_string().contains("--build"), "{result}");
    }
    assert_eq!(result(&["crash.c", "--cmd", "sh run.sh"])["verdict"], "runtime_error");
}

#[test]
fn no_file_that_a_command_names_is_overwritten() {
    let Some(home) = home() else { return };
    home.write("built", "kept");
    for file in ["build.sh", "built"] {
        home.check(&["class/b.c", "--save", file]).args(BUILD).run().exits(2);
    }
    assert_eq!(fs::read_to_string(home.at("built")).unwrap(), "kept");
}
