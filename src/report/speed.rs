//! A program's time and memory, beside the limits and the reference's.

use std::time::Duration;

use crate::engine::{Finding, Heaviest, Observation};
use crate::judge::Report;
use crate::message::{Message, msg, verbatim};

/// A shorter time says more about the machine than about the program.
const NOTABLE_TIME: Duration = Duration::from_millis(250);
/// More than a slower language explains in most programs.
const NOTABLE_RATIO: u32 = 20;

/// The time and memory of the heaviest case. Nothing where there is no reference to compare with.
pub fn of_accepted(report: &Report, finding: &Finding) -> Vec<Message> {
    let Some(Heaviest { cost, reference_cost: Some(reference), sizes }) = &finding.heaviest else {
        return Vec::new();
    };
    let limits = &report.limits;
    let mut sentences = vec![
        msg!(
            "check-heaviest-time",
            case = in_brackets(sizes),
            seconds = seconds(cost.time),
            limit = limits.time.as_secs_f64().to_string(),
            reference = seconds(reference.time)
        ),
        msg!(
            "check-heaviest-memory",
            mib = mib(cost.memory_bytes),
            limit = mib(limits.memory_bytes),
            reference = mib(reference.memory_bytes)
        ),
    ];
    // A program is accepted over the limit only where the reference is slow too.
    if cost.time > limits.time {
        sentences.push(msg!("check-reference-is-slow-too"));
    } else if cost.time >= NOTABLE_TIME && cost.time >= reference.time * NOTABLE_RATIO {
        sentences.push(msg!("check-much-slower"));
    }
    sentences
}

pub fn too_slow(failed: &Observation, failed_sizes: &str, heaviest_passed: &Heaviest) -> Message {
    msg!(
        "check-trigger-slow",
        sizes = failed_sizes,
        reference = seconds(failed.reference_cost.unwrap_or_default().time),
        case = in_brackets(&heaviest_passed.sizes),
        seconds = seconds(heaviest_passed.cost.time)
    )
}

fn in_brackets(sizes: &str) -> Message {
    if sizes.is_empty() { verbatim("") } else { msg!("check-of-sizes", sizes) }
}

/// Rounded up, so that no run seems to take no time.
pub fn seconds(time: Duration) -> String {
    let hundredths = time.as_micros().div_ceil(10_000).max(1);
    format!("{:.2}", hundredths as f64 / 100.0)
}

fn mib(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20).max(1)
}
