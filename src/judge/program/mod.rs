//! A learner's program, ready to run.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{io, thread};

use super::languages::Language;
use super::run::{CannotJudge, Ending, Input, Limits, Run, Site};
use crate::game::call::Function;
use crate::message::{Message, msg};

pub struct Source {
    pub name: String,
    pub path: Option<PathBuf>,
    pub bytes: Vec<u8>,
}

pub struct Setup {
    pub function: Option<&'static Function>,
    pub language: Option<Language>,
    pub command: Option<String>,
    pub limits: Limits,
}

#[derive(Debug)]
pub enum Unready {
    CompileError { log: String, site: Option<Site> },
    CannotJudge(CannotJudge),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Warm,
    Fresh,
}

pub struct Program {
    code: Vec<u8>,
    called: bool,
}

pub struct Runner<'a>(&'a Program);

impl Program {
    pub fn prepare(source: Option<&Source>, setup: &Setup) -> Result<Self, Unready> {
        let code = source.map(|source| source.bytes.clone()).unwrap_or_default();
        let called =
            setup.function.is_some() && String::from_utf8_lossy(&code).contains("def solution");
        Ok(Self { code, called })
    }

    pub fn warnings(&self) -> &[Message] {
        &[]
    }

    pub fn missing_function(&self) -> Option<Message> {
        None
    }

    pub fn runner(&self, _: Way) -> Runner<'_> {
        Runner(self)
    }

    pub fn crash_site(&self, _: &Input, _: &Run, _: &Limits) -> Option<Site> {
        None
    }
}

impl Runner<'_> {
    pub fn run(&mut self, input: &Input, limits: &Limits) -> Result<Run, CannotJudge> {
        Ok(self.run_unless(input, limits, &|| false)?.expect("never abandoned"))
    }

    pub fn run_unless(
        &mut self,
        input: &Input,
        limits: &Limits,
        _: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, CannotJudge> {
        self.python(input, limits)
            .map(Some)
            .map_err(|error| CannotJudge(msg!("cause-other", error = error.to_string())))
    }

    fn python(&self, input: &Input, limits: &Limits) -> io::Result<Run> {
        let folder = tempfile::tempdir()?;
        let at = |name| folder.path().join(name);
        let mut code = self.0.code.clone();
        if self.0.called {
            let arguments: Vec<_> = input.arguments.iter().map(ToString::to_string).collect();
            code.extend(
                format!("\nopen('returned','w').write(repr(solution({})))", arguments.join(","))
                    .bytes(),
            );
        }
        fs::write(at("main.py"), code)?;
        fs::write(at("in"), &input.text)?;
        let mut child = Command::new("/usr/bin/python3")
            .arg("main.py")
            .current_dir(&folder)
            .stdin(File::open(at("in"))?)
            .stdout(File::create(at("out"))?)
            .stderr(File::create(at("err"))?)
            .spawn()?;
        let start = Instant::now();
        let ending = loop {
            match child.try_wait()? {
                Some(status) if status.success() => break Ending::Finished,
                Some(status) => {
                    break Ending::Crashed(msg!("cause-other", error = status.to_string()));
                }
                None if start.elapsed() > limits.time + Duration::from_millis(100) => {
                    child.kill()?;
                    child.wait()?;
                    break Ending::TimeLimit;
                }
                None => thread::sleep(Duration::from_millis(1)),
            }
        };
        let read =
            |name| fs::read(at(name)).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Ok(Run {
            ending,
            stdout: read("out")?,
            stderr: read("err")?,
            stdout_cut: false,
            returned: read("returned").ok(),
            cpu_time: start.elapsed(),
        })
    }
}
