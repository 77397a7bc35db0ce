//! `check` on a class's folder, and on a study repository.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::common::{Run, Watching, answer_for_lack_of_sandbox, banrye, has_toolchain, project};

pub struct Folder(pub TempDir);

pub fn example(name: &str) -> String {
    fs::read_to_string(project("examples").join(name)).unwrap()
}

impl Folder {
    pub fn of(files: &[(&str, &str)]) -> Option<Self> {
        let folder = has_toolchain("python").then(|| Self(tempfile::tempdir().unwrap()))?;
        files.iter().for_each(|(name, text)| folder.write(name, text));
        Some(folder)
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn at(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn check(&self, words: &str) -> Command {
        self.command(&format!("check --cases=40 {words}"))
    }

    /// banrye in this folder, with `all` as its collection.
    pub fn command(&self, words: &str) -> Command {
        let mut command = banrye(words.split(' '));
        answer_for_lack_of_sandbox(&self.at(".data"));
        self.settle(&mut command);
        command
    }

    pub fn settle(&self, command: &mut Command) {
        command
            .current_dir(&self.0)
            .env("BANRYE_CACHE", self.at(".cache"))
            .env("BANRYE_DATA", self.at(".data"));
        if self.at("all").is_dir() {
            command.env("BANRYE_PROBLEMS", self.at("all"));
        }
    }
}

#[track_caller]
pub fn assert_rows(table: &str, rows: &[(&str, &str)]) {
    for (file, words) in rows {
        let row = table.lines().find(|line| line.contains(file));
        assert!(row.is_some_and(|row| row.contains(words)), "{file}: {words}\n{table}");
    }
}

#[test]
fn each_file_of_a_repository_is_judged_for_the_problem_that_its_path_names() {
    let (right, stretch) = (&example("snake_right.py"), &example("problems/best-stretch/right.py"));
    let files = [
        ("r/백준/Gold/3190.\u{2005}뱀/뱀.py", &**right),
        ("r/백준/Gold/3190.\u{2005}뱀/README.md", "```python\nprint(1)\n```"),
        ("r/백준/Platinum/10875.\u{2005}뱀/뱀2.py", "print(0)"),
        ("r/kim/boj_3190.py", right),
        ("r/3190_64061.py", "print(0)"),
        ("r/tools/tidy.py", "print(0)"),
        ("r/stretch/problem.toml", &example("problems/best-stretch/problem.toml")),
        ("r/stretch/right.py", stretch),
        ("r/stretch/lee/mine.py", stretch),
    ];
    let Some(folder) = Folder::of(&files) else { return };
    let outcome = folder.check("r").run().exits(0);
    let rows = [
        ("뱀.py", "Accepted"),
        ("boj_3190.py", "snake"),
        ("3190_64061.py", "several problems"),
        ("Skipped, since", "not known: 2"),
        ("right.py", "problem's own"),
        ("mine.py", "Accepted"),
        ("Files", "7. Accepted 3, Skipped 4."),
    ];
    assert_rows(&outcome.stdout, &rows);
    assert_eq!(
        outcome.stdout.lines().filter(|row| row.starts_with("r/")).count(),
        5,
        "{outcome:?}"
    );
    folder.check("r --csv a.csv").run().exits(0);
    assert_rows(
        &folder.read("a.csv"),
        &[("뱀2.py", "boj/10875 is not built in"), ("tidy.py", "Skipped")],
    );

    let outcome = folder.check("r --json").run().exits(0);
    assert!(outcome.json_lines().len() == 3 && outcome.stderr.contains("tidy.py: Skipped"));
    folder.check("r/tools").run().exits(3);
    folder.check("r/tools/tidy.py").run().exits(2);
    assert_eq!(folder.check("r/kim/boj_3190.py --json").run().exits(0).json()["game"], "snake");
    folder.write("r/Main_64061_크레인.py", &example("crane_wrong.py"));
    assert_rows(&folder.check("r").run().exits(1).stdout, &[("크레인.py", "KeyError")]);
    folder.write("r/stretch/problem.toml", "input = 1");
    let table = folder.check("r").run().exits(2).stdout;
    assert_rows(&table, &[("mine.py", "Not judged"), ("뱀.py", "Accepted")]);
}

#[test]
fn with_a_problem_named_only_a_clear_stranger_is_skipped() {
    let right = &example("snake_right.py");
    let names = ["c/1001.py", "c/20231234_kim.py", "c/2024/a.py", "c/boj_1753.py", "c/14503.py"];
    let Some(folder) = Folder::of(&names.map(|name| (name, &**right))) else { return };
    let table = folder.check("snake c").run().exits(0).stdout;
    assert_rows(&table, &[("1753", "another problem"), ("Files", "Accepted 3, Skipped 2.")]);
    // Numbers are now plainly those of problems.
    folder.write("c/3190.py", right);
    assert_rows(&folder.check("snake c").run().exits(0).stdout, &[("1001.py", "Skipped")]);
    folder.check("snake c/boj_1753.py").run().exits(0);
}

#[test]
fn every_file_that_looks_like_a_program_gets_a_row() {
    let files = [
        ("c/a.txt", &*example("snake_right.py")),
        ("c/b.py.txt", &example("snake_wrong.py")),
        ("c/broken.txt", "import sys\nprint(input()"),
        ("c/d.swift", "print(1)"),
        ("c/e.scala", "object Main"),
        ("c/input.txt", "2 0 1 1 D"),
        ("c/f.zip", "PK"),
    ];
    let Some(folder) = Folder::of(&files) else { return };
    let outcome = folder.check("snake c").run().exits(1);
    let rows = [
        ("b.py.txt", "start-cell-not-body"),
        ("broken.txt", "does not compile as python"),
        ("d.swift", "--build"),
        ("Files", "5. Accepted 1, Wrong answer 1, Not judged 3."),
    ];
    assert_rows(&outcome.stdout, &rows);
    assert!(outcome.stderr.contains("f.zip"), "{outcome:?}");
    let said = folder.check("snake c --csv c/a.txt").run().exits(2).stderr;
    assert!(said.contains("overwritten"), "{said}");
}

#[test]
fn names_and_output_stay_text_in_the_table_and_in_the_page() {
    let wrong = &example("snake_wrong.py");
    let loud = "print('=HYPERLINK(\"a\") <script>')";
    let Some(folder) = Folder::of(&[("김/a.py", wrong), ("=b.py", wrong), ("c&.py", loud)]) else {
        return;
    };
    let words = "snake 김 =b.py c&.py --csv a.csv --report a.html --lang ko";
    folder.check(words).run().exits(1);
    let table = folder.read("a.csv");
    assert!(
        table.starts_with("\u{feff}\"파일\",") && table.contains("\"4\",\"5\",\"\",\"\"\r\n"),
        "{table}"
    );
    assert!(
        table.contains("\n\"'=b.py\",") && table.contains(r#","'=HYPERLINK(""a"")"#),
        "{table}"
    );
    let page = folder.read("a.html");
    assert!(
        page.contains("<b>2</b>") && page.contains("시작 칸 (1,1)") && page.contains("c&#38;.py")
    );
    assert!(page.matches("<pre").count() == 15 && !page.contains("<script>"), "{page}");
}

#[test]
fn a_file_is_judged_again_only_if_it_or_what_it_depends_on_has_changed() {
    let program = example("snake_right.py").replace("print(", "from shift import BY\nprint(BY + ");
    let Some(folder) = Folder::of(&[("a.py", &program), ("shift.py", "BY = 0")]) else { return };
    // A file whose name it spelled would count as one that it reads.
    let log = format!("{:?} + 'og'", folder.0.path().join("l"));
    folder.write("b.py", &format!("open({log}, 'a').write('.')\n{}", example("snake_right.py")));
    let check = |flags: &str| folder.check(&format!("snake a.py b.py --no-sandbox{flags}")).run();
    check("").exits(0);
    let runs = folder.read("log").len();
    assert!(check("").exits(0).stdout.contains("judged again: 2"));
    folder.write("shift.py", "BY = 1");
    assert!(check("").exits(1).stdout.contains("judged again: 1"));
    assert_eq!(folder.read("log").len(), runs);
    check(" --seed 1").exits(1);
    assert!(folder.read("log").len() > runs);
}

#[test]
fn a_repository_can_be_watched() {
    let Some(folder) = Folder::of(&[("r/3190.py", &example("snake_right.py"))]) else { return };
    let watching = Watching::start(&mut folder.check("r --json"));
    assert_eq!(watching.next_result()["game"], "snake");
    folder.write("r/64061.py", &example("crane_wrong.py"));
    assert_eq!(watching.next_result()["game"], "crane");
}
