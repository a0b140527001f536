//! The options that ask for a PDB.

use std::collections::HashSet;
use std::path::{self, Path, PathBuf};
use std::str::FromStr;

use clap::Args;
use clr_lite_compiler::{Debugging, Diagnostic, FileId, SourceMap};
use clr_lite_metadata::pdb::Placement;

use super::errors;
use crate::command::switches::{List, flatten, toggle};
use crate::input::{self, FileKind};

#[derive(Args)]
pub(super) struct DebugArguments {
    /// Write a portable PDB: beside the output, or in it if KIND is embedded
    #[arg(long, value_name = "[+|-|:KIND]", value_parser = ["+", "-", "full", "pdbonly", "portable", "embedded"], ignore_case = true)]
    debug: Vec<String>,
    /// The PDB (default: beside the output)
    #[arg(long, value_name = "FILE")]
    pdb: Option<PathBuf>,
    /// What stands for each folder in the paths that the output records
    #[arg(long, value_name = "FOLDER=NAME,...")]
    pathmap: Vec<PathMap>,
    /// Put all the source files, or these, in the PDB
    #[arg(long, value_name = "[+|:FILES]")]
    embed: Vec<List>,
    /// JSON for the PDB that says where on a server the sources are
    #[arg(long, value_name = "FILE")]
    pub sourcelink: Option<PathBuf>,
    /// With /debug, let .NET optimise the code; the IL is the same either way
    #[arg(long, alias = "o", value_parser = toggle)]
    optimize: Option<bool>,
}

/// Pairs of paths, in which a `,` or an `=` that is doubled stands for itself.
#[derive(Clone)]
struct PathMap(Vec<(String, String)>);

impl FromStr for PathMap {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut pairs = Vec::new();
        for pair in split_undoubled(text, ',').iter().filter(|pair| !pair.is_empty()) {
            match <[String; 2]>::try_from(split_undoubled(pair, '=')) {
                Ok([folder, name]) if !folder.is_empty() && !name.is_empty() => pairs.push((folder, name)),
                _ => return Err("it takes pairs of the form FOLDER=NAME, with commas between them"),
            }
        }
        Ok(Self(pairs))
    }
}

fn split_undoubled(text: &str, separator: char) -> Vec<String> {
    // No argument of a process can contain a NUL.
    let protected = text.replace(&format!("{separator}{separator}"), "\0");
    protected.split(separator).map(|part| part.replace('\0', &separator.to_string())).collect()
}

impl DebugArguments {
    /// The longest folder comes first, and so wins.
    pub fn path_map(&self) -> Vec<(String, String)> {
        let mut pairs: Vec<_> = self.pathmap.iter().flat_map(|map| map.0.clone()).collect();
        pairs.sort_by_key(|(folder, _)| std::cmp::Reverse(folder.len()));
        pairs
    }

    /// Where the PDB of an output goes, if it is a file of its own.
    pub fn pdb_path(&self, output: &Path) -> PathBuf {
        self.pdb.clone().unwrap_or_else(|| output.to_owned()).with_extension("pdb")
    }

    /// `/debug+` and `/debug-` leave the kind as it was.
    fn placement(&self) -> Option<Placement> {
        let kind = self.debug.iter().rfind(|value| !matches!(value.as_str(), "+" | "-"));
        let is_embedded = kind.is_some_and(|kind| kind.eq_ignore_ascii_case("embedded"));
        (self.debug.last()? != "-").then_some(if is_embedded { Placement::Embedded } else { Placement::Separate })
    }

    pub fn options(
        &self,
        output: Option<&Path>,
        sources: &SourceMap,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<Debugging> {
        let Some(placement) = self.placement() else {
            diagnostics.extend(self.embed.first().map(|_| errors::embed_without_pdb(None)));
            diagnostics.extend(self.sourcelink.as_ref().map(|_| errors::source_link_without_pdb(None)));
            return None;
        };
        let source_link = self.sourcelink.as_ref().and_then(|path| {
            let unreadable = |cause| diagnostics.push(errors::unreadable_input(None, path.display(), cause));
            input::read(path, FileKind::Settings).map_err(unreadable).ok()
        });
        Some(Debugging {
            placement,
            path: output.or(self.pdb.as_deref()).map(|output| self.pdb_path(output)),
            is_optimized: self.optimize == Some(true),
            embedded_sources: self.embedded_sources(sources),
            source_link,
        })
    }

    fn embedded_sources(&self, sources: &SourceMap) -> Vec<FileId> {
        let embeds_all = flatten(&self.embed).any(|value| value == "+");
        let named: HashSet<_> = flatten(&self.embed).flat_map(path::absolute).collect();
        let is_named = |path: &str| !named.is_empty() && path::absolute(path).is_ok_and(|path| named.contains(&path));
        sources.files().iter().filter(|file| embeds_all || is_named(file.path())).map(|file| file.id()).collect()
    }
}
