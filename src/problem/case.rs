//! One input of a problem.

use std::any::Any;
use std::fmt::{Debug, Display};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher};

use std::sync::Arc;

use super::CannotJudge;
use super::feature::Feature;
use super::shapes::Shapes;
use super::value::Value;
use crate::paste::{self, ReadError, Readable, Reading, Strictness};

/// How large a case is: first the number of its items, then ever finer tie-breaks.
pub type Size = [u64; 5];

/// What a problem keeps in its cases. It displays as canonical text.
pub trait CaseData: Any + Debug + Display + Send + Sync {
    fn size_rank(&self) -> Size;

    /// What a trigger may name: the same features for every case of a problem, the simplest first.
    fn features(&self) -> Vec<Feature>;

    /// How large it is, in the statement's terms: `N = 1,000, M = 5`.
    fn sizes(&self) -> String {
        String::new()
    }

    /// The text of each test, where the input is a row of tests.
    fn tests(&self) -> Vec<String> {
        Vec::new()
    }

    /// Roughly the microseconds that a plain program takes in Python, where that is known.
    fn work(&self) -> u64 {
        0
    }

    /// The values for the parameters of the problem's function.
    fn arguments(&self) -> Vec<Value> {
        Vec::new()
    }
}

/// Cheap to clone. It displays as canonical text.
#[derive(Clone, Debug, derive_more::Deref, derive_more::Display)]
#[display("{data}")]
pub struct Case {
    #[deref(forward)]
    data: Arc<dyn CaseData>,
    equals: fn(&Self, &Self) -> bool,
    hash: fn(&Self, &mut dyn Hasher),
}

impl Case {
    pub fn new<T: CaseData + Eq + Hash>(data: T) -> Self {
        Self {
            data: Arc::new(data),
            equals: |one, other| one.downcast::<T>() == other.downcast::<T>(),
            hash: |case, mut hasher| case.data::<T>().hash(&mut hasher),
        }
    }

    pub fn read_all<T: Readable + CaseData + Eq + Hash>(
        bytes: &[u8],
        strictness: Strictness,
    ) -> Result<Vec<Reading<Self>>, ReadError> {
        Ok(paste::read::<T>(bytes, strictness)?
            .into_iter()
            .map(|reading| reading.map(Self::new))
            .collect())
    }

    pub fn data<T: CaseData>(&self) -> &T {
        self.downcast().expect("a problem is given only its own cases")
    }

    pub fn downcast<T: CaseData>(&self) -> Option<&T> {
        (&*self.data as &dyn Any).downcast_ref()
    }

    /// Its values, with text counted by characters.
    pub fn items(&self) -> u64 {
        self.size_rank()[0]
    }

    /// Tells cases apart within one run of banrye.
    pub fn digest(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(self)
    }

    /// As the learner's site shows it: the function's arguments, or else the text.
    pub fn pasteable(&self) -> String {
        match &self.arguments()[..] {
            [] => self.to_string(),
            arguments => arguments.iter().map(|argument| format!("{argument}\n")).collect(),
        }
    }
}

impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(self, other)
    }
}

impl Eq for Case {}

impl Hash for Case {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.hash)(self, hasher)
    }
}

/// A case with the name of its test file.
pub type Named<C = Case> = (&'static str, C);

/// Makes a case that is too large or too slow to make ahead. None if there is no such case.
pub type Lazy<'a> = Box<dyn Fn() -> Result<Option<Case>, CannotJudge> + Sync + 'a>;

#[derive(Default)]
pub struct Cases<'a> {
    pub samples: Vec<Case>,
    /// Among them, or in `sweep`, is a smallest one for each variant of each named mistake.
    pub small: Vec<Named>,
    /// Each limit, and each quantity that a program might cap, at its extreme.
    pub extreme: Vec<Named>,
    /// Every value of each small range. These are no part of a test folder.
    pub sweep: Vec<Case>,
    /// From the problem's own generator.
    pub supplied: Vec<Named<Lazy<'a>>>,
    /// Extreme cases that may not fit in memory together.
    pub heavy: Vec<Named<Lazy<'a>>>,
    /// Cases that a failure is compared with, to find the smallest of many. The smallest first.
    pub pool: Vec<Case>,
    /// Large inputs, at any size.
    pub shapes: Option<Box<dyn Shapes + 'a>>,
    /// Whether a right program may need long for a case, so that the clock has to end each step.
    pub may_be_slow: bool,
    /// Whether there are no random cases to follow these.
    pub are_all: bool,
}

impl<'a> Cases<'a> {
    pub fn of<T>(
        samples: Vec<T>,
        small: Vec<Named<T>>,
        extreme: Vec<Named<T>>,
        sweep: Vec<T>,
    ) -> Self
    where
        T: CaseData + Eq + Hash,
    {
        let named = |list: Vec<Named<T>>| list.into_iter().map(|(name, it)| (name, Case::new(it)));
        let [samples, sweep] =
            [samples, sweep].map(|list| list.into_iter().map(Case::new).collect());
        let (small, extreme) = (named(small).collect(), named(extreme).collect());
        Self { samples, small, extreme, sweep, ..Self::default() }
    }

    pub fn lazy(&self) -> impl Iterator<Item = &Named<Lazy<'a>>> {
        self.supplied.iter().chain(&self.heavy)
    }

    /// The small cases, then the extreme ones.
    pub fn suite(&self) -> impl Iterator<Item = &Case> {
        self.small.iter().chain(&self.extreme).map(|(_, case)| case)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Quick to run and to read.
    Small,
    Any,
}
