//! How fast a replay plays, in the terminal and in the page alike.

/// At normal speed.
pub const STEPS_A_SECOND: f64 = 2.5;
/// Multiples of the normal speed.
pub const SPEEDS: [f64; 9] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 64.0, 256.0];
const NORMAL: usize = 2;

/// The index of the speed to start at: a long replay starts faster, but slow enough to follow.
pub fn first_speed(steps: usize) -> usize {
    NORMAL + [100, 300, 1000].iter().filter(|&&long| steps > long).count()
}
