//! Keeps this computer's folders out of a page: pages get shared, and folders name their owner.

use std::env;
use std::path::{self, Path, PathBuf};

use itertools::Itertools;
use regex::{Captures, Regex};

pub struct Anonymizer {
    /// The solution's path, as it was typed.
    given: String,
    file: String,
    /// A character that is no part of a path, and the folders of the path after it.
    folders: Regex,
    /// A line of a stack trace that points into a scratch folder.
    scratch_frame: Regex,
}

impl Anonymizer {
    pub fn new(solution: &str) -> Self {
        let folder = path::absolute(solution).ok().and_then(|path| Some(path.parent()?.to_owned()));
        let linked = Path::new(solution).canonicalize().ok();
        let linked = linked.and_then(|path| Some(path.parent()?.to_owned()));
        let cache = env::var_os("BANRYE_CACHE").and_then(|it| path::absolute(it).ok());
        let temp = env::temp_dir();
        let (home, here) = (env::home_dir(), env::current_dir().ok());
        let known = [folder, linked, cache, home, here, temp.canonicalize().ok(), Some(temp)];
        Self::hiding(solution, &known.into_iter().flatten().collect_vec())
    }

    fn hiding(solution: &str, known: &[PathBuf]) -> Self {
        // A folder's name may hold spaces, so each that is known is spelled out, the longest first.
        let known = known
            .iter()
            .flat_map(|it| it.ancestors())
            .filter_map(spelled)
            .sorted_by_key(|folder| std::cmp::Reverse(folder.len()))
            .collect_vec();
        let known = known.join("|");
        let unknown = r#"[^\s\\/:"'()]+[\\/]+"#;
        let folders =
            format!(r"(?i)(^|[^\w.)\]\\/])(file://\S*/|(?:{known})(?:[\\/]+(?:{unknown})*|\b))");
        let scratch_frame = r#"^\s+(at |File "|#\d+ ).*[\\/]banrye-\w{6}[\\/]"#;
        let [folders, scratch_frame] =
            [&folders, scratch_frame].map(|it| Regex::new(it).expect("the folders are escaped"));
        let file = Path::new(solution).file_name().unwrap_or_default().to_string_lossy().into();
        Self { given: solution.to_owned(), file, folders, scratch_frame }
    }

    /// The solution's name without its folders.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// `text` with only the last name of each path, and without banrye's own stack frames.
    pub fn clean(&self, text: &str) -> String {
        let indent = |line: &str| line.len() - line.trim_start().len();
        let (mut lines, mut kept) = (text.split_inclusive('\n').peekable(), String::new());
        while let Some(line) = lines.next() {
            if self.scratch_frame.is_match(line) && !line.contains(&self.file) {
                // Python prints a frame's code below it.
                while lines.next_if(|code| indent(code) > indent(line)).is_some() {}
            } else {
                kept.push_str(line);
            }
        }
        let shortened = self.folders.replace_all(&kept, |found: &Captures| {
            let stand_in = if found[2].ends_with(['/', '\\']) { "" } else { "..." };
            format!("{}{stand_in}", &found[1])
        });
        if self.file.is_empty() {
            shortened.into()
        } else {
            shortened.replace(&self.given, &self.file)
        }
    }
}

/// A pattern for the folder, with either separator, single or doubled. None for the root.
fn spelled(folder: &Path) -> Option<String> {
    folder.parent()?;
    let text = folder.to_string_lossy();
    let names = text.trim_start_matches(r"\\?\").trim_end_matches(['/', '\\']).split(['/', '\\']);
    Some(names.map(regex::escape).join(r"[\\/]+"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clean(text: &str) -> String {
        let known = ["/home/김 철수/1주차 (뱀)", "/tmp", "C:/Users/Kim Lee/hw"].map(PathBuf::from);
        Anonymizer::hiding("class/kim/a.py", &known).clean(text)
    }

    #[test]
    fn a_path_keeps_only_its_last_name() {
        for (text, expected) in [
            (r#"  File "/home/김 철수/1주차 (뱀)/a.py", line 5"#, r#"  File "a.py", line 5"#),
            ("/home/김 철수/.pyenv/lib/random.py:3", "random.py:3"),
            ("from /home/김 철수/1주차 (뱀)/../lib/grid.h:2,", "from grid.h:2,"),
            ("class/kim/a.py:3: error", "a.py:3: error"),
            ("at f (file:///home/%EA%B9%80%20/a.mjs:1:2)", "at f (a.mjs:1:2)"),
            (r"c:\users\Kim Lee\hw\a.cpp:3:1", "a.cpp:3:1"),
            (r"No such file: 'C:\\Users\\Kim Lee\\in.txt'", "No such file: 'in.txt'"),
            ("home is /home/김 철수\n", "home is ...\n"),
            ("ld: /tmp/banrye-TNKQJR/build/main.o: in main", "ld: main.o: in main"),
        ] {
            assert_eq!(clean(text), expected);
        }
    }

    #[test]
    fn code_and_other_paths_stay() {
        for text in [
            "x = a/tmp/2 // kim/b",
            "(a+b)/tmp",
            "a[0]/tmp/2",
            "/usr/include/stdio.h",
            "/tmpfs/a\n\n",
        ] {
            assert_eq!(clean(text), text);
        }
    }

    #[test]
    fn banryes_frames_go_with_their_code() {
        let python = "Traceback:\n  File \"/tmp/banrye-a1B2c3/run.py\", line 9\n    call()\n    ^^^^\n  \
                      File \"/tmp/banrye-a1B2c3/a.py\", line 1\n    1 / 0\nZeroDivisionError";
        assert_eq!(
            clean(python),
            "Traceback:\n  File \"a.py\", line 1\n    1 / 0\nZeroDivisionError"
        );
        let node = "Error\n    at call (/tmp/banrye-TNKQJR/build/once.cjs:7:2)\n    at f (/tmp/b.js:1:3)\n";
        assert_eq!(clean(node), "Error\n    at f (b.js:1:3)\n");
    }
}
