//! The extra time and memory that a judge gives a slower language.

use std::time::Duration;

/// Each limit is multiplied by the first number, and the second is added: seconds, and MiB.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub time: (u32, u64),
    pub memory: (u64, u64),
    /// What stands for a limit too tight for the runtime. The site set those by hand.
    pub mib_if_tight: u64,
    /// How many times as fast a program may run on another runtime that the judge offers.
    pub faster_runtime: u32,
}

impl Allowance {
    pub const NONE: Self =
        Self { time: (1, 0), memory: (1, 0), mib_if_tight: 16, faster_runtime: 1 };
    /// For a language that banrye does not know.
    pub const WIDEST: Self =
        Self { time: (3, 2), memory: (2, 512), mib_if_tight: 0, faster_runtime: 3 };
    const TIGHT_MIB: u64 = 64;

    pub fn time(self, stated: Duration) -> Duration {
        stated * self.time.0 + Duration::from_secs(self.time.1)
    }

    pub fn memory_bytes(self, stated_mib: u64) -> u64 {
        let least = if stated_mib < Self::TIGHT_MIB { self.mib_if_tight } else { 0 };
        (stated_mib * self.memory.0 + self.memory.1).max(least) << 20
    }
}
