//! An editor, as far as `banrye lsp` can tell.

use std::io::BufReader;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, iter, thread};

use lsp_server::{Message, Notification, Request, Response};
use lsp_types::Url;
use serde_json::{Value, json};

pub struct Editor {
    server: Child,
    incoming: Receiver<Message>,
    /// All that the server has sent so far.
    pub heard: Vec<Value>,
}

impl Editor {
    pub fn start(lsp: &mut Command) -> Self {
        let mut server = lsp.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut pipe, (sender, incoming)) =
            (BufReader::new(server.stdout.take().unwrap()), mpsc::channel());
        thread::spawn(move || {
            iter::from_fn(|| Message::read(&mut pipe).ok()?).try_for_each(|it| sender.send(it).ok())
        });
        let mut editor = Self { server, incoming, heard: Vec::new() };
        let window = json!({"workDoneProgress": true, "showDocument": {"support": true}});
        editor.request("initialize", json!({"capabilities": {"window": window}}));
        editor.notify("initialized", json!({}));
        editor
    }

    fn send(&mut self, message: impl Into<Message>) {
        message.into().write(self.server.stdin.as_mut().unwrap()).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(Notification::new(method.into(), params));
    }

    /// The whole response.
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        self.send(Request::new(String::from("own").into(), method.into(), params));
        self.wait_for(|message| message["id"] == "own")
    }

    pub fn answer(&mut self, request: &Value, result: Value) {
        self.send(Response::new_ok(serde_json::from_value(request["id"].clone()).unwrap(), result));
    }

    #[track_caller]
    pub fn wait_for(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.incoming.recv_timeout(Duration::from_secs(120));
            let message = json!(message.unwrap_or_else(|why| panic!("{why}: {:#?}", self.heard)));
            self.heard.push(message.clone());
            if message["method"] == "window/workDoneProgress/create" {
                self.answer(&message, Value::Null);
            }
            if is_wanted(&message) {
                return message;
            }
        }
    }

    /// Gives the file's URI.
    pub fn open(&mut self, path: &Path) -> Value {
        let (uri, text) =
            (json!(Url::from_file_path(path).unwrap()), fs::read_to_string(path).unwrap());
        let document = json!({"uri": uri, "languageId": "", "version": 1, "text": text});
        self.notify("textDocument/didOpen", json!({"textDocument": document}));
        uri
    }

    pub fn change(&mut self, uri: &Value, text: &str) {
        let params =
            json!({"textDocument": {"uri": uri, "version": 2}, "contentChanges": [{"text": text}]});
        self.notify("textDocument/didChange", params);
    }

    pub fn run(&mut self, command: &str, arguments: Value) -> Value {
        self.request(
            "workspace/executeCommand",
            json!({"command": command, "arguments": arguments}),
        )
    }

    /// The diagnostic with which the running check ends, or null.
    pub fn verdict(&mut self) -> Value {
        self.wait_for(|message| message["params"]["value"]["kind"] == "end");
        let last = self.heard.iter().rfind(|it| it["method"] == "textDocument/publishDiagnostics");
        last.map_or(Value::Null, |last| last["params"]["diagnostics"][0].clone())
    }

    /// As the protocol has it, after which the server must exit with 0.
    pub fn quit(mut self) {
        self.request("shutdown", Value::Null);
        self.notify("exit", Value::Null);
        assert!(self.server.wait().unwrap().success());
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        let _ = self.server.kill().and_then(|()| self.server.wait());
    }
}
