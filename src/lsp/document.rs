//! A file that is open in the editor, and what can be done with it.

use std::collections::HashMap;
use std::env;
use std::path::{Path, PathBuf};

use lsp_types::{
    CodeAction, CodeActionKind, CodeLens, Command, Diagnostic, ProgressToken, Range, Url,
    WorkspaceEdit,
};
use serde_json::json;

use super::outcome::Outcome;
use crate::catalog::placing;
use crate::engine::Verdict;
use crate::language::Language;
use crate::message::{Lang, Message, msg};
use crate::problem::Case;
use crate::process::Cancel;
use crate::report::words;

/// Takes a file's URI, and perhaps its problem.
pub const CHECK: &str = "banrye.check";
pub const REPORT: &str = "banrye.report";

pub struct Document {
    pub uri: Url,
    pub path: PathBuf,
    pub text: String,
    pub is_saved: bool,
    /// The problem that the user has named for it.
    pub named_problem: Option<String>,
    /// None until the user asks for a check. From then on, each save starts one.
    pub last_check: Option<Started>,
    pub outcome: Option<Outcome>,
    pub last_failure: Option<Case>,
}

pub struct Started {
    pub token: ProgressToken,
    pub cancel: Cancel,
}

impl Document {
    /// None unless it is a file on the disk.
    pub fn new(uri: Url, text: String) -> Option<Self> {
        let whole = uri.to_file_path().ok().filter(|_| uri.scheme() == "file")?;
        // As in a terminal, the folders above the project count only if nothing in it tells the problem.
        let here = env::current_dir().ok();
        let path = here
            .and_then(|here| whole.strip_prefix(here).ok().map(Path::to_owned))
            .unwrap_or(whole);
        let (named_problem, last_check, outcome, last_failure) = Default::default();
        Some(Self {
            uri,
            path,
            text,
            is_saved: true,
            named_problem,
            last_check,
            outcome,
            last_failure,
        })
    }

    pub fn problem(&self) -> Result<String, Message> {
        match &self.named_problem {
            Some(named) => Ok(named.clone()),
            None => placing::problem_of(&self.path).map(|placement| placement.address),
        }
    }

    /// A counterexample to one problem is no input for another.
    pub fn name_problem(&mut self, problem: &str) {
        self.named_problem = Some(problem.into());
        self.last_failure = None;
    }

    pub fn cancel_check(&self) {
        self.last_check.iter().for_each(|started| started.cancel.set());
    }

    /// Unless the text has changed since.
    pub fn current_outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref().filter(|outcome| outcome.text == self.text)
    }

    /// A failure stays while it is being mended, but no other text is called accepted.
    pub fn diagnostic(&self) -> Option<Diagnostic> {
        let holds = |it: &&Outcome| it.verdict != Verdict::Accepted || it.text == self.text;
        self.outcome.as_ref().filter(holds).map(|outcome| outcome.diagnostic.clone())
    }

    pub fn lenses(&self, lang: Lang) -> Vec<CodeLens> {
        let lens =
            |command| CodeLens { range: Range::default(), command: Some(command), data: None };
        self.check_command(lang).into_iter().chain(self.report_command(lang)).map(lens).collect()
    }

    pub fn actions(&self, range: Range, lang: Lang) -> Vec<CodeAction> {
        let action = |kind, command: Command| CodeAction {
            title: command.title.clone(),
            kind: Some(kind),
            command: Some(command),
            ..CodeAction::default()
        };
        let mut actions = Vec::new();
        let check = self.check_command(lang);
        let is_here = |outcome: &&Outcome| {
            (range.start.line..=range.end.line).contains(&outcome.diagnostic.range.start.line)
        };
        let failure =
            self.current_outcome().filter(is_here).filter(|it| it.verdict != Verdict::Accepted);
        if let Some(Outcome { fix: Some(fix), diagnostic, .. }) = failure {
            actions.push(CodeAction {
                title: fix.title.clone(),
                kind: Some(CodeActionKind::QUICKFIX),
                diagnostics: Some(vec![diagnostic.clone()]),
                edit: Some(WorkspaceEdit::new(HashMap::from([(
                    self.uri.clone(),
                    fix.edits.clone(),
                )]))),
                command: check.clone(),
                is_preferred: Some(fix.is_whole),
                ..CodeAction::default()
            });
        }
        // A source action lights no bulb, which would otherwise be on every line.
        let kind =
            if failure.is_some() { CodeActionKind::QUICKFIX } else { CodeActionKind::SOURCE };
        actions.extend(self.report_command(lang).map(|command| action(kind, command)));
        actions.extend(check.map(|command| action(CodeActionKind::SOURCE, command)));
        actions
    }

    fn check_command(&self, lang: Lang) -> Option<Command> {
        Language::of_path(&self.path)?;
        Some(self.command(CHECK, &msg!("lsp-check", problem = self.problem().ok()?), lang))
    }

    fn report_command(&self, lang: Lang) -> Option<Command> {
        let outcome = self.current_outcome().filter(|outcome| outcome.page.is_some())?;
        Some(self.command(
            REPORT,
            &msg!("lsp-report", verdict = words::verdict(outcome.verdict)),
            lang,
        ))
    }

    fn command(&self, name: &str, title: &Message, lang: Lang) -> Command {
        Command::new(title.render(lang), name.into(), Some(vec![json!(self.uri)]))
    }
}
