//! What a run of an instrumented copy is told, and what it tells on stderr.

use std::time::Duration;

use itertools::Itertools;

/// Steps that no run reaches within its time.
pub const ENDLESS_FUEL: usize = 2_000_000_000;
const MARK: &str = "@banrye ";

/// The run ends after `fuel` steps. `numbers` are its switches' positions, or the steps to show.
pub fn note(fuel: usize, records: bool, numbers: &[usize]) -> String {
    let all = [fuel.min(ENDLESS_FUEL), records.into()].into_iter().chain(numbers.iter().copied());
    all.map(|number| number.to_string()).join(" ")
}

/// For a run that tells where its time goes.
pub fn timing() -> String {
    format!("{ENDLESS_FUEL} 2")
}

/// The time that has passed up to the end of a probe's statement. None has when it is first reached.
pub struct Timing {
    pub probe: usize,
    pub elapsed: Duration,
}

pub fn timings(stderr: &str) -> impl Iterator<Item = Timing> {
    records(stderr).filter_map(|record| {
        let (probe, micros) = record.split_once(' ')?;
        Some(Timing {
            probe: probe.parse().ok()?,
            elapsed: Duration::from_micros(micros.parse().ok()?),
        })
    })
}

pub fn records(stderr: &str) -> impl Iterator<Item = &str> {
    stderr.lines().filter_map(|line| line.strip_prefix(MARK))
}

/// The probes that a run passed, in order.
pub fn path(stderr: &str) -> Vec<usize> {
    records(stderr).filter_map(|record| record.parse().ok()).collect()
}
