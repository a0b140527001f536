//! What a compilation is asked to make, and from what besides source.

use std::path::PathBuf;

use clr_lite_diagnostics::FileId;
use clr_lite_metadata::pdb::Placement;
use clr_lite_metadata::strong_name::Key;
use clr_lite_metadata::{Image, Platform, Resource};

use crate::{LanguageVersion, NullableContext, Warnings};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Target {
    #[default]
    Exe,
    WindowsExe,
    Library,
    /// A file without a manifest, to be linked into an assembly.
    Module,
}

impl Target {
    pub(crate) fn is_program(self) -> bool {
        matches!(self, Self::Exe | Self::WindowsExe)
    }

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Exe | Self::WindowsExe => "exe",
            Self::Library => "dll",
            Self::Module => "netmodule",
        }
    }
}

/// A compiled file that the source uses.
pub struct Reference {
    pub path: PathBuf,
    pub image: Image,
    /// The name by which `extern alias` reaches its types, which are then not in the global namespace.
    pub alias: Option<String>,
}

/// Whether to make an assembly that has only what is needed to compile against the real one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum ReferenceAssembly {
    #[default]
    No,
    Also,
    /// In place of the real one. Bodies are not even checked.
    Only,
}

/// How a PDB is written.
#[derive(Clone)]
pub struct Debugging {
    pub placement: Placement,
    /// Where the PDB will be. By default it is named after the output, in the current folder.
    pub path: Option<PathBuf>,
    pub is_optimized: bool,
    pub embedded_sources: Vec<FileId>,
    /// The JSON that says where on a server the sources are.
    pub source_link: Option<Vec<u8>>,
}

impl Debugging {
    /// For a module that is run from memory: what gives its stack traces lines, at the least cost.
    pub fn in_memory() -> Self {
        Self {
            placement: Placement::Stored,
            path: None,
            is_optimized: true,
            embedded_sources: Vec::new(),
            source_link: None,
        }
    }
}

#[derive(Default)]
pub struct Options {
    /// The output's name, without its folder. By default a program is named after the source file that has its entry
    /// point, and anything else after the first.
    pub file_name: Option<String>,
    pub target: Target,
    pub platform: Platform,
    /// The type whose `Main` is the entry point, where several have one.
    pub main_type: Option<String>,
    /// Symbols for `#if`.
    pub defines: Vec<String>,
    pub allow_unsafe: bool,
    /// Whether integer arithmetic is checked outside any `checked` or `unchecked`.
    pub checked: bool,
    pub warnings: Warnings,
    /// What `#nullable` is before a file sets it.
    pub nullable: NullableContext,
    /// The bytes of std-lib. Without them the core library is one of `references`, or is the source itself.
    pub std_lib: Option<&'static [u8]>,
    pub references: Vec<Reference>,
    /// Other modules of the same assembly.
    pub modules: Vec<Reference>,
    pub resources: Vec<Resource>,
    pub key: Option<Key>,
    pub debugging: Option<Debugging>,
    pub reference_assembly: ReferenceAssembly,
    /// Whether to check documentation comments, and gather them as XML.
    pub has_documentation: bool,
    pub language_version: LanguageVersion,
}
