//! The files that the editor has open, whose text is then the editor's and not the disk's.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lsp_types::{DidChangeTextDocumentParams, TextDocumentItem, Uri};

use crate::lines;

#[derive(Clone)]
pub struct Document {
    /// As the editor spells it, which is not the only way to spell its path.
    pub uri: Uri,
    pub path: PathBuf,
    pub version: i32,
    pub text: Arc<String>,
}

#[derive(Clone, Default)]
pub struct Documents(BTreeMap<PathBuf, Document>);

impl Documents {
    pub fn open(&mut self, TextDocumentItem { uri, version, text, .. }: TextDocumentItem) {
        let path = path_of(&uri);
        self.0.insert(path.clone(), Document { uri, path, version, text: text.into() });
    }

    pub fn change(&mut self, changes: DidChangeTextDocumentParams) {
        let Some(document) = self.0.get_mut(&path_of(&changes.text_document.uri)) else { return };
        document.version = changes.text_document.version;
        let text = Arc::make_mut(&mut document.text);
        for change in changes.content_changes {
            let (start, end) = match change.range {
                Some(range) => (lines::offset(text, range.start), lines::offset(text, range.end)),
                None => (0, text.len()),
            };
            text.replace_range(start.min(end)..start.max(end), &change.text);
        }
    }

    pub fn close(&mut self, uri: &Uri) {
        self.0.remove(&path_of(uri));
    }

    pub fn get(&self, uri: &Uri) -> Option<&Document> {
        self.at(&path_of(uri))
    }

    pub fn at(&self, path: &Path) -> Option<&Document> {
        self.0.get(path)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Document> {
        self.0.values()
    }

    /// The address of a file, whether or not it is open.
    pub fn uri_of(&self, path: &Path) -> Option<Uri> {
        self.at(path).map(|document| document.uri.clone()).or_else(|| {
            let encode = |&byte: &u8| match byte.is_ascii_alphanumeric() || b"/-._~".contains(&byte) {
                true => char::from(byte).to_string(),
                false => format!("%{byte:02X}"),
            };
            format!("file://{}", path.as_os_str().as_bytes().iter().map(encode).collect::<String>()).parse().ok()
        })
    }
}

/// A document that is not a file, such as `untitled:Untitled-1`, gets a relative path, which no project has.
fn path_of(uri: &Uri) -> PathBuf {
    if !uri.scheme().is_some_and(|scheme| scheme.eq_lowercase("file")) {
        return uri.as_str().into();
    }
    OsString::from_vec(uri.path().as_estr().decode().into_bytes().into_owned()).into()
}
