//! One check of one file, on a thread of its own.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use anstream::adapter::strip_str;
use lsp_types::{MessageType, ProgressToken, Url};
use parking_lot::Mutex;

use super::document::{Document, Started};
use super::editor::Editor;
use super::outcome::Outcome;
use super::progress::ProgressBar;
use crate::catalog::{self, Found, OpenError};
use crate::encoding::decode;
use crate::engine::Source;
use crate::engine::budget::REPAIR_TIME;
use crate::judge::{Event, Listener, Options, Report, Submission, Tracing, judge};
use crate::language::Precompiled;
use crate::message::{Message, verbatim};
use crate::problem::Case;
use crate::process::Cancel;
use crate::report::page;
use crate::storage::files::{cannot_read, folder_of};
use crate::storage::source::read_file;
use crate::trust::{Confine, Trust};

/// What the server's loop and its checks share.
pub struct Workspace {
    pub editor: Arc<Editor>,
    pub documents: Mutex<HashMap<Url, Document>>,
    precompiled: Precompiled,
    /// One check runs at a time, so that each has every core.
    turn: Mutex<()>,
}

impl Workspace {
    pub fn new(editor: Editor) -> Self {
        let (documents, turn) = Default::default();
        Self { editor: editor.into(), documents, precompiled: Precompiled::new(true), turn }
    }
}

pub struct Check<'a> {
    workspace: &'a Workspace,
    uri: Url,
    path: PathBuf,
    text: String,
    is_saved: bool,
    problem: String,
    is_problem_named: bool,
    last_failure: Option<Case>,
    token: ProgressToken,
    cancel: Cancel,
}

struct Running<'a> {
    check: &'a Check<'a>,
    progress: Option<ProgressBar<'a>>,
}

impl<'a> Check<'a> {
    /// Cancels the file's check before it.
    pub fn new(workspace: &'a Workspace, document: &mut Document) -> Result<Self, Message> {
        let problem = document.problem()?;
        let token = ProgressToken::Number(workspace.editor.new_id());
        let cancel = Cancel::default();
        document.cancel_check();
        document.last_check = Some(Started { token: token.clone(), cancel: cancel.clone() });
        Ok(Self {
            workspace,
            uri: document.uri.clone(),
            path: document.path.clone(),
            text: document.text.clone(),
            is_saved: document.is_saved,
            problem,
            is_problem_named: document.named_problem.is_some(),
            last_failure: document.last_failure.clone(),
            token,
            cancel,
        })
    }

    pub fn run(self) {
        let editor = &self.workspace.editor;
        let progress = ProgressBar::begin(editor, self.token.clone(), &self.cancel);
        let _turn = self.workspace.turn.lock();
        if !self.cancel.is_set()
            && let Err(why) = self.judge(&Running { check: &self, progress })
            && !self.cancel.is_set()
        {
            self.with_document(|document| {
                document.outcome = None;
                editor.publish(&self.uri, None);
            });
            editor.show(MessageType::ERROR, &why);
        }
    }

    fn judge(&self, running: &Running) -> Result<(), Message> {
        let (editor, cancel) = (self.workspace.editor.clone(), self.cancel.clone());
        let ask = Box::new(move |question| editor.ask(&question, &cancel));
        let folder = folder_of(&self.path).to_owned();
        let trust = Trust::new(Confine::Others, vec![folder.clone()], ask);
        let problem = self.open_problem(&trust)?;
        let source = self.source();
        let submission = Submission {
            name: source.name.clone(),
            source: Some(Ok(source)),
            guessed_language: None,
            rights: trust.of_own()?,
            folder,
            // The user has seen it in the action that they chose.
            is_problem_guessed: false,
            last_failure: self.last_failure.clone(),
        };
        let options = Options {
            repair_time: Some(REPAIR_TIME),
            tracing: Tracing::IfPossible,
            is_for_page: true,
            sandbox: trust.sandbox_for_edits(),
            precompiled: Some(&self.workspace.precompiled),
            ..Options::default()
        };
        let report = judge(&problem, &submission, &options, running);
        self.publish(&report, Some(page::render(&report, self.workspace.editor.lang)?));
        Ok(())
    }

    /// The editor's text, or the file where that is the same: the editor may have misread its Hangul.
    fn source(&self) -> Source {
        let ascii = |text: &str| text.trim_end().replace(|c: char| !c.is_ascii() || c == '\r', "");
        let is_same =
            |file: &Source| self.is_saved && ascii(&decode(&file.bytes)) == ascii(&self.text);
        read_file(&self.path).ok().filter(is_same).unwrap_or_else(|| Source {
            name: self.path.display().to_string(),
            path: Some(self.path.clone()),
            bytes: self.text.clone().into(),
        })
    }

    fn open_problem(&self, trust: &Trust) -> Result<Found, Message> {
        let found = if self.is_problem_named {
            let address = catalog::with_site(&self.problem, &self.path)?;
            catalog::find(&address, &|origin| trust.of_named(origin))
        } else {
            catalog::find(&self.problem, &|origin| trust.of_inferred(origin))
        };
        found.map_err(|error| match error {
            OpenError::Refused(why) | OpenError::NotAllowed(why) => why,
            OpenError::Unreadable(path, error) => cannot_read(&path, &error),
            OpenError::Faulty(marked) => {
                verbatim(strip_str(&marked(self.workspace.editor.lang)).to_string())
            }
        })
    }

    fn publish(&self, report: &Report, page: Option<String>) {
        let editor = &self.workspace.editor;
        let outcome = Outcome { page, ..Outcome::of(report, &self.text, editor.lang) };
        self.with_document(|document| {
            if let Some(found) = report.counterexample() {
                document.last_failure = Some(found.result.seen.case.clone());
            }
            document.outcome = Some(outcome);
            editor.publish(&self.uri, document.diagnostic());
        });
    }

    /// Unless this check has been cancelled, which happens under the same lock.
    fn with_document(&self, change: impl FnOnce(&mut Document)) {
        let mut documents = self.workspace.documents.lock();
        if let Some(document) = documents.get_mut(&self.uri).filter(|_| !self.cancel.is_set()) {
            change(document);
        }
    }
}

impl Listener for Running<'_> {
    fn on_event(&self, event: Event) {
        self.progress.iter().for_each(|progress| progress.on_event(&event));
        // The counterexample is shown while its line is still sought.
        if let Event::Verdict(report) = event
            && report.counterexample().is_some()
        {
            self.check.publish(report, None);
        }
    }

    fn has_cancelled(&self) -> bool {
        self.check.cancel.is_set()
    }
}
