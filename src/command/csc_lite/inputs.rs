//! Finds a compilation's sources and references.

use std::collections::HashSet;
use std::path::{self, Path, PathBuf};

use clr_lite_compiler::{Diagnostic, Reference, SourceFile, Span};
use clr_lite_metadata::{Image, framework};

use super::arguments::Arguments;
use super::errors;
use crate::command::switches::flatten;
use crate::input::folders;
use crate::project::directive_lines;

pub(super) fn source_paths(arguments: &Arguments, diagnostics: &mut Vec<Diagnostic>) -> Vec<PathBuf> {
    let named = arguments.files.iter().map(|name| match name.contains(['*', '?']) {
        true => (name, matching_files(name, 1)),
        false => (name, vec![PathBuf::from(name)]),
    });
    let recursive = arguments.recurse.iter().map(|name| (name, matching_files(name, usize::MAX)));
    let has_full_paths = arguments.build_tools.fullpaths == Some(true);
    let (mut paths, mut seen) = (Vec::new(), HashSet::new());
    for (name, found) in named.chain(recursive) {
        if found.is_empty() {
            diagnostics.push(errors::source_not_found(None, name));
        }
        for path in found {
            let full_path = path::absolute(&path).unwrap_or_else(|_| path.clone());
            match seen.insert(full_path.clone()) {
                true => paths.push(if has_full_paths { full_path } else { path }),
                false => diagnostics.push(errors::repeated_source(None, path.display())),
            }
        }
    }
    if paths.is_empty() && diagnostics.is_empty() {
        diagnostics.push(errors::no_sources(None));
    }
    paths
}

/// An error for each `#:` line, since what it asks for would not be done.
pub(super) fn project_lines(file: &SourceFile) -> impl Iterator<Item = Diagnostic> {
    directive_lines(file.text()).map(|line| {
        let range = file.line_range(line as usize - 1);
        errors::project_line(Span::new(file.id(), range.start as u32, range.end as u32))
    })
}

/// Only the file's name may have wildcards. The files come sorted.
fn matching_files(written: &str, depth: usize) -> Vec<PathBuf> {
    let (folder, name) = written.split_at(written.rfind('/').map_or(0, |slash| slash + 1));
    let Ok(pattern) = folders::pattern(name) else { return Vec::new() };
    let root = Path::new(if folder.is_empty() { "." } else { folder });
    let is_match = |path: &PathBuf| path.file_name().is_some_and(|name| pattern.matches_path(name.as_ref()));
    let files = folders::files_under(root, depth, |_| false).flatten().filter(is_match);
    files.map(|path| path.strip_prefix(".").unwrap_or(&path).to_owned()).collect()
}

/// The assemblies of `/reference`, and the modules of `/addmodule`.
pub(super) fn references(arguments: &Arguments, diagnostics: &mut Vec<Diagnostic>) -> (Vec<Reference>, Vec<Reference>) {
    let (mut assemblies, mut modules) = (Vec::new(), Vec::new());
    let missing_folders = flatten(&arguments.lib).filter(|folder| !Path::new(folder).is_dir());
    diagnostics.extend(missing_folders.map(|folder| errors::missing_folder(None, folder)));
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
        Some((alias, path)) if is_identifier(alias) => ((alias != "global").then(|| alias.to_owned()), path),
        _ => (None, written),
    }
}

pub(super) fn is_identifier(text: &str) -> bool {
    let has_start = text.starts_with(|first: char| first.is_alphabetic() || first == '_');
    has_start && text.chars().all(|character| character.is_alphanumeric() || character == '_')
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
