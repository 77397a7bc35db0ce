//! Verdicts that are true: no wrong program is accepted, and no right one rejected.

mod examples;
mod exercises;
mod helpers;
mod large;
mod limits;
mod paths;
mod runtimes;
mod spacing;
mod untested;

use serde_json::Value;

use crate::class::Folder;
use crate::common::Run;

/// Prints twice its input.
pub const POOL: &str = "import multiprocessing as mp
def twice(n): return 2 * n
if __name__ == '__main__':
    with mp.Pool(1) as pool:
        print(pool.map(twice, [int(input())])[0])";
const TWICE: &str = "print(2 * int(input()))";
/// Prints 1 to 40.
const GENERATOR: &str = "import sys\nprint(int(sys.argv[1]) % 40 + 1)";

/// The problem `p`, whose input is one number from 1 to `most`.
fn problem(most: u32, keys: &str, reference: &str) -> Option<Folder> {
    let file = format!("reference = 'right.py'\ninput = 'N'\nlimits = '1 <= N <= {most}'\n{keys}");
    Folder::of(&[("p/problem.toml", &file), ("p/right.py", reference)])
}

impl Folder {
    /// The result for a Python program, which must exit with `code`.
    #[track_caller]
    fn judged(&self, problem: &str, program: &str, code: i32) -> Value {
        self.write("mine.py", program);
        self.check(&format!("{problem} mine.py --json")).run().exits(code).json()
    }
}

#[track_caller]
fn assert_has(value: impl ToString, part: &str) {
    let text = value.to_string();
    assert!(text.contains(part), "no {part:?} in\n{text}");
}
