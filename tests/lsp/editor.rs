//! A scripted editor that talks to `csc-lite --lsp`.

use std::io::{BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};

use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};
use tempfile::TempDir;

/// Marks the cursor in the text of a test.
const CURSOR: char = '|';

pub struct Editor {
    server: Child,
    pub input: ChildStdin,
    output: BufReader<ChildStdout>,
    pub folder: TempDir,
    /// The notifications that have come while something else was awaited.
    unread: Vec<Notification>,
}

impl Editor {
    pub fn start() -> Editor {
        let mut command = Command::new(env!("CARGO_BIN_EXE_csc-lite"));
        let mut server = command.arg("--lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, output) = (server.stdin.take().unwrap(), BufReader::new(server.stdout.take().unwrap()));
        let mut editor = Editor { server, input, output, folder: tempfile::tempdir().unwrap(), unread: Vec::new() };
        editor.request("initialize", json!({ "capabilities": {} })).unwrap();
        editor.notify("initialized", json!({}));
        editor
    }

    /// The address of a file in the folder, whose name is already escaped.
    pub fn uri(&self, name: &str) -> String {
        format!("file://{}/{name}", self.folder.path().display())
    }

    pub fn write(&self, name: impl AsRef<Path>, text: &str) {
        let path = self.folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        Message::from(Notification::new(method.to_owned(), params)).write(&mut self.input).unwrap();
    }

    /// The result, or the code of the error.
    pub fn request(&mut self, method: &str, params: Value) -> Result<Value, i32> {
        Message::from(Request::new(1.into(), method.to_owned(), params)).write(&mut self.input).unwrap();
        loop {
            match self.receive() {
                Message::Response(response) => return response.response_result.map_err(|error| error.code),
                Message::Notification(notification) => self.unread.push(notification),
                Message::Request(request) => panic!("the server asked for {}", request.method),
            }
        }
    }

    fn receive(&mut self) -> Message {
        Message::read(&mut self.output).unwrap().expect("the server has ended")
    }

    /// Opens a document without its cursor, and gives the parameters of a request about that place.
    pub fn open(&mut self, name: &str, text: &str) -> Value {
        let before = text.split(CURSOR).next().unwrap();
        let line = before.rsplit('\n').next().unwrap();
        let position = json!({ "line": before.matches('\n').count(), "character": line.encode_utf16().count() });
        let (uri, text) = (self.uri(name), text.replacen(CURSOR, "", 1));
        let document = json!({ "uri": uri, "languageId": "csharp", "version": 1, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
        json!({ "textDocument": { "uri": uri }, "position": position })
    }

    pub fn ask(&mut self, method: &str, text: &str) -> Value {
        let place = self.open("Program.cs", text);
        self.request(&format!("textDocument/{method}"), place).unwrap()
    }

    /// Replaces what is between two positions, each a line and a column.
    pub fn edit(&mut self, name: &str, version: i32, range: [(u32, u32); 2], text: &str) {
        let [start, end] = range.map(|(line, character)| json!({ "line": line, "character": character }));
        let change = json!({ "range": { "start": start, "end": end }, "text": text });
        let document = json!({ "uri": self.uri(name), "version": version });
        self.notify("textDocument/didChange", json!({ "textDocument": document, "contentChanges": [change] }));
    }

    /// Waits for the next diagnostics of a file, and gives each as its code and its start.
    pub fn diagnostics(&mut self, name: &str) -> Vec<String> {
        let uri = self.uri(name);
        loop {
            if let Some(index) = self.unread.iter().position(|notification| notification.params["uri"] == uri) {
                let describe = |it: &Value| {
                    let (code, start) = (it["code"].as_str().or(it["message"].as_str()), &it["range"]["start"]);
                    format!("{} {}:{}", code.unwrap(), start["line"], start["character"])
                };
                return self.unread.remove(index).params["diagnostics"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(describe)
                    .collect();
            }
            if let Message::Notification(notification) = self.receive() {
                self.unread.push(notification);
            }
        }
    }

    pub fn exit(mut self) -> ExitStatus {
        self.notify("exit", Value::Null);
        self.input.flush().unwrap();
        self.server.wait().unwrap()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}
