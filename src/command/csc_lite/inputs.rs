//! Finds and reads a compilation's sources and references.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clr_lite_compiler::{CodePage, Diagnostic, Reference, SourceFile, SourceMap};
use clr_lite_metadata::{Image, framework};
use glob::Pattern;

use super::arguments::Arguments;
use super::errors;
use crate::command::switches::flatten;

pub(super) fn source_paths(arguments: &Arguments, diagnostics: &mut Vec<Diagnostic>) -> Vec<PathBuf> {
    let named = arguments.files.iter().map(|name| (name, ""));
    let (mut paths, mut seen) = (Vec::new(), HashSet::new());
    for (name, depth) in named.chain(arguments.recurse.iter().map(|name| (name, "**/"))) {
        let is_plain = depth.is_empty() && !name.contains(['*', '?']);
        let found = if is_plain { vec![PathBuf::from(name)] } else { matching_files(name, depth) };
        if found.is_empty() {
            diagnostics.push(errors::source_not_found(None, name));
        }
        for path in found {
            match seen.insert(std::path::absolute(&path).unwrap_or_else(|_| path.clone())) {
                true => paths.push(path),
                false => diagnostics.push(errors::repeated_source(None, path.display())),
            }
        }
    }
    paths
}

/// Only `*` and `?`, and only in the file's name, are wildcards. The files come sorted.
fn matching_files(pattern: &str, depth: &str) -> Vec<PathBuf> {
    let (folder, name) = pattern.split_at(pattern.rfind('/').map_or(0, |slash| slash + 1));
    let name = Pattern::escape(name).replace("[*]", "*").replace("[?]", "?");
    let found = glob::glob(&format!("{}{depth}{name}", Pattern::escape(folder)));
    found.into_iter().flatten().flatten().filter(|path| path.is_file()).collect()
}

pub(crate) fn read_source(sources: &mut SourceMap, path: &Path, code_page: CodePage) -> Result<(), Diagnostic> {
    let read = || {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        if size > SourceFile::MAX_SIZE as u64 {
            return Err(io::Error::other("it is larger than 1 GB"));
        }
        let mut bytes = Vec::with_capacity(size as usize + 1);
        file.take(SourceFile::MAX_SIZE as u64).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = read().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => errors::source_not_found(None, path.display()),
        _ => errors::unreadable_source(None, path.display(), error),
    })?;
    let file = sources.add_bytes(path, &bytes, code_page);
    if sources[file].text().contains("\0\0") {
        return Err(errors::binary_source(None, path.display()));
    }
    Ok(())
}

/// The assemblies of `/reference`, and the modules of `/addmodule`.
pub(super) fn references(arguments: &Arguments, diagnostics: &mut Vec<Diagnostic>) -> (Vec<Reference>, Vec<Reference>) {
    let (mut assemblies, mut modules) = (Vec::new(), Vec::new());
    for written in flatten(&arguments.reference) {
        let (alias, name) = split_alias(written);
        match open(name, arguments) {
            Ok(Some(file)) if file.image.assembly().is_some() => assemblies.push(Reference { alias, ..file }),
            Ok(Some(_)) => diagnostics.push(errors::reference_is_module(None, name)),
            // Command lines written for other compilers name parts of the framework, which std-lib stands for.
            Ok(None) if arguments.nostdlib != Some(true) && is_framework(name) => {}
            Ok(None) => diagnostics.push(errors::reference_not_found(None, name)),
            Err(diagnostic) => diagnostics.push(diagnostic),
        }
    }
    for name in flatten(&arguments.addmodule) {
        match open(name, arguments) {
            Ok(Some(file)) if file.image.assembly().is_none() => modules.push(file),
            Ok(Some(_)) => diagnostics.push(errors::module_is_assembly(None, name)),
            Ok(None) => diagnostics.push(errors::reference_not_found(None, name)),
            Err(diagnostic) => diagnostics.push(diagnostic),
        }
    }
    (assemblies, modules)
}

/// `ALIAS=FILE`. What cannot be an identifier is part of the path, and `global` is the same as no alias.
fn split_alias(written: &str) -> (Option<String>, &str) {
    match written.split_once('=') {
        Some((alias, path)) if alias.chars().all(|character| character.is_alphanumeric() || character == '_') => {
            ((alias != "global").then(|| alias.to_owned()), path)
        }
        _ => (None, written),
    }
}

fn is_framework(name: &str) -> bool {
    framework::is_framework_assembly(name.strip_suffix(".dll").unwrap_or(name))
}

/// `None` if the file is neither in the current folder nor in one of `/lib`.
fn open(name: &str, arguments: &Arguments) -> Result<Option<Reference>, Diagnostic> {
    for folder in [""].into_iter().chain(flatten(&arguments.lib)) {
        let path = Path::new(folder).join(name);
        match Image::open(&path) {
            Ok(image) => return Ok(Some(Reference { path, image, alias: None })),
            Err(error) if error.is_not_found() => {}
            Err(error) => return Err(errors::unusable_reference(None, error)),
        }
    }
    Ok(None)
}
