//! Random choices that a seed fixes on every platform and in every release.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng as _;

/// What the numbers are for. Each use gets cases that the others have not seen.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Search,
    Shrink,
    Experiment,
    Confirm,
    Trigger,
}

/// Ranges and shuffles are written here, as `rand`'s may change between its versions.
pub struct Rng(Pcg64);

impl Rng {
    /// The source for one case. No case depends on another, so any thread can make any of them.
    pub fn new(seed: u64, purpose: Purpose, index: usize) -> Self {
        // An odd multiplier spreads neighbouring seeds and indices over the whole state.
        const SPREAD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        let state = (u128::from(seed) << 64 | index as u128).wrapping_mul(SPREAD);
        Self(Pcg64::new(state ^ state >> 61, purpose as u128))
    }

    pub fn roll(&mut self, range: RangeInclusive<u32>) -> u32 {
        let faces = u64::from(range.end() - range.start()) + 1;
        range.start() + ((u64::from(self.0.next_u32()) * faces) >> 32) as u32
    }

    /// A number from 0 up to `count`, which is at most 2^64, and not `count` itself.
    pub fn below(&mut self, count: i128) -> i128 {
        ((u128::from(self.0.next_u64()) * count as u128) >> 64) as i128
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.roll(1..=100) <= percent
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.roll(0..=choices.len() as u32 - 1) as usize].clone()
    }

    /// A roll in one of the ranges, each as likely as its weight.
    pub fn roll_weighted(&mut self, ranges: &[(u32, RangeInclusive<u32>)]) -> u32 {
        let mut left = self.roll(1..=ranges.iter().map(|(weight, _)| weight).sum());
        let chosen = ranges.iter().find(|(weight, _)| {
            left = left.saturating_sub(*weight);
            left == 0
        });
        self.roll(chosen.expect("the weights add up to the roll's range").1.clone())
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.roll(0..=last as u32) as usize);
        }
    }
}
