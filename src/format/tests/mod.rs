//! Each test is a table. In it, `;` stands for a line break.

mod faults;
mod functions;
mod reading;

use super::{FileError, Format, ProblemFile};

fn lines(text: &str) -> String {
    text.replace(';', "\n")
}

fn file(function: &str, input: &str, limits: &str) -> String {
    let function =
        if function.is_empty() { String::new() } else { format!("function = \"{function}\"\n") };
    format!("{function}input = '''\n{}\n'''\nlimits = '''\n{}\n'''\n", lines(input), lines(limits))
}

#[track_caller]
pub(super) fn format(function: &str, input: &str, limits: &str) -> Format {
    let parsed: Result<_, FileError> = ProblemFile::parse(&file(function, input, limits));
    parsed.unwrap_or_else(|error| panic!("{input} with {limits}: {error:?}")).format
}
