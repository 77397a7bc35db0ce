//! The parser of problem files on any text, and the readers of the inputs that follow it.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    banrye::try_problem_file(&String::from_utf8_lossy(bytes));
});
