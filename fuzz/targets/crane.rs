//! The crane reader on any bytes, and the engine on whatever it reads.

#![no_main]

mod checks;

use banrye::crane::{self, Event};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for puzzle in checks::puzzles(crane::read(bytes)) {
        let pairs = puzzle.events().filter(|event| matches!(event, Event::Popped { .. }));
        assert_eq!(puzzle.solve().answer, 2 * pairs.count() as u64);
    }
});
