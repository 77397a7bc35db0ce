//! Answers the editor's requests and notifications. Nothing here waits for a check.

use std::fs;
use std::thread::Scope;

use lsp_server::{ErrorCode, Notification, Request, Response};
use lsp_types::notification::{
    DidChangeTextDocument, DidCloseTextDocument, DidOpenTextDocument, DidSaveTextDocument,
    Notification as _, WorkDoneProgressCancel,
};
use lsp_types::request::{
    CodeActionRequest, CodeLensRequest, ExecuteCommand, Request as _, ShowDocument,
};
use lsp_types::{
    CodeAction, CodeActionParams, CodeLensParams, DidChangeTextDocumentParams,
    DidCloseTextDocumentParams, DidOpenTextDocumentParams, DidSaveTextDocumentParams,
    ExecuteCommandParams, MessageType, ShowDocumentParams, Url, WorkDoneProgressCancelParams,
};
use serde_json::{Value, from_value, json};

use super::check::{Check, Workspace};
use super::document::{CHECK, Document, REPORT};
use crate::message::{Message, msg};
use crate::problem::CannotJudge;
use crate::process::{Rights, Scratch};
use crate::storage::files::cannot_write;

pub struct Server<'scope, 'env> {
    pub workspace: &'env Workspace,
    pub threads: &'scope Scope<'scope, 'env>,
    /// The folders of the pages that have been opened. They go when the server does.
    pub pages: Vec<Scratch>,
}

impl Server<'_, '_> {
    pub fn answer(&mut self, Request { id, method, params }: Request) -> Response {
        let result = match method.as_str() {
            CodeLensRequest::METHOD => from_value(params).map(|params| self.lenses(&params)),
            CodeActionRequest::METHOD => from_value(params).map(|params| self.actions(&params)),
            ExecuteCommand::METHOD => from_value(params).and_then(|params| self.execute(&params)),
            _ => return Response::new_err(id, ErrorCode::MethodNotFound as i32, method),
        };
        match result {
            Ok(result) => Response::new_ok(id, result),
            Err(error) => Response::new_err(id, ErrorCode::InvalidParams as i32, error.to_string()),
        }
    }

    pub fn note(
        &mut self,
        Notification { method, params }: Notification,
    ) -> serde_json::Result<()> {
        let Workspace { editor, documents, .. } = self.workspace;
        let mut documents = documents.lock();
        match method.as_str() {
            DidOpenTextDocument::METHOD => {
                let DidOpenTextDocumentParams { text_document: opened } = from_value(params)?;
                let document = Document::new(opened.uri.clone(), opened.text);
                documents.extend(document.map(|document| (opened.uri, document)));
            }
            DidChangeTextDocument::METHOD => {
                let mut params: DidChangeTextDocumentParams = from_value(params)?;
                let document = documents.get_mut(&params.text_document.uri);
                if let Some((document, change)) = document.zip(params.content_changes.pop()) {
                    let had_diagnostic = document.diagnostic().is_some();
                    (document.text, document.is_saved) = (change.text, false);
                    if had_diagnostic != document.diagnostic().is_some() {
                        editor.publish(&document.uri, document.diagnostic());
                    }
                }
            }
            DidSaveTextDocument::METHOD => {
                let params: DidSaveTextDocumentParams = from_value(params)?;
                if let Some(document) = documents.get_mut(&params.text_document.uri) {
                    document.is_saved = true;
                    if document.last_check.is_some() {
                        self.check(document)
                            .unwrap_or_else(|why| editor.show(MessageType::ERROR, &why));
                    }
                }
            }
            DidCloseTextDocument::METHOD => {
                let params: DidCloseTextDocumentParams = from_value(params)?;
                if let Some(document) = documents.remove(&params.text_document.uri) {
                    document.cancel_check();
                    editor.publish(&document.uri, None);
                }
            }
            WorkDoneProgressCancel::METHOD => {
                let WorkDoneProgressCancelParams { token } = from_value(params)?;
                let checks = documents.values().filter_map(|document| document.last_check.as_ref());
                checks.filter(|check| check.token == token).for_each(|check| check.cancel.set());
            }
            _ => {}
        }
        Ok(())
    }

    fn lenses(&self, params: &CodeLensParams) -> Value {
        let Workspace { editor, documents, .. } = self.workspace;
        let lenses =
            documents.lock().get(&params.text_document.uri).map(|it| it.lenses(editor.lang));
        json!(lenses.unwrap_or_default())
    }

    fn actions(&self, params: &CodeActionParams) -> Value {
        let Workspace { editor, documents, .. } = self.workspace;
        let documents = documents.lock();
        let document = documents.get(&params.text_document.uri);
        let mut actions =
            document.map(|it| it.actions(params.range, editor.lang)).unwrap_or_default();
        if let Some(wanted) = &params.context.only {
            actions.retain(|CodeAction { kind, .. }| {
                wanted.iter().any(|it| kind.as_ref() == Some(it))
            });
        }
        json!(actions)
    }

    fn execute(&mut self, params: &ExecuteCommandParams) -> serde_json::Result<Value> {
        let Workspace { editor, documents, .. } = self.workspace;
        let uri: Url = from_value(params.arguments.first().cloned().unwrap_or_default())?;
        let done = match (params.command.as_str(), documents.lock().get_mut(&uri)) {
            (CHECK | REPORT, None) => Err(msg!("lsp-no-file")),
            (CHECK, Some(document)) => {
                if let Some(problem) = params.arguments.get(1).and_then(Value::as_str) {
                    document.name_problem(problem);
                }
                self.check(document)
            }
            (REPORT, Some(document)) => self.show_page(document),
            (other, _) => return Err(serde::de::Error::unknown_variant(other, &[CHECK, REPORT])),
        };
        done.unwrap_or_else(|why| editor.show(MessageType::ERROR, &why));
        Ok(Value::Null)
    }

    fn check(&self, document: &mut Document) -> Result<(), Message> {
        let check =
            Check::new(self.workspace, document).map_err(|why| msg!("lsp-no-problem", why))?;
        self.threads.spawn(|| check.run());
        Ok(())
    }

    fn show_page(&mut self, document: &Document) -> Result<(), Message> {
        let page = document.outcome.as_ref().and_then(|outcome| outcome.page.as_ref());
        let page = page.ok_or_else(|| msg!("lsp-no-report"))?;
        let folder = Scratch::new(Rights::User).map_err(|error| CannotJudge::from(error).0)?;
        let path = folder.path().join("report.html");
        fs::write(&path, page).map_err(|error| cannot_write(&path, &error))?;
        self.pages.push(folder);
        let editor = &self.workspace.editor;
        match Url::from_file_path(&path) {
            Ok(uri) if editor.window().show_document.is_some_and(|it| it.support) => {
                let (external, take_focus) = (Some(true), Some(true));
                editor.request::<ShowDocument>(ShowDocumentParams {
                    uri,
                    external,
                    take_focus,
                    selection: None,
                });
            }
            _ => editor.show(MessageType::INFO, &msg!("file-written", path = &path)),
        }
        Ok(())
    }
}
