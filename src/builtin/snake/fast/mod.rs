//! The fast engine: from turn to turn, whatever the board's size and the game's length.
//!
//! The head's path follows from the turns alone, as straight legs, and the tail follows the same
//! path later. So while the head runs a leg, each earlier leg is one of three kinds:
//!
//! ```text
//!  . . . . . +-----T=====+      . .  left behind for good
//!                        #      --=  the tail is on it at some time during this leg
//!          H<------+     #      ###  body from end to end, all the while
//!                  #######
//! ```
//!
//! The tail's legs are checked one by one: the tail passes each only once. For the whole ones, an
//! index tells whether the new leg crosses any, and the first time that it does, the game ends.
//! O((K + L) log² (K + L)) time at worst, and O(K + L) memory.

mod crossings;
mod meals;
mod path;
#[cfg(test)]
mod tests;

use self::crossings::Crossings;
use self::meals::Meals;
use self::path::Leg;
use super::{End, Outcome, Puzzle};

/// Up to this many whole legs, checking each is quicker than building the index.
const FEW_LEGS: usize = 16;

pub fn solve(puzzle: &Puzzle) -> Outcome {
    solve_indexing_above(FEW_LEGS, puzzle)
}

/// The second in which the head would hit the wall, if the body were no obstacle. O(L).
pub fn wall_second(puzzle: &Puzzle) -> u64 {
    path::legs(puzzle).last().map_or(0, |leg| leg.last_second()) + 1
}

fn solve_indexing_above(few_legs: usize, puzzle: &Puzzle) -> Outcome {
    let legs: Vec<Leg> = path::legs(puzzle).collect();
    let mut meals = Meals::new(puzzle.apples());
    let mut crossings = None;
    let (mut first_live, mut first_whole) = (0, 0);
    for (index, leg) in legs.iter().enumerate() {
        let tail = meals.tail_before(leg.second + 1);
        while legs[first_live].last_second() < tail {
            first_live += 1;
        }
        meals.eat_along(leg);
        let tail = meals.tail_before(leg.last_second());
        while first_whole < index && legs[first_whole].second <= tail {
            first_whole += 1;
        }

        let whole = first_whole..index;
        let may_cross = whole.len() <= few_legs
            || crossings.get_or_insert_with(|| Crossings::new(&legs)).cuts_any(index, whole);
        let suspects = &legs[first_live..if may_cross { index } else { first_whole }];
        let meetings = suspects.iter().filter_map(|earlier| leg.first_meeting(earlier));
        let bites = meetings.filter(|meeting| meeting.then >= meals.tail_before(meeting.now));
        if let Some(answer) = bites.map(|meeting| meeting.now).min() {
            return Outcome { answer, end: End::Body };
        }
    }
    Outcome { answer: legs.last().map_or(0, Leg::last_second) + 1, end: End::Wall }
}
