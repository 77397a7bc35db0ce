//! What a check needs before its first case: the programs built, and the inputs made and validated.

use std::sync::atomic::Ordering::Relaxed;

pub use super::gather::Order;
use super::gather::{Gathered, gather, in_parallel};
use super::{Folder, Test};
use crate::catalog::supply::{Made, Maker};
use crate::engine::check::Progress;
use crate::engine::untested::Untested;
use crate::format::plain::{Structure, Text};
use crate::message::{Message, msg};
use crate::problem::{CannotJudge, Case};
use crate::program::tool::Tool;

#[derive(Default)]
pub struct Stock {
    /// The test files that can be judged, the smallest first.
    pub tests: Vec<Test>,
    /// The single generators' inputs.
    pub singles: Vec<Test>,
    /// Every generated input, the smallest first.
    pub pool: Vec<Case>,
    /// How often the generators were run, and how many of their inputs the validator refused.
    pub made: usize,
    pub illegal: usize,
    /// Whether more inputs are wanted than memory should hold.
    pub is_cut_short: bool,
    pub structure: Structure,
    /// Why a program that passes all these cannot be called accepted.
    pub setback: Option<CannotJudge>,
    pub warnings: Vec<Message>,
    pub untested: Vec<Untested>,
}

impl Stock {
    fn note<T>(&mut self, result: Result<T, CannotJudge>) -> Option<T> {
        result.map_err(|why| _ = self.setback.get_or_insert(why)).ok()
    }
}

impl Folder {
    /// See [`crate::catalog::Found::prepare`].
    pub fn prepare(&self, order: &Order) -> bool {
        let stock = self.learnt.stock.get_or_init(|| self.take_stock(order));
        self.layout.is_none() || stock.setback.is_some()
    }

    /// The slowest to build come first, since testlib is long.
    fn tools(&self) -> impl Iterator<Item = &Tool> {
        let makers = self.supply.generators.iter().chain(&self.supply.singles);
        let validator = self.supply.validator.iter().map(|it| &it.0);
        let checker = self.jury.checker.iter().map(|it| &it.tool);
        let references = self.jury.references.iter().map(|it| &it.tool);
        validator.chain(checker).chain(makers.map(|it| &it.generator.0)).chain(references)
    }

    fn take_stock(&self, order: &Order) -> Stock {
        let mut stock = Stock::default();
        for built in self.build(order) {
            stock.note(built);
        }
        if self.layout.is_some() {
            stock.tests = self.tests.clone();
        } else {
            self.add_tests(&mut stock, order);
            self.add_singles(&mut stock, order);
            self.add_generated(&mut stock, order);
        }
        for maker in self.supply.generators.iter().filter(|_| self.can_make_cases()) {
            if self.supply.ignores_seed(maker) {
                stock
                    .warnings
                    .push(msg!("folder-unseeded", file = &maker.generator.0.file.source.name));
            }
        }
        self.supply.save();
        if self.jury.chief().is_err() {
            let unanswered = stock.tests.extract_if(.., |test| test.stated.is_none()).count();
            if unanswered > 0 {
                stock.untested.push(Untested::some(msg!("folder-unanswered", count = unanswered)));
            }
        }
        if stock.tests.is_empty() && stock.pool.is_empty() && self.layout.is_none() {
            let why = self.jury.chief().err().unwrap_or(msg!("folder-no-inputs").into());
            stock.setback.get_or_insert(why);
        }
        stock
    }

    /// Of the references, only the first that can run: the others are for a counterexample.
    fn build(&self, order: &Order) -> Vec<Result<(), CannotJudge>> {
        let helpers = self.tools().count() - self.jury.references.len();
        let helpers: Vec<_> = self.tools().take(helpers).collect();
        let programs = helpers.len() + self.jury.references.len().min(1);
        (order.progress)(Progress::Building { programs });
        let reference = || match self.tests.first() {
            // Only a run shows a missing module. Any other failure shows in the search.
            Some(test) => self.jury.ask(|it| it.try_out(&test.case)),
            None if self.layout.is_some() => self.jury.chief().map(|_| ()),
            None => self.jury.ask(|it| it.tool.build()),
        };
        in_parallel(order, 0..programs, |at| {
            helpers.get(at).map_or_else(reference, |it| it.build())
        })
    }

