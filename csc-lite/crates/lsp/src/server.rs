//! The conversation with the editor. No message ends it but `exit`.

use std::io::{self, BufRead, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::sync::mpsc::{self, Sender};
use std::thread;

use lsp_server::{ErrorCode, Message, Notification, Request, Response, ResponseError};
use lsp_types::notification::{self as notifications, LogMessage, Notification as _};
use lsp_types::request as requests;
use lsp_types::*;
use rayon::ThreadPool;
use serde_json::Value;

use crate::documents::{Document, Documents};
use crate::live_diagnostics::{self, Revisions};
use crate::workspace::Workspace;
use crate::{Projects, completion, framing, hover, lines, outline, signature_help};

/// How the editor left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    AfterShutdown,
    Abrupt,
}

/// The way to the editor, which two threads share.
pub struct Client<'a>(Mutex<&'a mut (dyn Write + Send)>);

impl Client<'_> {
    /// An editor that no longer listens closes its own end too, which is what stops the server.
    fn send(&self, message: impl Into<Message>) {
        if let Ok(mut output) = self.0.lock() {
            _ = message.into().write(&mut *output);
        }
    }

    pub fn notify<N: notifications::Notification>(&self, parameters: N::Params) {
        self.send(Notification::new(N::METHOD.to_owned(), parameters));
    }

    pub fn log(&self, message: String) {
        self.notify::<LogMessage>(LogMessageParams { typ: MessageType::ERROR, message });
    }
}

/// Runs something that reads half-typed code. A panic has printed its message, and loses only this one result.
pub fn contain<T>(work: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}

