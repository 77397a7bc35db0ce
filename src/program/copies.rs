//! Other builds of a program, which help to find its fault: edited, instrumented or sanitized.

use super::{Program, Runner};
use crate::engine::{Execution, Input, Limits, PrepareError, RunMode, Site, Source};
use crate::language::{Build, Language, Owner, Precompiled, Reach, Request, Sanitized};
use crate::message::msg;
use crate::process::{Cancel, Rights, Scratch};

/// What a program was built from.
#[derive(Clone)]
pub struct Origin {
    /// For a notebook or a post, its code alone.
    pub source: Source,
    pub may_edit: bool,
    pub rights: Rights,
    pub reach: Reach,
    /// The whole of a notebook or a post.
    pub document: Option<Vec<u8>>,
}

impl Program {
    /// None for the user's own command.
    pub fn language(&self) -> Option<Language> {
        self.language
    }

    /// None for the user's own command, and for a copy.
    pub fn rights(&self) -> Option<Rights> {
        self.origin.as_ref().map(|origin| origin.rights)
    }

    /// The text that its compiler read, with each line where the user's file has it.
    pub fn code(&self) -> Option<String> {
        self.language?.code(&self.origin.as_ref()?.source.bytes, &mut Vec::new())
    }

    /// The site's usual function, if the file has that and reads no input.
    pub fn uncalled_function(&self) -> Option<String> {
        let functions = self.language?.functions(&self.code()?);
        let found = functions.into_iter().find(|function| function.name == "solution")?;
        (!self.reads_input && !found.parameters.is_empty()).then_some(found.name)
    }

    /// The name and the bytes of the user's file.
    pub fn file(&self) -> (&str, &[u8]) {
        let bytes = self.origin.as_ref().map(|it| it.document.as_ref().unwrap_or(&it.source.bytes));
        (&self.original.name, bytes.map_or(&[], Vec::as_slice))
    }

    pub fn site(&self, line: u32, error: &str) -> Option<Site> {
        let site = self.original.site(line, error)?;
        Some(self.excerpt.iter().fold(site, |site, excerpt| excerpt.place(site)))
    }

    /// Another text, built and run in the same way. A compiler's log is whole, and as it wrote it.
    pub fn copy(
        &self,
        text: &str,
        build: Build,
        rights: Rights,
        precompiled: Option<&Precompiled>,
        cancel: &Cancel,
    ) -> Result<Self, PrepareError> {
        let (language, origin) =
            self.language.zip(self.origin.as_ref()).ok_or_else(|| msg!("run-no-source"))?;
        let scratch = Scratch::new(rights)?;
        let folder = &scratch.path().join("build");
        std::fs::create_dir(folder)?;
        let prepared = language.prepare(Request {
            source: &Source { bytes: text.into(), ..origin.source.clone() },
            owner: Owner::Copy { build, standard: self.plan.standard, cancel },
            reach: &origin.reach,
            function: self.function.as_ref().filter(|_| self.plan.calls),
            limits: self.limits,
            folder,
            precompiled,
            may_edit: origin.may_edit,
        })?;
        let copy = Self::new(prepared, self.language, self.function.as_ref(), self.limits, scratch);
        Ok(Self { supply: self.supply, ..copy })
    }

    pub fn has_sanitizers(&self) -> bool {
        self.plan.sanitized.is_some()
    }

    /// A run under sanitizers, and the line and the error of each finding. None without them.
    pub fn sanitized_run(
        &self,
        input: &Input,
        limits: &Limits,
        cancel: &Cancel,
    ) -> Option<(Execution, Vec<(u32, String)>)> {
        // Sanitizers take time and memory, and have much to say.
        let limits = Limits {
            time: limits.time.max(Limits::default().time),
            memory_bytes: limits.memory_bytes.saturating_mul(2).max(1 << 30),
            kept_bytes: 1 << 20,
            ..*limits
        };
        let launch = self.plan.sanitized.as_ref()?.launch(cancel)?;
        let mut runner = Runner::new(self, launch, RunMode::Fresh);
        let run = runner.run_unless(input, &limits, &|| cancel.is_set()).ok()??;
        let findings = Sanitized::findings(&run.stderr, &self.original.name);
        Some((run, findings))
    }
}
