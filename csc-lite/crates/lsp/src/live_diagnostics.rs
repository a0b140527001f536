//! Checks the projects of the open documents after each change, on a thread of its own: first the bodies in those
//! documents, and then, once the typing pauses, all the others.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use clr_lite_compiler::{Analysis, Diagnostic, FileId};
use lsp_types::notification::PublishDiagnostics;
use lsp_types::{
    DiagnosticRelatedInformation, DiagnosticSeverity, NumberOrString, PublishDiagnosticsParams, Range, Uri,
};
use rayon::ThreadPool;

use crate::Projects;
use crate::documents::{Document, Documents};
use crate::server::{Client, contain};
use crate::workspace::{Snapshot, Workspace};

/// Long enough for the completion that follows a keystroke to have the processor to itself.
const PAUSE: Duration = Duration::from_millis(150);

/// The warnings that depend on every body of a project.
const UNUSED_FIELD_CODES: [&str; 4] = ["CS0067", "CS0169", "CS0414", "CS0649"];

/// Counts changes, so that a check can tell that its result is no longer wanted.
#[derive(Default)]
pub struct Revisions(AtomicU64);

impl Revisions {
    pub fn advance(&self) -> u64 {
        self.0.fetch_add(1, Ordering::Relaxed) + 1
    }

    fn is_past(&self, revision: u64) -> bool {
        self.0.load(Ordering::Relaxed) != revision
    }
}

type Findings = BTreeMap<PathBuf, Vec<lsp_types::Diagnostic>>;

/// What the editor has been told of each file.
type Shown = BTreeMap<PathBuf, PublishDiagnosticsParams>;

pub fn follow(
    changes: Receiver<(u64, Documents)>,
    revisions: &Revisions,
    projects: &dyn Projects,
    threads: &ThreadPool,
    client: &Client,
) {
    let mut shown = Shown::new();
    let mut next = changes.recv().ok();
    while let Some((revision, documents)) = next {
        let (workspace, is_stale) = (Workspace { projects, documents: &documents }, || revisions.is_past(revision));
        let is_open = |path: &Path| documents.at(path).is_some();
        let mut findings = threads.install(|| check_all(workspace, &is_stale, &is_open));
        if !is_stale() {
            keep_unchecked(&mut findings, &documents, &shown);
            publish(findings, &documents, &mut shown, client);
        }
        next = changes.recv_timeout(PAUSE).ok().or_else(|| {
            let findings = threads.install(|| check_all(workspace, &is_stale, &|_| true));
            if !is_stale() {
                publish(findings, &documents, &mut shown, client);
            }
            changes.recv().ok()
        });
    }
}

/// What a check of only the open documents cannot judge stays as it is shown, so that it does not flicker.
fn keep_unchecked(findings: &mut Findings, documents: &Documents, shown: &Shown) {
    findings.retain(|path, _| documents.at(path).is_some());
    for (path, earlier) in shown {
        let current = findings.entry(path.clone()).or_default();
        if !current.iter().any(is_of_project) {
            let is_closed = earlier.version.is_none() && documents.at(path).is_none();
            current.extend(earlier.diagnostics.iter().filter(|it| is_closed || is_of_project(it)).cloned());
        }
    }
}

fn is_of_project(diagnostic: &lsp_types::Diagnostic) -> bool {
    matches!(&diagnostic.code, Some(NumberOrString::String(code)) if UNUSED_FIELD_CODES.contains(&code.as_str()))
}

/// Says whether the bodies in a file are to be checked.
type Selection<'a> = &'a (dyn Fn(&Path) -> bool + Sync);

fn check_all(workspace: Workspace, is_stale: &(dyn Fn() -> bool + Sync), is_selected: Selection) -> Findings {
    let (mut findings, mut checked) = (Findings::new(), BTreeSet::new());
    for document in workspace.documents.iter().take_while(|_| !is_stale()) {
        if checked.insert(document.path.clone()) {
            let outcome = contain(|| check(workspace, document, &|path| !is_stale() && is_selected(path)));
            match outcome.unwrap_or_else(|| Err("csc-lite failed to check this; its log has the place".to_owned())) {
                Ok((paths, found)) => {
                    checked.extend(paths);
                    findings.extend(found);
                }
                Err(message) => _ = findings.insert(document.path.clone(), vec![at_start(message)]),
            }
        }
    }
    findings
}

/// Gives the files of a document's project, and what is wrong in them.
fn check(
    workspace: Workspace,
    document: &Document,
    is_selected: Selection,
) -> Result<(Vec<PathBuf>, Findings), String> {
    let project = workspace.project_of(document);
    if let Some(problem) = project.problem {
        return Err(problem);
    }
    let (snapshot, mut options) = workspace.snapshot(project, document, &document.text);
    options.warnings.configured = workspace.projects.severities(&snapshot.sources).map_err(|error| error.message)?;
    let is_wanted = |file: FileId| snapshot.paths().get(file.index()).is_none_or(|path| is_selected(path));
    let diagnostics =
        Analysis::new(&snapshot.sources, options).map_or_else(|errors| errors, |it| it.diagnose(&is_wanted));
    let mut findings = Findings::new();
    for diagnostic in &diagnostics {
        // What has no place in a file is shown at the start of the document.
        let path = diagnostic.span.and_then(|span| snapshot.paths().get(span.file.index())).unwrap_or(&document.path);
        findings.entry(path.clone()).or_default().push(convert(diagnostic, &snapshot));
    }
    Ok((snapshot.paths().to_vec(), findings))
}

fn at_start(message: String) -> lsp_types::Diagnostic {
    let (severity, source) = (Some(DiagnosticSeverity::ERROR), Some("csc-lite".to_owned()));
    lsp_types::Diagnostic { range: Range::default(), severity, source, message, ..Default::default() }
}

fn convert(diagnostic: &Diagnostic, snapshot: &Snapshot) -> lsp_types::Diagnostic {
    let message = std::iter::once(&diagnostic.message).chain(&diagnostic.notes).cloned().collect::<Vec<_>>().join("\n");
    let related = diagnostic.labels.iter().filter_map(|label| {
        Some(DiagnosticRelatedInformation { location: snapshot.location(label.span)?, message: label.message.clone() })
    });
    lsp_types::Diagnostic {
        range: diagnostic.span.and_then(|span| snapshot.range(span)).unwrap_or_default(),
        severity: Some(if diagnostic.is_error() { DiagnosticSeverity::ERROR } else { DiagnosticSeverity::WARNING }),
        code: Some(NumberOrString::String(diagnostic.code.to_string())),
        related_information: Some(related.collect()).filter(|all: &Vec<_>| !all.is_empty()),
        ..at_start(message)
    }
}

/// Tells of each file whose diagnostics or version are not those that the editor last heard of.
fn publish(mut findings: Findings, documents: &Documents, shown: &mut Shown, client: &Client) {
    for path in documents.iter().map(|document| &document.path).chain(shown.keys()) {
        findings.entry(path.clone()).or_default();
    }
    for (path, diagnostics) in findings {
        let (version, earlier) = (documents.at(&path).map(|document| document.version), shown.remove(&path));
        let uri: Option<Uri> = earlier.as_ref().map(|it| it.uri.clone()).filter(|_| version.is_none());
        let Some(uri) = uri.or_else(|| documents.uri_of(&path)) else { continue };
        let current = PublishDiagnosticsParams { uri, diagnostics, version };
        if earlier.as_ref() != Some(&current) {
            client.notify::<PublishDiagnostics>(current.clone());
        }
        if version.is_some() || !current.diagnostics.is_empty() {
            shown.insert(path, current);
        }
    }
}
