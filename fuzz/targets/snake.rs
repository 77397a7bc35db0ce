//! The Snake reader on any bytes, and the two engines on whatever it reads.

#![no_main]

mod checks;

use banrye::snake::{self, Event};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for puzzle in checks::puzzles(snake::read(bytes)) {
        let outcome = puzzle.solve();
        if outcome.answer < 2000 {
            let Some(Event::Hit { second, end, .. }) = puzzle.events().last() else {
                panic!("a game ends with a hit");
            };
            assert_eq!((second, end), (outcome.answer, outcome.end));
        }
    }
});
