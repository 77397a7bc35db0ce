//! The speed of `banrye solve`, each figure beside a baseline from the same run.
//!
//! `cargo bench --bench solve [-- official | snake | crane]` needs `g++`, `wc` and GNU `time`.
//! It fails if a goal is missed. With `BANRYE_BASELINE` set, it compares two builds instead (see
//! ../baseline).

#[path = "../baseline/mod.rs"]
mod baseline;
mod cases;
mod measure;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Instant;
use std::{fmt::Display, fs};

use banrye::snake;

use self::baseline::Comparison;
use self::measure::{answer, median_seconds, peak_mib};

/// Prints a table, and says whether its goals are met.
type Part = fn(&Path) -> bool;

fn main() -> ExitCode {
    let folder = tempfile::tempdir().expect("a scratch folder");
    if let Some(comparison) = Comparison::start("solve") {
        return compare_builds(folder.path(), comparison);
    }
    let chosen = baseline::words();
    let parts: [(&str, Part); 3] = [("official", official), ("snake", snakes), ("crane", crane)];
    let mut met = true;
    for (name, part) in parts {
        if chosen.is_empty() || chosen.iter().any(|choice| choice == name) {
            met &= part(folder.path());
        }
    }
    println!("\n{}", if met { "Every goal is met." } else { "A goal is missed." });
    ExitCode::from(u8::from(!met))
}

fn save(folder: &Path, name: &str, puzzle: &impl Display) -> PathBuf {
    let path = folder.join(name);
    fs::write(&path, puzzle.to_string()).expect("room for the input");
    path
}

fn solve(problem: &str, input: &Path) -> Command {
    let mut command = Command::new(baseline::binary());
    command.args(["solve", problem]).arg(input);
    command
}

fn compare_builds(folder: &Path, mut comparison: Comparison) -> ExitCode {
    let mut row = |name: &str, problem: &str, case: &dyn Display| {
        let input = save(folder, "case.txt", &case);
        let mut answers = Vec::new();
        comparison.row(&format!("{problem}, {name}"), |binary| {
            answers.push(answer(Command::new(binary).args(["solve", problem]).arg(&input)));
        });
        assert!(answers.windows(2).all(|pair| pair[0] == pair[1]), "{answers:?}");
    };
    row("official size", "snake", &cases::longest_official_snake());
    row("official size", "crane", &cases::full_crane(30, 1000));
    for (shape, make) in cases::SNAKE_SHAPES {
        row(&format!("{}, K = L = 10⁵", shape.to_lowercase()), "snake", &make(100_000));
    }
    row("4·10⁶ cells and moves", "crane", &cases::full_crane(2000, 4_000_000));
    comparison.finish()
}

fn official(folder: &Path) -> bool {
    println!("\n| Official size | banrye | C++ | Ratio (goal: 2) |\n|---|--:|--:|--:|");
    let snake = save(folder, "snake.txt", &cases::longest_official_snake());
    let crane = save(folder, "crane.txt", &cases::full_crane(30, 1000));
    let mut met = true;
    for (problem, input) in [("snake", snake), ("crane", crane)] {
        let source = format!("{}/benches/solve/{problem}.cpp", env!("CARGO_MANIFEST_DIR"));
        let program = folder.join(problem);
        let built = Command::new("g++").args(["-O2", &source, "-o"]).arg(&program).status();
        assert!(built.expect("g++ is installed").success());
        let mut plain = Command::new(program);
        plain.arg(&input);
        assert_eq!(answer(&mut solve(problem, &input)), answer(&mut plain));

        let [ours, theirs] = median_seconds(1001, [solve(problem, &input), plain]);
        println!(
            "| {problem} | {:.2} ms | {:.2} ms | {:.2} |",
            ours * 1e3,
            theirs * 1e3,
            ours / theirs
        );
        met &= ours <= 2.0 * theirs;
    }
    met
}

fn snakes(folder: &Path) -> bool {
    println!(
        "\n| Snake, N = 10⁹ | Seconds played | K = L = 10⁵ | K = L = 10⁶ | Ratio (goal: 25) | Memory (goal: 1024 MiB) |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    let mut met = true;
    for (shape, make) in cases::SNAKE_SHAPES {
        let puzzle = make(1_000_000);
        let (small, large) =
            (save(folder, "5.txt", &make(100_000)), save(folder, "6.txt", &puzzle));
        let end = answer(&mut solve("snake", &large));
        check_snake(&puzzle, end);

        let [before, after] = median_seconds(5, [solve("snake", &small), solve("snake", &large)]);
        let (ratio, memory) = (after / before, peak_mib(&solve("snake", &large)));
        let times = format!("{:.0} ms | {:.0} ms", before * 1e3, after * 1e3);
        println!("| {shape} | {:.0e} | {times} | {ratio:.1} | {memory:.0} MiB |", end as f64);
        met &= ratio <= 25.0 && memory <= 1024.0;
    }
    met
}

/// The case must last through all its turns, and end as the step engine says where that can tell.
fn check_snake(puzzle: &snake::Puzzle, end: u64) {
    assert!(puzzle.turns().iter().all(|turn| turn.second < end));
    let mut events = puzzle.events().take(25_000_000);
    if let Some(snake::Event::Hit { second, .. }) = events.by_ref().last() {
        assert_eq!(second, end);
    }
}

fn crane(folder: &Path) -> bool {
    let puzzle = cases::full_crane(2000, 4_000_000);
    let input = save(folder, "crane.txt", &puzzle);
    assert_eq!(answer(&mut solve("crane", &input)), puzzle.solve().answer);
    let mut words = Command::new("wc");
    words.arg("-w").arg(&input).env("LC_ALL", "C");
    let [ours, theirs] = median_seconds(11, [solve("crane", &input), words]);
    let (ratio, memory) = (ours / theirs, peak_mib(&solve("crane", &input)));
    println!("\n| Crane | banrye | `wc -w` | Ratio (goal: 3) | Memory (goal: 128 MiB) |");
    println!("|---|--:|--:|--:|--:|");
    let times = format!("{:.0} ms | {:.0} ms", ours * 1e3, theirs * 1e3);
    println!("| 4·10⁶ cells and moves | {times} | {ratio:.2} | {memory:.0} MiB |");
    crane_growth();
    ratio <= 3.0 && memory <= 128.0
}

fn crane_growth() {
    println!("\n| Picks in one chain | Basket as a stack | Rescanning the picks |\n|--:|--:|--:|");
    for size in [50, 100, 200, 400] {
        let puzzle = cases::chain_crane(size);
        let start = Instant::now();
        let outcome = puzzle.solve();
        let stack = start.elapsed();

        let (mut basket, start) = (outcome.picked, Instant::now());
        while let Some(at) = basket.windows(2).position(|pair| pair[0] == pair[1]) {
            basket.drain(at..at + 2);
        }
        let rescan = start.elapsed();
        assert_eq!(basket, outcome.basket);
        let [stack, rescan] = [stack, rescan].map(|time| time.as_secs_f64() * 1e3);
        println!("| {} | {stack:.2} ms | {rescan:.1} ms |", size * size);
    }
}
