//! What a check may spend, and why its search ends.
//!
//! A verdict must not depend on how many cores a machine has, or on how busy it is. So the search
//! looks at no clock. Each class of case has a fixed count that always runs. Beyond that, a class
//! may be cut by the summed time of its cases, but only where its count has doubled, so that a
//! little noise in those times moves nothing:
//!
//! ```text
//! cases   0 ──── 32 ──── 64 ──────── 128 ──────────────── 256 ...
//!         always  └ go on if under 12 s ┴────────────────────┘
//! ```
//!
//! Only the work that explains a verdict, and cannot change it, is ended by the clock.

use std::ops::Range;
use std::time::Duration;

/// What a class may have taken where its count doubles.
const CLASS_TIME: Duration = Duration::from_secs(12);
/// A class whose cases grow so fast that it gets to this is cut at once.
const MOST_CLASS_TIME: Duration = Duration::from_secs(48);

/// A problem's generators get the first time until they have run this often, and then the second.
pub const ENOUGH_GENERATOR_RUNS: usize = 500;
const GENERATOR_TIMES: [Duration; 2] = [Duration::from_secs(20), Duration::from_secs(6)];

/// A small case that takes longer is most likely in an endless loop, and is shrunk at once.
pub const SUSPECT_TIME: Duration = Duration::from_millis(300);
pub const SHRINK_RUNS: usize = 3000;
/// With the runs that confirm a failure and locate a crash, a diagnosis stays within 500.
pub const DIAGNOSIS_RUNS: usize = 480;
/// For shrinking, and again for the diagnosis: where each run takes a whole limit, where a right
/// program may be slow, and otherwise.
pub const RUNAWAY_STUDY_TIME: Duration = Duration::from_secs(4);
pub const SLOW_STUDY_TIME: Duration = Duration::from_secs(20);
pub const STUDY_TIME: Duration = Duration::from_secs(600);
/// Below this limit the noise of measuring would decide. A runaway is studied under it.
pub const LEAST_LIMIT: Duration = Duration::from_millis(100);
/// Any other failure is studied under at least this limit.
pub const LEAST_STUDY_LIMIT: Duration = Duration::from_millis(500);

/// A reference gets twice the problem's time, and at least this.
pub const LEAST_REFERENCE_TIME: Duration = Duration::from_secs(5);
/// Giving up a run may cost a warm runtime, so only a slower one is worth giving up.
pub const ABANDON_TIME: Duration = Duration::from_millis(300);
/// For each way of running a file, on the example that chooses among them.
pub const EXAMPLE_TIME: Duration = Duration::from_secs(1);

/// On an input that is derived from a validator, a time-out counts if the program needs so many
/// times the limit, and the reference under that share of it.
pub const SURE_FACTOR: u32 = 3;
/// The slowest shape is blended with others if so many times its time would be over the limit.
pub const WORTH_CLIMBING: u32 = 5;
/// For shrinking a large failure, once its shape has been made as small as will do.
pub const LARGE_STUDY_TIME: Duration = Duration::from_secs(2);
/// The limit for each run that measures a program's growth, and for the run that finds its hot line.
pub const GROWTH_RUN_TIME: Duration = Duration::from_millis(1200);
pub const PROFILE_TIME: Duration = Duration::from_millis(700);

pub const REPAIR_TIME: Duration = Duration::from_secs(10);
/// An edit is verified on so many cases of another seed, or on as many as this time allows.
pub const VERIFYING_CASES: usize = 1000;
pub const VERIFYING_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// How many different cases to try.
    pub cases: usize,
    /// Whether slow cases may end the search before that.
    pub may_cut: bool,
}

/// Why a search ends without a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopReason {
    /// The budget's cases have run.
    AllCases,
    /// The problem has no more cases that are different and legal.
    NoMoreCases,
    /// A class was cut.
    Time,
    /// Debug prints ran over the output limit too often.
    Output,
}

/// The classes of case, in the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    /// The samples, and the user's own cases.
    Given,
    Small,
    /// At the limits, and yet quick.
    Extreme,
    Larger,
    Heavy,
    Random,
    /// Of each shape, after all the others have passed.
    Large,
}

impl Budget {
    pub const USUAL: Self = Self { cases: 2000, may_cut: true };

    /// How many cases of a class run whatever they take. None for all of them.
    fn fixed_count(self, class: Class) -> Option<usize> {
        match class {
            _ if !self.may_cut => None,
            Class::Given | Class::Extreme | Class::Heavy => None,
            Class::Small => Some(128),
            Class::Large => Some(8),
            Class::Larger | Class::Random => Some(32),
        }
    }

    /// What a class may still run, when it has looked at `done` cases that took `spent`. None if it
    /// is cut here.
    pub fn next_round(self, class: Class, done: usize, spent: Duration) -> Option<Round> {
        let Some(fixed) = self.fixed_count(class) else {
            return Some(Round { cases: usize::MAX, time: None });
        };
        if done < fixed {
            return Some(Round { cases: fixed - done, time: None });
        }
        if spent >= MOST_CLASS_TIME || done.is_power_of_two() && spent > CLASS_TIME {
            return None;
        }
        let cases = (done + 1).next_power_of_two() - done;
        Some(Round { cases, time: Some(MOST_CLASS_TIME - spent) })
    }

    /// Whether generators stop after the wave with these runs, by the same rule.
    pub fn cuts_generators(self, wave: Range<usize>, spent: Duration) -> bool {
        let has_doubled = wave.start.checked_ilog2() != wave.end.checked_ilog2();
        let time = GENERATOR_TIMES[usize::from(wave.end >= ENOUGH_GENERATOR_RUNS)];
        self.may_cut && (spent >= MOST_CLASS_TIME || has_doubled && spent > time)
    }
}

/// Cases that run before the budget is asked again.
pub struct Round {
    pub cases: usize,
    /// Their summed time at which to stop.
    pub time: Option<Duration>,
}
