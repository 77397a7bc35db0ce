//! Inputs from a problem's generators, checked by its validator and kept between runs.

use std::path::PathBuf;
use std::sync::OnceLock;

use super::generator::Generator;
use super::store::Store;
use super::validator::Validator;
use crate::format::draft::tidy;
use crate::language::cache::Key;
use crate::problem::{Answer, CannotJudge};
use crate::program::tool::ToolFile;

/// What is kept of one program's inputs.
const MOST_BYTES: usize = 32 << 20;
/// How an entry starts: a legal input follows, or there is none.
const LEGAL: &str = "+";
const ILLEGAL: &str = "illegal";
const FAILED: &str = "failed";

pub struct Supply {
    pub generators: Vec<Maker>,
    /// Each prints one fixed input.
    pub singles: Vec<Maker>,
    pub validator: Option<Validator>,
    /// What the validator made of test files.
    verdicts: OnceLock<Store>,
}

pub struct Maker {
    pub generator: Generator,
    /// The answer file of a single input, and what it says.
    pub stated: Option<(PathBuf, Answer)>,
    made: OnceLock<Store>,
}

impl Maker {
    pub fn new(generator: Generator, stated: Option<(PathBuf, Answer)>) -> Self {
        Self { generator, stated, made: OnceLock::new() }
    }
}

pub enum Made {
    Legal(String),
    Illegal,
    /// Without a reason, it failed in an earlier check and is not asked again.
    Failed(Option<CannotJudge>),
}

impl Supply {
    pub fn new(generators: Vec<Maker>, singles: Vec<Maker>, validator: Option<Validator>) -> Self {
        Self { generators, singles, validator, verdicts: OnceLock::new() }
    }

    /// Who makes a check's input with this number, and from what seed. The generators take turns,
    /// and each gets 1, 2, 3 and so on under the seed 0. Every seed fits an `int`.
    pub fn turn(&self, seed: u64, number: usize) -> Option<(&Maker, u32)> {
        let maker = &self.generators[number.checked_rem(self.generators.len())?];
        let round = (number / self.generators.len()) as u128;
        Some((maker, ((u128::from(seed) * 1_000_003 + round) % 2_000_000_011) as u32 + 1))
    }

    /// Fails only if a program cannot run at all, or the validator gives no verdict.
    pub fn make(&self, maker: &Maker, seed: Option<u32>) -> Result<Made, CannotJudge> {
        let (store, name) = (self.store(maker), format!("{seed:?}"));
        if let Some(entry) = store.get(&name) {
            return Ok(if entry == FAILED { Made::Failed(None) } else { read(&entry) });
        }
        let entry = match maker.generator.input(seed)? {
            Ok(text) => self.entry(&text)?,
            Err(why) => return Ok(Made::Failed(Some(why))),
        };
        let made = read(&entry);
        store.insert(&name, entry);
        Ok(made)
    }

    /// A generator that works may still hang on a seed, which need not be waited for twice.
    pub fn give_up(&self, maker: &Maker, seed: u32) {
        self.store(maker).insert(&format!("{:?}", Some(seed)), FAILED.into());
    }

    /// A test file's text in a form that the validator accepts, if there is one.
    pub fn legal(&self, text: &str) -> Result<Option<String>, CannotJudge> {
        let name = Key::of([text.as_bytes()]);
        let store = self.verdicts.get_or_init(|| self.load("verdicts", None));
        let entry = match store.get(name.name()) {
            Some(entry) => entry,
            None => self.entry(text).inspect(|entry| store.insert(name.name(), entry.clone()))?,
        };
        Ok(entry.strip_prefix(LEGAL).map(str::to_owned))
    }

    /// The text as it is, or else without the spaces that a strict validator minds.
    fn entry(&self, text: &str) -> Result<String, CannotJudge> {
        let text = ended(text);
        let Some(validator) = &self.validator else { return Ok(format!("{LEGAL}{text}")) };
        let as_it_is = validator.admits(&text);
        if as_it_is == Ok(true) {
            return Ok(format!("{LEGAL}{text}"));
        }
        let tidied = tidy(&text);
        let is_legal = if tidied == text { as_it_is? } else { validator.admits(&tidied)? };
        Ok(if is_legal { format!("{LEGAL}{tidied}") } else { ILLEGAL.into() })
    }

    pub fn ignores_seed(&self, maker: &Maker) -> bool {
        let (store, name) = (self.store(maker), "ignores seed");
        if let Some(kept) = store.get(name) {
            return kept == "true";
        }
        let ignores = maker.generator.ignores_seed();
        store.insert(name, ignores.to_string());
        ignores
    }

    pub fn store<'a>(&self, maker: &'a Maker) -> &'a Store {
        maker.made.get_or_init(|| self.load("inputs", Some(&maker.generator.0.file)))
    }

    fn load(&self, about: &str, generator: Option<&ToolFile>) -> Store {
        let validator = self.validator.as_ref().map(|it| &it.0.file);
        Store::load(about, generator.into_iter().chain(validator), MOST_BYTES)
    }

    pub fn save(&self) {
        let made = self.generators.iter().chain(&self.singles).map(|maker| &maker.made);
        made.chain([&self.verdicts]).filter_map(OnceLock::get).for_each(Store::save);
    }
}

fn read(entry: &str) -> Made {
    entry.strip_prefix(LEGAL).map_or(Made::Illegal, |text| Made::Legal(text.to_owned()))
}

/// With Unix line ends, the last line's included.
pub fn ended(text: &str) -> String {
    let end = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
    text.replace("\r\n", "\n") + end
}
