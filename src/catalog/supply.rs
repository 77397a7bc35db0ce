//! Inputs from a problem's generators, checked by its validator and kept between runs.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::answer_file::AnswerFile;
use super::generator::Generator;
use super::store::Store;
use super::validator::Validator;
use crate::format::draft::tidy;
use crate::language::cache::Key;
use crate::message::{Message, msg};
use crate::paste::{ReadError, ReadErrorKind};
use crate::problem::{CannotJudge, Case};
use crate::program::{ToolFile, how_it_ended};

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
    /// Whether a generator's rare failure is skipped. In a collection it is not the user's to correct.
    forgives_failures: bool,
    has_generated: AtomicBool,
    skipped: AtomicUsize,
}

pub struct Maker {
    pub generator: Generator,
    /// For a single input.
    pub answer: Option<AnswerFile>,
    made: OnceLock<Store>,
}

impl Maker {
    pub fn new(generator: Generator, answer: Option<AnswerFile>) -> Self {
        Self { generator, answer, made: OnceLock::new() }
    }

    pub fn name(&self) -> &str {
        &self.generator.tool.file.source.name
    }
}

pub enum Made {
    Legal(String),
    Illegal,
    /// Without a reason, it failed in an earlier check and is not asked again.
    Failed(Option<CannotJudge>),
}

impl Supply {
    pub fn new(
        generators: Vec<Maker>,
        singles: Vec<Maker>,
        validator: Option<Validator>,
        forgives_failures: bool,
    ) -> Self {
        let (verdicts, has_generated, skipped) = Default::default();
        Self { generators, singles, validator, verdicts, forgives_failures, has_generated, skipped }
    }

    /// Who makes a check's input with this number, and from what seed. The generators take turns,
    /// and each gets 1, 2, 3 and so on under the seed 0. Every seed fits an `int`.
    pub fn turn(&self, seed: u64, number: usize) -> Option<(&Maker, u32)> {
        let maker = &self.generators[number.checked_rem(self.generators.len())?];
        let round = (number / self.generators.len()) as u128;
        Some((maker, ((u128::from(seed) * 1_000_003 + round) % 2_000_000_011) as u32 + 1))
    }

    /// None if it is skipped.
    pub fn input(&self, maker: &Maker, seed: Option<u32>) -> Result<Option<String>, CannotJudge> {
        match self.make(maker, seed)? {
            Made::Legal(text) => Ok(Some(text)),
            Made::Failed(Some(why)) if !self.forgives_failures || !self.has_generated() => Err(why),
            Made::Illegal | Made::Failed(_) => {
                self.count_skipped();
                Ok(None)
            }
        }
    }

    pub fn has_generated(&self) -> bool {
        self.has_generated.load(Relaxed)
    }

    pub fn count_skipped(&self) {
        self.skipped.fetch_add(1, Relaxed);
    }

    /// Says how many inputs were skipped since it was last asked, with `others`.
    pub fn skipped_inputs(&self, others: usize) -> Option<Message> {
        let count = others + self.skipped.swap(0, Relaxed);
        (count > 0).then(|| msg!("problem-unusable", count))
    }

    /// Why the validator refuses a user's case. Its own failure shows when a check needs it.
    pub fn refusal(&self, case: &Case) -> Option<Message> {
        let validator = self.validator.as_ref()?;
        let how =
            how_it_ended(&validator.refusal(&case.to_string()).ok()??, &validator.tool.limits);
        Some(msg!("problem-validator-refuses", file = &validator.tool.file.source.name, how))
    }

    pub fn unless_refused(&self, case: Case) -> Result<Case, ReadError> {
        match self.refusal(&case) {
            Some(why) => Err(ReadError::whole(ReadErrorKind::Invalid, why)),
            None => Ok(case),
        }
    }

    /// Fails only if a program cannot run at all, or the validator gives no verdict.
    pub fn make(&self, maker: &Maker, seed: Option<u32>) -> Result<Made, CannotJudge> {
        let (store, name) = (self.store(maker), format!("{seed:?}"));
        let entry = match store.get(&name) {
            Some(entry) => entry,
            None => match maker.generator.input(seed)? {
                Ok(text) => {
                    self.entry(&text).inspect(|entry| store.insert(&name, entry.clone()))?
                }
                Err(why) => return Ok(Made::Failed(Some(why))),
            },
        };
        if let Some(text) = entry.strip_prefix(LEGAL) {
            self.has_generated.store(true, Relaxed);
            return Ok(Made::Legal(text.to_owned()));
        }
        Ok(if entry == FAILED { Made::Failed(None) } else { Made::Illegal })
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
        maker.made.get_or_init(|| self.load("inputs", Some(&maker.generator.tool.file)))
    }

    fn load(&self, about: &str, generator: Option<&ToolFile>) -> Store {
        let validator = self.validator.as_ref().map(|validator| &validator.tool.file);
        Store::load(about, generator.into_iter().chain(validator), MOST_BYTES)
    }

    pub fn save(&self) {
        let made = self.generators.iter().chain(&self.singles).map(|maker| &maker.made);
        made.chain([&self.verdicts]).filter_map(OnceLock::get).for_each(Store::save);
    }
}

/// With Unix line ends, the last line's included.
pub fn ended(text: &str) -> String {
    let end = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
    text.replace("\r\n", "\n") + end
}
