//! The basket as learners misread it.

use super::*;

const DIGITS: MistakeSet = DIGITS_MATCH_ENDING.and(DIGITS_MATCH_LAST).and(DIGITS_MATCH_TWO);
const RESCAN: MistakeSet = RESCAN_SKIPS.and(RESCAN_RESTARTS_LATE).and(RESCAN_TAKES_RUNS);
const BY_VALUE: MistakeSet = REMOVES_LOWEST.and(REMOVES_LOWEST_TWO).and(REMOVES_ALL);

pub struct Misbasket {
    mistake_set: MistakeSet,
    dolls: Vec<u32>,
    vanished: u64,
}

impl Misbasket {
    pub fn new(mistake_set: MistakeSet) -> Self {
        Self { mistake_set, dolls: Vec::new(), vanished: 0 }
    }

    /// Whether the lack of a doll would pair with the basket's top.
    pub fn matches_no_doll(&self) -> bool {
        let set = self.mistake_set;
        set.has(EMPTY_MATCHES_EMPTY) && !set.has(RESCAN) && self.dolls.is_empty()
    }

    pub fn drop_in(&mut self, step: usize, doll: u32, tell: &mut impl FnMut(Misstep)) {
        let mistake_set = self.mistake_set;
        let below = self.dolls.len();
        if mistake_set.has(DIGITS) && doll > 9 {
            let added: Vec<u32> = doll.to_string().bytes().map(|b| u32::from(b - b'0')).collect();
            self.dolls.extend(&added);
            tell(Misstep::Rewrote { step, kept: below, added, vanished: 0 });
        } else {
            self.dolls.push(doll);
        }
        if mistake_set.has(RESCAN) {
            return;
        }

        // The newcomer is the top `width` entries; a match is as many equal ones below.
        let width = if mistake_set.has(DIGITS_MATCH_TWO) { 1 } else { self.dolls.len() - below };
        let (older, newcomer) = self.dolls.split_at(self.dolls.len() - width);
        let partner = if mistake_set.has(DIGITS_MATCH_LAST) && width > 1 {
            None
        } else if mistake_set.has(MATCHES_ANYWHERE) {
            older.windows(width).rposition(|run| run == newcomer)
        } else {
            older.ends_with(newcomer).then(|| older.len() - width)
        };
        let Some(partner) = partner else { return };

        let (kept, added) = if mistake_set.has(NO_CHAIN) && mistake_set.has(LOWER_DOLL_STAYS) {
            (0, newcomer.to_vec())
        } else if mistake_set.has(NO_CHAIN) {
            (0, Vec::new())
        } else if mistake_set.has(LOWER_DOLL_STAYS) {
            (older.len(), Vec::new())
        } else if mistake_set.has(BY_VALUE) {
            let lowest = position(older, newcomer).unwrap_or(partner);
            let (above, more) = if mistake_set.has(REMOVES_ALL) {
                (older, usize::MAX)
            } else if mistake_set.has(REMOVES_LOWEST_TWO) {
                (&self.dolls[..], 1)
            } else {
                (older, 0)
            };
            (lowest, without(&above[lowest + width..], newcomer, more))
        } else {
            (partner, older[partner + width..].to_vec())
        };
        self.rewrite(step, kept, added, 2, tell);
    }

    /// Makes any rescan, and gives the program's answer.
    pub fn finish(mut self, step: usize, tell: &mut impl FnMut(Misstep)) -> u64 {
        let mistake_set = self.mistake_set;
        let mut place = 0;
        while mistake_set.has(RESCAN) && place < self.dolls.len() {
            let rest = &self.dolls[place..];
            let run = rest.iter().take_while(|&&doll| doll == rest[0]).count();
            if run < 2 {
                place += 1;
                continue;
            }
            let gone = if mistake_set.has(RESCAN_TAKES_RUNS) { run } else { 2 };
            self.rewrite(step, place, rest[gone..].to_vec(), gone as u64, tell);
            place = if mistake_set.has(RESCAN_SKIPS) {
                place + 1
            } else if mistake_set.has(RESCAN_RESTARTS_LATE) {
                1
            } else {
                0
            };
        }
        let count =
            if mistake_set.has(COUNTS_BASKET) { self.dolls.len() as u64 } else { self.vanished };
        if mistake_set.has(COUNTS_PAIRS) { count / 2 } else { count }
    }

    pub fn rewrite(
        &mut self,
        step: usize,
        kept: usize,
        added: Vec<u32>,
        vanished: u64,
        tell: &mut impl FnMut(Misstep),
    ) {
        let top_pair = match self.dolls[kept..] {
            [lower, upper] if lower == upper && added.is_empty() => Some(upper),
            _ => None,
        };
        self.vanished += vanished;
        self.dolls.truncate(kept);
        self.dolls.extend(&added);
        tell(match top_pair {
            Some(doll) => Misstep::True(Event::Popped { step, doll }),
            None => Misstep::Rewrote { step, kept, added, vanished },
        });
    }
}

fn position(dolls: &[u32], run: &[u32]) -> Option<usize> {
    dolls.windows(run.len()).position(|found| found == run)
}

/// `dolls` without the first `most` occurrences of `run`.
fn without(mut dolls: &[u32], run: &[u32], most: usize) -> Vec<u32> {
    let mut kept = Vec::new();
    for _ in 0..most {
        let Some(at) = position(dolls, run) else { break };
        kept.extend(&dolls[..at]);
        dolls = &dolls[at + run.len()..];
    }
    kept.extend(dolls);
    kept
}
