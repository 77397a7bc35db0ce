//! Which steps a GIF shows, and for how long.

/// A longer replay is sampled, to about this many pictures.
const PICTURES: usize = 200;
/// How many steps before the end of a scene are never skipped.
const ENDING: usize = 30;
/// How many steps around the first difference are never skipped.
const AROUND_PARTING: usize = 5;

/// Each step to show with its hundredths of a second, for scenes that end at `ends`.
/// The loop begins at `first_difference`, so that a still preview shows it.
pub fn schedule(ends: &[usize], first_difference: Option<usize>) -> Vec<(usize, u16)> {
    let last = ends.iter().copied().fold(0, usize::max);
    let stride = if last <= PICTURES { 1 } else { last.div_ceil(PICTURES - ENDING) };
    let dwelt_on = |step: usize| {
        ends.iter().any(|&end| (end.saturating_sub(ENDING)..=end).contains(&step))
            || first_difference.is_some_and(|at| at.abs_diff(step) <= AROUND_PARTING)
    };
    let delay = |step: usize| match step {
        _ if step == last || Some(step) == first_difference => 300,
        0 => 120,
        _ if last <= ENDING => 70,
        _ if dwelt_on(step) => 30,
        _ if stride == 1 => 20,
        _ => 10,
    };
    let steps = (0..=last).filter(|&step| step % stride == 0 || dwelt_on(step));
    let mut shots: Vec<_> = steps.map(|step| (step, delay(step))).collect();
    let first = shots.partition_point(|&(step, _)| step < first_difference.unwrap_or(0));
    shots.rotate_left(first);
    shots
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(ends: &[usize], first_difference: Option<usize>) -> Vec<usize> {
        schedule(ends, first_difference).into_iter().map(|(step, _)| step).collect()
    }

    #[test]
    fn a_short_game_is_whole() {
        assert_eq!(steps(&[200], None), Vec::from_iter(0..=200));
    }

    #[test]
    fn a_long_game_is_sampled_with_its_last_moments_whole() {
        let steps = steps(&[10_000], None);
        assert!(steps.len() <= 201 && steps.starts_with(&[0, 59, 118]), "{steps:?}");
        assert!(steps.ends_with(&Vec::from_iter(9970..=10_000)));
    }

    #[test]
    fn a_pair_opens_where_it_parts_and_shows_both_endings() {
        assert_eq!(steps(&[4, 5], Some(4)), [4, 5, 0, 1, 2, 3]);
        let steps = steps(&[9000, 5001], Some(777));
        assert!(steps.starts_with(&[777, 778]) && steps.ends_with(&[775, 776]));
        assert!((4971..=5001).chain(8970..=9000).all(|step| steps.contains(&step)));
    }
}
