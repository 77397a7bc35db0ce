//! What the server tells the editor, and asks of it.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use lsp_server::{Connection, RequestId, Response};
use lsp_types::notification::{Notification, PublishDiagnostics, ShowMessage};
use lsp_types::request::{CodeLensRefresh, Request, ShowMessageRequest};
use lsp_types::{
    ClientCapabilities, Diagnostic, MessageActionItem, MessageType, PublishDiagnosticsParams,
    ShowMessageParams, ShowMessageRequestParams, Url, WindowClientCapabilities,
};
use parking_lot::Mutex;
use serde_json::Value;

use crate::message::{Lang, Message, msg};
use crate::process::Cancel;

/// How often a wait for an answer looks whether it is still wanted.
const TICK: Duration = Duration::from_millis(50);

pub struct Editor {
    pub lang: Lang,
    connection: Arc<Connection>,
    capabilities: ClientCapabilities,
    last_id: AtomicI32,
    /// Where the answer to each open request goes.
    asked: Mutex<HashMap<RequestId, Sender<Value>>>,
}

impl Editor {
    pub fn new(connection: Arc<Connection>, capabilities: ClientCapabilities, lang: Lang) -> Self {
        Self { lang, connection, capabilities, last_id: 0.into(), asked: Mutex::default() }
    }

    pub fn window(&self) -> WindowClientCapabilities {
        self.capabilities.window.clone().unwrap_or_default()
    }

    /// If the editor is gone, the server's loop ends next.
    pub fn send(&self, message: impl Into<lsp_server::Message>) {
        let _ = self.connection.sender.send(message.into());
    }

    pub fn notify<N: Notification>(&self, params: N::Params) {
        self.send(lsp_server::Notification::new(N::METHOD.into(), params));
    }

    /// Never waits, so the server's loop may call it.
    pub fn request<R: Request>(&self, params: R::Params) -> Receiver<Value> {
        let (id, (sender, answer)) = (self.new_id(), mpsc::channel());
        self.asked.lock().insert(id.into(), sender);
        self.send(lsp_server::Request::new(id.into(), R::METHOD.into(), params));
        answer
    }

    /// None if the editor refuses, or once `cancel` is set.
    pub fn wait_for<R: Request>(&self, params: R::Params, cancel: &Cancel) -> Option<Value> {
        let answer = self.request::<R>(params);
        loop {
            match answer.recv_timeout(TICK) {
                Err(RecvTimeoutError::Timeout) if !cancel.is_set() => {}
                answer => return answer.ok(),
            }
        }
    }

    pub fn take_answer(&self, Response { id, response_result }: Response) {
        if let (Some(waiting), Ok(answer)) = (self.asked.lock().remove(&id), response_result) {
            let _ = waiting.send(answer);
        }
    }

    pub fn new_id(&self) -> i32 {
        self.last_id.fetch_add(1, Relaxed)
    }

    pub fn show(&self, typ: MessageType, message: &Message) {
        self.notify::<ShowMessage>(ShowMessageParams { typ, message: message.render(self.lang) });
    }

    /// Whether the user says yes.
    pub fn ask(&self, question: &Message, cancel: &Cancel) -> bool {
        let [yes, no] = [msg!("lsp-trust"), msg!("lsp-distrust")].map(|it| MessageActionItem {
            title: it.render(self.lang),
            properties: HashMap::new(),
        });
        let params = ShowMessageRequestParams {
            typ: MessageType::WARNING,
            message: question.render(self.lang),
            actions: Some(vec![no, yes.clone()]),
        };
        self.wait_for::<ShowMessageRequest>(params, cancel)
            .is_some_and(|it| it["title"] == yes.title)
    }

    /// The lenses show the verdict too.
    pub fn publish(&self, uri: &Url, diagnostic: Option<Diagnostic>) {
        let diagnostics = Vec::from_iter(diagnostic);
        self.notify::<PublishDiagnostics>(PublishDiagnosticsParams::new(
            uri.clone(),
            diagnostics,
            None,
        ));
        let lenses = self.capabilities.workspace.as_ref().and_then(|it| it.code_lens.as_ref());
        if lenses.is_some_and(|lenses| lenses.refresh_support == Some(true)) {
            self.request::<CodeLensRefresh>(());
        }
    }
}
