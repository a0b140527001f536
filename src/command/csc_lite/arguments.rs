//! The options of `csc-lite`.

use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use clr_lite_compiler::{CodePage, LanguageVersion, NullableContext, Warnings};
use clr_lite_metadata::Platform;

use super::build_tools::BuildToolArguments;
use super::debugging::DebugArguments;
use crate::command::completions::Shell;
use crate::command::resources;
use crate::command::switches::{List, toggle};
use crate::settings;

/// Compiles C# to a managed program, library or module.
#[derive(Parser)]
#[command(name = "csc-lite", version)]
pub(super) struct Arguments {
    #[arg(value_name = "FILES...")]
    pub files: Vec<String>,
    /// The output (default: named after the file with Main, or the first)
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// What to make (default: exe)
    #[arg(long, alias = "t", value_name = "exe|winexe|library|module", ignore_case = true)]
    pub target: Option<Target>,
    /// Assemblies to compile against
    #[arg(long, alias = "r", value_name = "FILES")]
    pub reference: Vec<List>,
    /// Folders in which to look for references and modules
    #[arg(long, value_name = "FOLDERS")]
    pub lib: Vec<List>,
    /// Modules that are part of the same assembly
    #[arg(long, value_name = "FILES")]
    pub addmodule: Vec<List>,
    /// Leave out the built-in class library
    #[arg(long, value_parser = toggle)]
    pub nostdlib: Option<bool>,
    /// Compile the matching files of a folder and of all below it
    #[arg(long, value_name = "PATTERN")]
    pub recurse: Vec<String>,
    /// The type whose Main starts the program
    #[arg(long, alias = "m", value_name = "TYPE")]
    pub main: Option<String>,
    /// Symbols for #if
    #[arg(long, alias = "d", value_name = "SYMBOLS")]
    pub define: Vec<String>,
    /// Allow unsafe code
    #[arg(long = "unsafe", value_parser = toggle)]
    pub allow_unsafe: Option<bool>,
    /// Check integer arithmetic for overflow by default
    #[arg(long, value_parser = toggle)]
    pub checked: Option<bool>,
    /// anycpu (default), anycpu32bitpreferred, x86, x64, arm or arm64
    #[arg(long, value_name = "NAME")]
    pub platform: Option<Platform>,
    /// Put a resource in the output
    #[arg(long, alias = "res", value_name = resources::SYNTAX)]
    pub resource: Vec<List>,
    /// List a resource that stays a file beside the output
    #[arg(long, alias = "linkres", value_name = resources::SYNTAX)]
    pub linkresource: Vec<List>,
    /// Give the assembly a strong name
    #[arg(long, value_name = "FILE")]
    pub keyfile: Option<PathBuf>,
    /// The encoding of sources that have no byte order mark (default: UTF-8)
    #[arg(long, value_name = "NUMBER", value_parser = settings::code_page)]
    pub codepage: Option<CodePage>,
    /// Show the warnings up to this level (default: 4)
    #[arg(long, alias = "w", value_name = "LEVEL", value_parser = warning_level)]
    warn: Option<u32>,
    /// Warnings not to show
    #[arg(long, value_name = "CODES")]
    nowarn: Vec<String>,
    /// Treat all warnings, or these, as errors
    #[arg(long, value_name = "[+|-][:CODES]")]
    warnaserror: Vec<String>,
    #[command(flatten)]
    pub debugging: DebugArguments,
    /// The nullable context: enable, disable (default), warnings or annotations
    #[arg(long, value_name = "[+|-|:CONTEXT]", value_parser = settings::nullable_context)]
    pub nullable: Option<NullableContext>,
    /// Accepted: the same input always gives the same bytes
    #[arg(long, value_parser = toggle)]
    deterministic: Option<bool>,
    /// The version of C#; newer syntax is then an error (default: 14)
    #[arg(long, value_name = "VERSION")]
    pub langversion: Option<LanguageVersion>,
    /// Check documentation comments, and write them as XML
    #[arg(long, value_name = "FILE")]
    pub doc: Option<PathBuf>,
    /// Also write a reference assembly, which has no code and no private members
    #[arg(long, value_name = "FILE")]
    pub refout: Option<PathBuf>,
    /// Write only a reference assembly
    #[arg(long, value_parser = toggle)]
    pub refonly: Option<bool>,
    #[command(flatten)]
    pub build_tools: BuildToolArguments,
    /// Be a language server for an editor, on standard input and output
    #[arg(long, value_parser = toggle)]
    pub lsp: Option<bool>,
    /// Print a script that lets a shell complete this command
    #[arg(long, value_name = "bash|fish|zsh", ignore_case = true)]
    pub completions: Option<Shell>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Target {
    Exe,
    Winexe,
    Library,
    Module,
}

fn warning_level(text: &str) -> Result<u32, &'static str> {
    text.parse().map_err(|_| "it is a number, from 0 for no warnings")
}

impl Arguments {
    pub fn warnings(&self) -> Warnings {
        let mut warnings = Warnings::default();
        warnings.level = self.warn.unwrap_or(warnings.level);
        warnings.silenced.extend(self.nowarn.iter().flat_map(|codes| settings::warning_codes(codes)));
        for option in &self.warnaserror {
            let are_errors = !option.starts_with('-');
            match option.trim_start_matches(['+', '-', ':']) {
                "" => (warnings.are_errors, warnings.exceptions) = (are_errors, Vec::new()),
                codes => warnings.exceptions.extend(settings::warning_codes(codes).map(|code| (code, are_errors))),
            }
        }
        warnings
    }
}