pub fn serve(input: &mut dyn BufRead, output: &mut (dyn Write + Send), projects: &dyn Projects) -> io::Result<Ending> {
    // Requests have threads of their own, so that they never wait for the diagnostics of a large project.
    let pool = || clr_lite_compiler::thread_pool(usize::MAX).map_err(io::Error::other);
    let (threads, checking_threads) = (pool()?, pool()?);
    let (client, revisions, (checker, changes)) = (Client(Mutex::new(output)), Revisions::default(), mpsc::channel());
    let (client, revisions) = (&client, &revisions);
    thread::scope(|scope| {
        scope.spawn(move || live_diagnostics::follow(changes, revisions, projects, &checking_threads, client));
        let documents = Documents::default();
        let ending =
            Server { client, projects, threads, checker, revisions, documents, stage: Stage::Starting }.run(input);
        revisions.advance();
        ending
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Starting,
    Running,
    ShutDown,
}

struct Server<'a, 'output> {
    client: &'a Client<'output>,
    projects: &'a dyn Projects,
    threads: ThreadPool,
    checker: Sender<(u64, Documents)>,
    revisions: &'a Revisions,
    documents: Documents,
    stage: Stage,
}

type Answer = Result<Value, ResponseError>;

fn refusal(code: ErrorCode, message: impl ToString) -> ResponseError {
    ResponseError { code: code as i32, message: message.to_string(), data: None }
}

impl Server<'_, '_> {
    fn run(&mut self, input: &mut dyn BufRead) -> io::Result<Ending> {
        loop {
            match framing::read(input) {
                Ok(Some(Message::Request(request))) => {
                    let id = request.id.clone();
                    let failure = || Err(refusal(ErrorCode::InternalError, "csc-lite failed; its log has the place"));
                    let response_result = contain(|| self.answer(request)).unwrap_or_else(failure);
                    self.client.send(Response { id, response_result });
                }
                Ok(Some(Message::Notification(it))) if it.method == notifications::Exit::METHOD => break,
                Ok(Some(Message::Notification(notification))) => {
                    let method = notification.method.clone();
                    if let Some(Err(error)) = contain(|| self.take_note(notification)) {
                        self.client.log(format!("{method} is malformed: {error}"));
                    }
                }
                Ok(Some(Message::Response(_))) => {}
                Ok(None) => break,
                Err(error) if error.kind() == io::ErrorKind::InvalidData => self.client.log(error.to_string()),
                Err(error) => return Err(error),
            }
        }
        Ok(if self.stage == Stage::ShutDown { Ending::AfterShutdown } else { Ending::Abrupt })
    }

    fn answer(&mut self, Request { method, params, .. }: Request) -> Answer {
        use requests::*;
        match (method.as_str(), self.stage) {
            (Initialize::METHOD, Stage::Starting) => {
                self.stage = Stage::Running;
                Ok(serde_json::json!(introduction()))
            }
            (_, Stage::Starting) => Err(refusal(ErrorCode::ServerNotInitialized, "'initialize' must come first")),
            (_, Stage::ShutDown) => Err(refusal(ErrorCode::InvalidRequest, "the server has been shut down")),
            (Shutdown::METHOD, _) => {
                self.stage = Stage::ShutDown;
                Ok(Value::Null)
            }
            (Completion::METHOD, _) => self.at_position::<Completion>(params, completion::complete),
            (HoverRequest::METHOD, _) => self.at_position::<HoverRequest>(params, hover::hover),
            (GotoDefinition::METHOD, _) => self.at_position::<GotoDefinition>(params, hover::definition),
            (SignatureHelpRequest::METHOD, _) => self.at_position::<SignatureHelpRequest>(params, signature_help::help),
            (DocumentSymbolRequest::METHOD, _) => {
                let DocumentSymbolParams { text_document, .. } = serde_json::from_value(params).map_err(malformed)?;
                self.about(&text_document.uri, |workspace, document| {
                    serde_json::json!(outline::outline(workspace, document))
                })
            }
            _ => Err(refusal(ErrorCode::MethodNotFound, format!("'{method}' is not supported"))),
        }
    }

    /// Answers a request that has a document and a position, and nothing else that matters.
    fn at_position<R: requests::Request>(
        &self,
        params: Value,
        handle: fn(Workspace, &Document, usize) -> R::Result,
    ) -> Answer {
        let TextDocumentPositionParams { text_document, position } =
            serde_json::from_value(params).map_err(malformed)?;
        self.about(&text_document.uri, |workspace, document| {
            serde_json::json!(handle(workspace, document, lines::offset(&document.text, position)))
        })
    }

    fn about(&self, uri: &Uri, handle: impl FnOnce(Workspace, &Document) -> Value + Send) -> Answer {
        let not_open = || refusal(ErrorCode::InvalidParams, format!("'{}' is not open", uri.as_str()));
        let document = self.documents.get(uri).ok_or_else(not_open)?;
        let workspace = Workspace { projects: self.projects, documents: &self.documents };
        Ok(self.threads.install(|| handle(workspace, document)))
    }

    fn take_note(&mut self, Notification { method, params }: Notification) -> serde_json::Result<()> {
        use notifications::*;
        match method.as_str() {
            _ if self.stage != Stage::Running => return Ok(()),
            DidOpenTextDocument::METHOD => {
                self.documents.open(serde_json::from_value::<DidOpenTextDocumentParams>(params)?.text_document)
            }
            DidChangeTextDocument::METHOD => self.documents.change(serde_json::from_value(params)?),
            DidCloseTextDocument::METHOD => {
                self.documents.close(&serde_json::from_value::<DidCloseTextDocumentParams>(params)?.text_document.uri)
            }
            DidSaveTextDocument::METHOD | DidChangeWatchedFiles::METHOD => self.projects.forget(),
            _ => return Ok(()),
        }
        _ = self.checker.send((self.revisions.advance(), self.documents.clone()));
        Ok(())
    }
}

fn malformed(error: serde_json::Error) -> ResponseError {
    refusal(ErrorCode::InvalidParams, error)
}

fn introduction() -> InitializeResult {
    let characters = |each: &str| Some(each.chars().map(String::from).collect());
    let synchronization = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::INCREMENTAL),
        save: Some(true.into()),
        ..Default::default()
    };
    let capabilities = ServerCapabilities {
        text_document_sync: Some(synchronization.into()),
        completion_provider: Some(CompletionOptions { trigger_characters: characters("."), ..Default::default() }),
        signature_help_provider: Some(SignatureHelpOptions {
            trigger_characters: characters("(,"),
            ..Default::default()
        }),
        hover_provider: Some(true.into()),
        definition_provider: Some(OneOf::Left(true)),
        document_symbol_provider: Some(OneOf::Left(true)),
        ..Default::default()
    };
    let server_info = ServerInfo { name: "csc-lite".to_owned(), version: Some(env!("CARGO_PKG_VERSION").to_owned()) };
    InitializeResult { capabilities, server_info: Some(server_info) }
}
