//! How long the files that wait will take, by how long those before them did.

use std::time::Duration;

use crate::message::{Message, msg};

/// The files of one kind of problem.
#[derive(Clone, Copy)]
struct Pace {
    waiting: u32,
    done: u32,
    spent: Duration,
}

pub struct TimeLeft {
    built_in: Pace,
    /// These need their programs built.
    on_disk: Pace,
}

impl TimeLeft {
    pub fn new(built_in: usize, on_disk: usize) -> Self {
        // Each starts as if one file had taken a usual time.
        let pace = |waiting, seconds| Pace {
            waiting: waiting as u32,
            done: 1,
            spent: Duration::from_secs(seconds),
        };
        Self { built_in: pace(built_in, 2), on_disk: pace(on_disk, 4) }
    }

    pub fn note(&mut self, is_built_in: bool, spent: Duration) {
        let pace = if is_built_in { &mut self.built_in } else { &mut self.on_disk };
        *pace = Pace { waiting: pace.waiting - 1, done: pace.done + 1, spent: pace.spent + spent };
    }

    pub fn sentence(&self) -> Message {
        let paces = [self.built_in, self.on_disk];
        let left: Duration = paces.iter().map(|it| it.spent / it.done * it.waiting).sum();
        let files: u32 = paces.iter().map(|it| it.waiting).sum();
        msg!("check-time-left", files, minutes = left.as_secs().div_ceil(60).max(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Lang;

    #[test]
    fn each_kind_of_problem_goes_at_its_own_pace() {
        let mut left = TimeLeft::new(61, 7);
        left.note(true, Duration::ZERO);
        left.note(false, Duration::from_secs(56));
        let said = left.sentence().render(Lang::En);
        assert!(said.starts_with("Files left: 66, about 4 min."), "{said}");
    }
}
