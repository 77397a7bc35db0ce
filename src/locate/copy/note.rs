//! What a run of an instrumented copy is told, and what it tells on stderr.

use itertools::Itertools;

/// Steps that no run reaches within its time.
pub const ENDLESS_FUEL: usize = 2_000_000_000;
const MARK: &str = "@banrye ";

/// The run ends after `fuel` steps. `numbers` are its switches' positions, or the steps to show.
pub fn note(fuel: usize, records: bool, numbers: &[usize]) -> String {
    let all = [fuel.min(ENDLESS_FUEL), records.into()].into_iter().chain(numbers.iter().copied());
    all.map(|number| number.to_string()).join(" ")
}

pub fn records(stderr: &str) -> impl Iterator<Item = &str> {
    stderr.lines().filter_map(|line| line.strip_prefix(MARK))
}

/// The probes that a run passed, in order.
pub fn path(stderr: &str) -> Vec<usize> {
    records(stderr).filter_map(|record| record.parse().ok()).collect()
}
