//! The files of `--sample`: inputs, their answers, or a page's examples.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::contents;
use crate::encoding::file_text;
use crate::format::draft::{Examples, tidy};
use crate::message::{Message, msg};

#[derive(Default)]
pub struct Samples {
    pub all: Vec<Sample>,
    /// The first page, if there is one. It names the parameters.
    pub page: Option<Examples>,
}

pub struct Sample {
    /// None for one of a page's.
    pub path: Option<PathBuf>,
    pub input: String,
    pub answer: Option<String>,
}

impl Samples {
    pub fn read(paths: &[PathBuf], may_be_calls: bool) -> Result<Self, Message> {
        let answer_to = |input: &Path| paths.iter().find(|path| is_answer_to(path, input));
        let is_answer = |path: &&PathBuf| paths.iter().any(|input| is_answer_to(path, input));
        let mut samples = Self::default();
        for path in paths.iter().filter(|path| !is_answer(path)) {
            let text = text_in(path)?;
            let page = if may_be_calls { Examples::of(&text) } else { Ok(None) };
            let Some(page) = page.map_err(|text| msg!("input-in-file", path, text))? else {
                let answer = answer_to(path).map(|path| text_in(path)).transpose()?;
                samples.all.push(Sample { path: Some(path.clone()), input: tidy(&text), answer });
                continue;
            };
            samples.all.extend(page.calls.iter().map(|call| Sample {
                path: None,
                input: call.arguments.join(", ") + "\n",
                answer: Some(format!("{}\n", call.answer)),
            }));
            samples.page.get_or_insert(page);
        }
        Ok(samples)
    }

    pub fn inputs(&self) -> Vec<String> {
        self.all.iter().map(|sample| sample.input.clone()).collect()
    }

    pub fn answers(&self) -> Vec<String> {
        self.all.iter().filter_map(|sample| sample.answer.clone()).collect_vec()
    }
}

/// As `output.txt` is to `input.txt`, and `1.out` to `1.in`.
fn is_answer_to(answer: &Path, input: &Path) -> bool {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let renamed = name(input).replace("input", "output").replace(".in", ".out");
    answer != input && answer.parent() == input.parent() && name(answer) == renamed
}

fn text_in(path: &Path) -> Result<String, Message> {
    let text = file_text(&contents(path)?).filter(|text| !tidy(text).trim().is_empty());
    text.ok_or_else(|| msg!("new-sample-empty", path))
}
