//! Runs a case twice: once to record its path, and once to show the variables at the steps that
//! matter, which only the path can tell.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde_json::Value as Json;

use super::copy::switches::Switches;
use super::copy::{Probing, instrument, note};
use super::screen::recording;
use crate::engine::trace::{Datum, Variables};
use crate::engine::{Execution, Input, Limits, RunMode};
use crate::language::code::Code;
use crate::language::{Build, Precompiled, Tree};
use crate::process::{Cancel, Rights};
use crate::program::{Program, Runner};

/// A copy that can show its variables. It has its original's rights.
pub fn build(
    program: &Program,
    code: &Code,
    precompiled: Option<&Precompiled>,
    cancel: &Cancel,
) -> Option<Program> {
    let copy = instrument(code, &Switches::default(), Probing::Variables);
    program.copy(&copy.text, Build::Probed, program.rights()?, precompiled, cancel).ok()
}

/// A program that is stopped halfway might leave a user's file half written.
pub fn may_stop_halfway(program: &Program, tree: &Tree) -> bool {
    program.rights() == Some(Rights::Confined)
        || program.language().is_some_and(|language| language.first_doubt(tree).is_none())
}

pub struct Recorder<'a> {
    runner: Runner<'a>,
    statements: usize,
    limits: Limits,
    cancel: &'a Cancel,
}

impl<'a> Recorder<'a> {
    pub fn new(
        copy: &'a Program,
        code: &Code,
        mode: RunMode,
        limits: Limits,
        cancel: &'a Cancel,
    ) -> Self {
        let limits = recording(Limits { time: limits.time * 2, ..limits });
        Self { runner: copy.runner(mode), statements: code.statements.len(), limits, cancel }
    }

    /// The probes that the run passes, up to `most` of them.
    pub fn path(&mut self, input: &Input, most: usize) -> Option<Vec<usize>> {
        let mut path = note::path(&self.run(input, note::note(most, true, &[]))?.stderr);
        path.retain(|probe| probe / 2 < self.statements);
        (!path.is_empty()).then_some(path)
    }

    /// The variables at these places in the path.
    pub fn variables(
        &mut self,
        input: &Input,
        places: &BTreeSet<usize>,
    ) -> Option<BTreeMap<usize, Variables>> {
        let numbers = places.iter().map(|at| at + 1).collect_vec();
        let stderr = self.run(input, note::note(*numbers.last()?, false, &numbers))?.stderr;
        let step = |record: &str| {
            let (number, values): (usize, Vec<(String, Json)>) =
                serde_json::from_str(record).ok()?;
            let is_own = |(name, value): &(String, Json)| name != "args" || value[1] != 0;
            let own = values.into_iter().filter(is_own);
            let variables = own.filter_map(|(name, value)| Some((name, datum(&value)?)));
            Some((number.checked_sub(1).filter(|at| places.contains(at))?, variables.collect()))
        };
        Some(note::records(&stderr).filter_map(step).collect())
    }

    /// What it has printed when it comes to this place in the path. The run is ended there.
    pub fn printed(&mut self, input: &Input, place: usize) -> Option<String> {
        Some(self.run(input, note::note(place, false, &[]))?.stdout)
    }

    fn run(&mut self, input: &Input, note: String) -> Option<Execution> {
        self.runner.note = Some(note);
        let cancel = self.cancel;
        self.runner.run_unless(input, &self.limits, &|| cancel.is_set()).ok()?
    }
}

fn datum(value: &Json) -> Option<Datum> {
    let Some([kind, length, items @ ..]) = value.as_array().map(Vec::as_slice) else {
        return Some(Datum::Word(value.as_str()?.to_owned()));
    };
    let item = |value| datum(value).unwrap_or_else(|| Datum::Word("?".into()));
    Some(Datum::Group {
        kind: kind.as_str()?.chars().next()?,
        length: length.as_u64()? as usize,
        items: items.iter().map(item).collect(),
    })
}
