//! Large inputs for a folder that has only small ones: its validator, run in reverse.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use itertools::Itertools;
use parking_lot::Mutex;

use super::Folder;
use crate::catalog::store::Store;
use crate::encoding::decode;
use crate::engine::{Ending, Input, Limits, RunMode, Source, Untested};
use crate::format::SizeOutOfReach;
use crate::format::plain::Text;
use crate::format::reverse::{HEADER, Made, Printed, Reversed, SHAPES};
use crate::language::Language;
use crate::language::cache::Key;
use crate::message::msg;
use crate::problem::{Answer, Axes, Axis, Blend, Case, Derived, Reach, Shapes};
use crate::process::Cancel;
use crate::program::{Tool, ToolFile};

/// How many of the folder's own inputs show what is legal, and the longest of them in bytes.
const EXAMPLES: usize = 6;
const LONGEST_EXAMPLE: usize = 20_000;
const LIMITS: Limits = Limits {
    time: Duration::from_secs(3),
    memory_bytes: 1 << 30,
    output_bytes: 40 << 20,
    kept_bytes: 16 << 20,
    ..Limits::USUAL
};
const MOST_KEPT_BYTES: usize = 32 << 20;
const MOST_PLAN_BYTES: usize = 1 << 20;

/// An input is large if it has more values than this, and than any of the folder's usual ones.
const FEW_ITEMS: u64 = 60;

pub struct LargeInputs {
    folder: Arc<Folder>,
    /// The folder's own, in order of size.
    own: Vec<Case>,
    seed: u64,
    reversed: OnceLock<Option<Reversed>>,
    /// The largest inputs, for the next program of a class.
    kept: Mutex<HashMap<Blend, Case>>,
}

impl LargeInputs {
    /// None unless the validator is testlib's, and the reference can answer new inputs.
    pub fn new(folder: &Arc<Folder>, own: &[Case], seed: u64) -> Option<Self> {
        let validator = &folder.supply.validator.as_ref()?.tool.file;
        let is_testlibs = validator.language() == Some(Language::Cpp)
            && decode(&validator.source.bytes).contains("registerValidation");
        let can_make = is_testlibs && folder.can_make_cases() && folder.has_input();
        can_make.then(|| Self {
            folder: folder.clone(),
            own: own.to_vec(),
            seed,
            reversed: OnceLock::new(),
            kept: Mutex::default(),
        })
    }

    /// None if no input could be made at all.
    pub fn untested(&self) -> Option<Vec<Untested>> {
        let short = |SizeOutOfReach { name, tried, limit }| {
            Untested::large(msg!("untested-size-not-found", name, tried, limit))
        };
        Some(self.reversed.get()?.as_ref()?.sizes_out_of_reach().into_iter().map(short).collect())
    }

    /// Built only once a program has passed all else.
    fn reversed(&self) -> Option<&Reversed> {
        let reverse = || {
            let file = &self.folder.supply.validator.as_ref()?.tool.file;
            let text = decode(&file.source.bytes);
            let bytes = format!("{HEADER}\n#line 1\n{text}").into_bytes();
            let file = ToolFile { source: Source { bytes, ..file.source.clone() }, ..file.clone() };
            let plans = Store::load("plans", [&file], MOST_PLAN_BYTES);
            let tool = Tool::new("validator", file, None, LIMITS);
            let runner = move |text| {
                let run = tool.run(&Input { text, ..Input::default() }, RunMode::Warm).ok()?;
                (run.ending == Ending::Finished)
                    .then_some(Printed { stdout: run.stdout, stderr: run.stderr })
            };
            let short = self
                .own
                .iter()
                .map(Text::of)
                .filter(|text| text.len() <= LONGEST_EXAMPLE)
                .collect_vec();
            let spread = short.iter().rev().step_by(short.len().div_ceil(EXAMPLES).max(1));
            let examples = spread.copied().collect_vec();
            let name = format!(
                "{} {}",
                self.seed,
                Key::of(examples.iter().map(|text| text.as_bytes())).name()
            );
            let kept = plans.get(&name);

            let reversed =
                Reversed::new(Box::new(runner), &text, &examples, self.seed, kept.as_deref());
            if let (None, Some(reversed)) = (kept, &reversed) {
                plans.insert(&name, reversed.plan());
            }
            reversed
        };
        self.reversed.get_or_init(reverse).as_ref()
    }

    fn trips_a_sanitizer(&self, case: &Case) -> bool {
        let input = Input::of(case);
        let findings = || {
            let tool = &self.folder.references.first_runnable().ok()?.tool;
            tool.program(&input).ok()?.sanitized_run(&input, &tool.limits, &Cancel::default())
        };
        findings().is_some_and(|(_, findings)| !findings.is_empty())
    }
}

impl Shapes for &LargeInputs {
    fn names(&self) -> Vec<&'static str> {
        SHAPES.into()
    }

    fn make(&self, blend: Blend, reach: Reach) -> Option<Case> {
        let is_largest = reach == Reach::default();
        if is_largest && let Some(case) = self.kept.lock().get(&blend) {
            return Some(case.clone());
        }
        let Made { text, sizes } = self.reversed()?.make(blend, reach)?;
        let refusal = self.folder.supply.validator.as_ref()?.refusal(&text);
        let case = matches!(refusal, Ok(None)).then(|| Text::made(text, sizes))?;
        let mut kept = self.kept.lock();
        if is_largest
            && kept.values().chain([&case]).map(|case| Text::of(case).len()).sum::<usize>()
                <= MOST_KEPT_BYTES
        {
            kept.insert(blend, case.clone());
        }
        Some(case)
    }

    fn axes(&self, _: Blend) -> Axes {
        self.reversed().map(Reversed::axes).unwrap_or_default()
    }

    fn axes_in(&self, case: &Case) -> Vec<Axis> {
        self.reversed().and_then(|reversed| reversed.axes_in(Text::of(case))).unwrap_or_default()
    }

    fn derived(&self) -> Option<&dyn Derived> {
        Some(*self)
    }
}

impl Derived for LargeInputs {
    fn has_only_countless_tests(&self) -> bool {
        self.reversed().is_some_and(Reversed::has_only_countless_tests)
    }

    fn is_fair(&self, case: &Case, expected: &Answer) -> bool {
        let largest_number = |text: &str| {
            let numbers =
                text.split_ascii_whitespace().filter_map(|word| word.parse::<i128>().ok());
            numbers.map(i128::unsigned_abs).max().unwrap_or(0)
        };
        // A few of the folder's inputs may be large, and yet not of this shape.
        let usual = &self.own[..self.own.len() - self.own.len() / 20];
        let has_more_items =
            case.items() > FEW_ITEMS && usual.iter().all(|own| own.items() < case.items());
        let number = largest_number(Text::of(case));
        let has_larger_number = usual.iter().all(|own| largest_number(Text::of(own)) < number);
        let needs_64_bits = largest_number(&expected.as_printed()) > i32::MAX as u128;
        (has_more_items || has_larger_number || needs_64_bits) && !self.trips_a_sanitizer(case)
    }
}
