//! The editor's way in: a language server over [`judge`](crate::judge).
//!
//! ```text
//! editor ─▶ server ─▶ document ─▶ check, on its own thread ─▶ outcome ─▶ editor
//! ```

mod check;
mod document;
mod editor;
mod outcome;
mod progress;
mod server;

use std::error::Error;
use std::sync::Arc;
use std::thread;

use lsp_server::{Connection, Message as Incoming, ProtocolError};
use lsp_types::{
    CodeActionKind, CodeActionOptions, CodeLensOptions, ExecuteCommandOptions, InitializeResult,
    ServerCapabilities, ServerInfo, TextDocumentSyncKind, TextDocumentSyncOptions,
};

use self::check::Workspace;
use self::document::{CHECK, Document, REPORT};
use self::editor::Editor;
use self::server::Server;
use crate::message::{Lang, Message, msg};
use crate::process;

/// Until the editor says to stop, or goes.
pub fn serve(lang: Lang) -> Result<(), Message> {
    process::guard_interrupts();
    let failed = |error: &dyn Error| msg!("lsp-failed", error = error.to_string());
    let (connection, pipes) = Connection::stdio();
    match talk(connection.into(), lang) {
        // The reader says why it has ended.
        Err(error) if !error.channel_is_disconnected() => Err(failed(&error)),
        _ => pipes.join().map_err(|error| failed(&error)),
    }
}

fn talk(connection: Arc<Connection>, lang: Lang) -> Result<(), ProtocolError> {
    let (id, mut params) = connection.initialize_start()?;
    connection.initialize_finish(id, serde_json::json!(introduction()))?;
    let capabilities = params.get_mut("capabilities").map(serde_json::Value::take);
    let capabilities = capabilities.and_then(|all| serde_json::from_value(all).ok());
    let editor = Editor::new(connection.clone(), capabilities.unwrap_or_default(), lang);
    let workspace = &Workspace::new(editor);
    thread::scope(|threads| {
        listen(&connection, Server { workspace, threads, pages: Vec::new() });
        workspace.documents.lock().values().for_each(Document::cancel_check);
    });
    Ok(())
}

fn listen(connection: &Connection, mut server: Server) {
    let editor = &server.workspace.editor;
    let mut is_shut_down = false;
    for message in &connection.receiver {
        match message {
            // The reader ends at the `exit` that follows.
            Incoming::Request(request) if request.method == "shutdown" => {
                is_shut_down = true;
                editor.send(lsp_server::Response::new_ok(request.id, ()));
            }
            _ if is_shut_down => {}
            Incoming::Request(request) => editor.send(server.answer(request)),
            Incoming::Response(response) => editor.take_answer(response),
            Incoming::Notification(notification) => {
                if let Err(error) = server.note(notification) {
                    let message = msg!("lsp-failed", error = error.to_string());
                    editor.show(lsp_types::MessageType::ERROR, &message);
                }
            }
        }
    }
}

fn introduction() -> InitializeResult {
    let sync = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::FULL),
        save: Some(true.into()),
        ..Default::default()
    };
    let kinds = vec![CodeActionKind::QUICKFIX, CodeActionKind::SOURCE];
    let actions = CodeActionOptions { code_action_kinds: Some(kinds), ..Default::default() };
    let commands = vec![CHECK.into(), REPORT.into()];
    let capabilities = ServerCapabilities {
        text_document_sync: Some(sync.into()),
        code_lens_provider: Some(CodeLensOptions { resolve_provider: None }),
        code_action_provider: Some(actions.into()),
        execute_command_provider: Some(ExecuteCommandOptions { commands, ..Default::default() }),
        ..Default::default()
    };
    let version = Some(env!("CARGO_PKG_VERSION").into());
    InitializeResult {
        capabilities,
        server_info: Some(ServerInfo { name: "banrye".into(), version }),
    }
}
