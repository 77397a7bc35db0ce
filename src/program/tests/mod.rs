//! Small programs, run on the real toolchains. Each is run both ways, several times over.

mod calls;
mod compilers;
mod limits;
mod script_types;
mod script_warm;
mod shapes;
mod typed;
mod warm;

use std::io::Write;
use std::path::Path;
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::*;
use crate::Lang;
use crate::engine::PrepareError;
use crate::problem::{CannotJudge, Scalar, Type, Value};
use std::sync::LazyLock;

static FUNCTION: LazyLock<Function> = LazyLock::new(|| {
    let int = |depth| Type { scalar: Scalar::Int, depth };
    let parameters = vec![("board".into(), int(2)), ("moves".into(), int(1))];
    Function { name: "solution".into(), parameters, returns: int(0) }
});

/// Programs answer 7 from stdin as the sum of its lines, and from the arguments as
/// `board[1][0] + moves[1]`.
fn input() -> Input {
    let board = Value::List(vec![Value::ints(&[0, 1]), Value::ints(&[2, 3])]);
    Input { text: "3\n4\n".into(), arguments: vec![board, Value::ints(&[9, 5, 1])], expected: None }
}

struct Sample {
    source: Source,
    setup: Setup<'static>,
}

fn sample(name: &str, text: impl Into<Vec<u8>>) -> Sample {
    let source = Source { name: name.into(), path: None, bytes: text.into() };
    let (language, limits) = (Language::of_path(Path::new(name)), Limits::default());
    let example = &|| Some((input(), Answer::Number(7)));
    let setup = Setup {
        owner: crate::language::Owner::Learner,
        rights: Rights::User,
        reach: Reach::Anything,
        function: None,
        language,
        command: None,
        build: None,
        limits,
        example,
        precompiled: None,
    };
    Sample { source, setup }
}

/// A Java program whose `main` has this body.
fn java(body: &str) -> Sample {
    let start = "import java.io.*; import java.util.*; public class Main { static int runs;";
    sample(
        "a.java",
        format!(
            "{start} public static void main(String[] args) throws Exception {{\n{body}\n}} }}"
        ),
    )
}

fn english(message: &Message) -> String {
    message.render(Lang::En)
}

impl Sample {
    fn called(mut self) -> Self {
        self.setup.function = Some(&FUNCTION);
        self
    }

    fn within(mut self, limits: Limits) -> Self {
        self.setup.limits = limits;
        self
    }

    fn saved_in(mut self, folder: &Path) -> Self {
        self.source.path = Some(folder.join(&self.source.name));
        self
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.source.bytes).into_owned()
    }

    /// None where the toolchain is missing, which in CI is a failure.
    fn prepare(&self) -> Option<Result<Program, PrepareError>> {
        match Program::prepare(Some(&self.source), &self.setup) {
            Err(PrepareError::CannotJudge(why))
                if english(&why.0).contains("so the program cannot be run") =>
            {
                let notice = format!("SKIPPED for {}: {}\n", self.source.name, english(&why.0));
                assert!(std::env::var_os("CI").is_none(), "{notice}");
                std::io::stderr().write_all(notice.as_bytes()).unwrap();
                None
            }
            prepared => Some(prepared),
        }
    }

    #[track_caller]
    fn program(&self) -> Option<Program> {
        self.prepare()
            .map(|prepared| prepared.unwrap_or_else(|why| panic!("{}\n{why:?}", self.text())))
    }

    /// Checks a new process's run, and that a warm runner repeats it case after case.
    #[track_caller]
    fn each_run(&self, check: impl Fn(&Execution) -> bool) -> Option<Program> {
        let program = self.program()?;
        for (mode, cases) in [(RunMode::Fresh, 1), (RunMode::Warm, 3)] {
            let mut runner = program.runner(mode);
            for case in 0..cases {
                let run = runner.run(&input(), &self.setup.limits);
                assert!(
                    run.as_ref().is_ok_and(&check),
                    "{}\n{mode:?}, case {case}: {run:?}",
                    self.text()
                );
            }
        }
        Some(program)
    }

    #[track_caller]
    fn prints(&self, expected: &str) -> Option<Program> {
        self.each_run(|run| {
            run.ending == Ending::Finished && run.stdout.split_whitespace().eq(expected.split(' '))
        })
    }

    #[track_caller]
    fn returns(&self, expected: &str) -> Option<Program> {
        self.each_run(|run| run.returned.as_deref() == Some(expected))
    }

    #[track_caller]
    fn is_not_judged(&self, words: &str) {
        let why = match self.prepare() {
            None => return,
            Some(Err(PrepareError::CannotJudge(why))) => Err(why),
            Some(Err(other)) => panic!("{}\n{other:?}", self.text()),
            Some(Ok(program)) => program.runner(RunMode::Warm).run(&input(), &self.setup.limits),
        };
        let says = |why: &CannotJudge| english(&why.0).contains(words);
        assert!(why.as_ref().is_err_and(says), "{}\n{why:?}", self.text());
    }
}

/// Checks on a program that may have been skipped.
trait Checks {
    fn warns(self, words: &[&str]);
    /// How many warm runners gave up, and whether one is left.
    fn stays_warm(self, gave_up: usize, is_warm: bool);
}

impl Checks for Option<Program> {
    #[track_caller]
    fn warns(self, words: &[&str]) {
        let Some(program) = self else { return };
        let warnings: Vec<_> = program.warnings().iter().map(english).collect();
        let match_up = warnings.iter().zip(words).all(|(warning, words)| warning.contains(words));
        assert!(warnings.len() == words.len() && match_up, "{warnings:?}");
    }

    #[track_caller]
    fn stays_warm(self, gave_up: usize, is_warm: bool) {
        let Some(program) = self.filter(|_| cfg!(unix)) else { return };
        let place = program.warm_runner.load(Ordering::Relaxed);
        assert_eq!((place, place < program.plan.warm.len()), (gave_up, is_warm));
    }
}
