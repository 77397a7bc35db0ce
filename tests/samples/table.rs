//! The tables of samples: every `.toml` file in `tests/samples` itself.
//!
//! A sample's key is its path in that folder. A near-copy has no file, but `from` and `edits`:
//!
//! ```toml
//! ["crane/named/counts_pairs.js"]
//! from = "crane/right/function.js"
//! edits = [["answer += 2", "answer += 1"]]
//! verdict = "wrong_answer"
//! names = ["counts-pairs"]
//! size = 4
//! ```

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;

/// A program, and what `banrye check` must say of it.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sample {
    #[serde(skip)]
    pub name: String,
    /// The program of which this is an edited copy.
    pub from: Option<String>,
    /// Pairs of old and new text. The old must be there exactly once.
    edits: Vec<(String, String)>,
    /// As `check` takes it, from the repository's root. By default, the path's first folder.
    pub problem: String,
    /// More arguments for `check`.
    pub flags: Vec<String>,
    /// The toolchain that it needs, where the file's extension does not say.
    pub toolchain: Option<String>,
    /// Why it runs only with `--ignored`.
    pub slow: Option<String>,
    /// Whether the problem's fixes are written against it, so that undoing each gives a sample.
    pub twin: bool,

    pub verdict: String,
    /// Exactly the ids in `diagnosis`.
    pub names: Vec<String>,
    /// Whether they explain only the case shown.
    pub partial: bool,
    /// Code on the line of the crash.
    pub line: Option<String>,
    /// Words of the trigger.
    pub trigger: Option<String>,
    /// The counterexample, exactly.
    pub input: Option<String>,
    /// The most that the counterexample may have: K + L for Snake, and dolls + moves for the crane.
    pub size: Option<usize>,
    /// Words of the warnings or the message. With none, there must be no warning.
    pub says: Vec<String>,
}

pub fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples")
}

/// The samples of all tables, by name.
pub fn all() -> Vec<Sample> {
    let mut samples = BTreeMap::new();
    let files = fs::read_dir(folder()).unwrap().map(|entry| entry.unwrap().path());
    for file in files.filter(|file| file.extension().is_some_and(|it| it == "toml")) {
        let table: BTreeMap<String, Sample> = toml::from_str(&fs::read_to_string(&file).unwrap())
            .unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        for (name, mut sample) in table {
            if sample.problem.is_empty() {
                sample.problem = name.split('/').next().unwrap().to_owned();
            }
            sample.name = name.clone();
            if sample.twin {
                // It is naive, and its answers to the heaviest cases must count on a busy machine too.
                sample.flags.push("--time-limit=60".into());
            }
            samples.extend(sample.mistaken().into_iter().map(|it| (it.name.clone(), it)));
            assert!(samples.insert(name.clone(), sample).is_none(), "{name} is in two tables");
        }
    }
    samples.into_values().collect()
}

impl Sample {
    fn mistaken(&self) -> Vec<Self> {
        if !self.twin {
            return Vec::new();
        }
        let fixes = folder().join("../../src/builtin").join(&self.problem).join("fixes.diff");
        let [fixes, right] =
            [fixes, folder().join(&self.name)].map(|it| fs::read_to_string(it).unwrap());
        let undone = |fix: &str| {
            let (id, diff) = fix.trim_end().split_once('\n').unwrap();
            let side = |indent: usize, other_sign| {
                let lines = diff.lines().filter(|line| !line.starts_with(other_sign));
                lines.map(|line| format!("\n{:indent$}{}", "", &line[2..])).collect::<String>()
                    + "\n"
            };
            let indent = (0..40).find(|&indent| right.contains(&side(indent, '-')));
            let indent = indent.unwrap_or_else(|| panic!("{id} does not fit {}", self.name));
            Self {
                name: format!("{}/named/{id}.py", self.problem),
                from: Some(self.name.clone()),
                edits: vec![(side(indent, '-'), side(indent, '+'))],
                problem: self.problem.clone(),
                verdict: "wrong_answer".into(),
                names: vec![id.into()],
                ..Self::default()
            }
        };
        fixes.split("@@ ").skip(1).map(undone).collect()
    }

    /// The program's file. An edited copy is first written under `scratch`.
    pub fn file(&self, scratch: &Path) -> PathBuf {
        let Some(original) = &self.from else {
            assert!(self.edits.is_empty(), "{} has edits, but no `from`", self.name);
            return folder().join(&self.name);
        };
        let mut text = fs::read_to_string(folder().join(original)).unwrap();
        for (old, new) in &self.edits {
            assert_eq!(text.matches(old).count(), 1, "{}: {old:?} in {original}", self.name);
            text = text.replace(old, new);
        }
        let file = scratch.join(&self.name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, text).unwrap();
        file
    }
}
