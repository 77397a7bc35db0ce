//! A check's progress, where the editor can show it.

use lsp_types::notification::Progress as Notice;
use lsp_types::request::WorkDoneProgressCreate;
use lsp_types::{
    ProgressParams, ProgressParamsValue, ProgressToken, WorkDoneProgress, WorkDoneProgressBegin,
    WorkDoneProgressCreateParams, WorkDoneProgressEnd, WorkDoneProgressReport,
};
use parking_lot::Mutex;

use super::editor::Editor;
use crate::engine::Progress;
use crate::judge::Event;
use crate::message::msg;
use crate::process::Cancel;
use crate::report::stage::Stage;

/// How many times a stage with steps is reported.
const REPORTS: usize = 20;

/// It ends when it is dropped.
pub struct ProgressBar<'a> {
    editor: &'a Editor,
    token: ProgressToken,
    state: Mutex<State>,
}

struct State {
    stage: Stage,
    done: usize,
}

impl<'a> ProgressBar<'a> {
    pub fn begin(editor: &'a Editor, token: ProgressToken, cancel: &Cancel) -> Option<Self> {
        editor.window().work_done_progress.filter(|can| *can)?;
        let params = WorkDoneProgressCreateParams { token: token.clone() };
        editor.wait_for::<WorkDoneProgressCreate>(params, cancel)?;
        let stage = Stage { doing: msg!("check-preparing"), steps: None };
        let begin = WorkDoneProgressBegin {
            title: "banrye".into(),
            cancellable: Some(true),
            message: Some(stage.doing.render(editor.lang)),
            percentage: None,
        };
        let bar = Self { editor, token, state: State { stage, done: 0 }.into() };
        bar.send(WorkDoneProgress::Begin(begin));
        Some(bar)
    }

    pub fn on_event(&self, event: &Event) {
        let mut state = self.state.lock();
        if let Some(stage) = Stage::of(event) {
            *state = State { stage, done: 0 };
        } else if let (Event::Progress(Progress::Step), Some(steps)) = (event, state.stage.steps) {
            state.done += 1;
            if state.done > steps || !state.done.is_multiple_of(steps.div_ceil(REPORTS)) {
                return;
            }
        } else {
            return;
        }
        // A percentage may never fall, and each stage starts anew.
        let count = state.stage.steps.map(|steps| format!(" {}/{steps}", state.done));
        let message = state.stage.doing.render(self.editor.lang) + &count.unwrap_or_default();
        let report = WorkDoneProgressReport { message: Some(message), ..Default::default() };
        self.send(WorkDoneProgress::Report(report));
    }

    fn send(&self, progress: WorkDoneProgress) {
        let value = ProgressParamsValue::WorkDone(progress);
        self.editor.notify::<Notice>(ProgressParams { token: self.token.clone(), value });
    }
}

impl Drop for ProgressBar<'_> {
    fn drop(&mut self) {
        self.send(WorkDoneProgress::End(WorkDoneProgressEnd::default()));
    }
}