    fn add_tests(&self, stock: &mut Stock, order: &Order) {
        let quiet = Order { progress: &|_| {}, ..*order };
        let legal = |at: usize| self.supply.legal(Text::of(&self.tests[at].case));
        let mut refused = Vec::new();
        for (test, legal) in self.tests.iter().zip(in_parallel(&quiet, 0..self.tests.len(), legal))
        {
            match stock.note(legal) {
                Some(Some(text)) if text == Text::of(&test.case) => stock.tests.push(test.clone()),
                Some(Some(text)) => {
                    stock.tests.push(Test { case: Text::case(text), ..test.clone() })
                }
                Some(None) => refused.push(test),
                // An answer vouches for its input, where the validator cannot.
                None => stock.tests.extend(test.stated.is_some().then(|| test.clone())),
            }
        }
        stock.tests.sort_by_key(|test| (test.stated.is_none(), test.case.size_rank()));
        if let Some((first, why)) =
            refused.first().and_then(|it| Some((it, self.refusal(&it.case)?)))
        {
            let (count, path) = (refused.len(), first.path.display().to_string());
            stock.warnings.push(msg!(
                "folder-illegal-tests",
                count = count,
                path = path,
                why = why
            ));
        }
    }

    fn add_singles(&self, stock: &mut Stock, order: &Order) {
        let is_answered = |it: &&Maker| it.stated.is_some() || self.jury.chief().is_ok();
        let singles: Vec<_> = self.supply.singles.iter().filter(is_answered).collect();
        (order.progress)(Progress::Generating { cases: singles.len() });
        let all = in_parallel(order, 0..singles.len(), |at| self.supply.make(singles[at], None));
        for (single, made) in singles.into_iter().zip(all) {
            match stock.note(made) {
                Some(Made::Legal(text)) => {
                    let path = single.generator.0.file.source.name.clone().into();
                    let (case, stated) = (Text::case(text), single.stated.clone());
                    stock.pool.push(case.clone());
                    stock.singles.push(Test { path, case, stated });
                }
                Some(Made::Illegal) => {
                    stock.illegal += 1;
                    let file = &single.generator.0.file.source.name;
                    stock.untested.push(Untested::some(msg!("untested-generator", file = file)));
                }
                Some(Made::Failed(why)) => stock.setback = stock.setback.take().or(why),
                None => {}
            }
        }
    }

    fn add_generated(&self, stock: &mut Stock, order: &Order) {
        if self.can_make_cases() && !self.supply.generators.is_empty() {
            let count = order.count.saturating_sub(stock.tests.len() + stock.pool.len()).max(1);
            let Gathered { cases, made, illegal, is_cut_short, setback, warnings, untested } =
                gather(&self.supply, &Order { count, ..*order });
            self.learnt.has_generated.store(!cases.is_empty(), Relaxed);
            stock.pool.extend(cases);
            (stock.made, stock.illegal) = (made, stock.illegal + illegal);
            (stock.is_cut_short, stock.setback) = (is_cut_short, stock.setback.take().or(setback));
            stock.warnings.extend(warnings);
            stock.untested.extend(untested);
        }
        let tests = stock.tests.iter().map(|test| &test.case);
        stock.pool.retain(|case| tests.clone().all(|test| test != case));
        stock.pool.sort_by_key(Case::size_rank);
        let mut inputs: Vec<_> = stock.pool.iter().chain(tests).cloned().collect();
        inputs.sort_by_key(Case::size_rank);
        stock.structure = Structure::new(&inputs);
    }
}
