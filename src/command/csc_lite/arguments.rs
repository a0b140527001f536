//! The options of `csc-lite`.

use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use clr_lite_compiler::{Code, CodePage, LanguageVersion, NullableContext, Warnings};
use clr_lite_metadata::Platform;

use super::build_tools::BuildToolArguments;
use super::debugging::DebugArguments;
use crate::command::resources;
use crate::command::switches::{List, flatten, toggle};

/// Compiles C# to a managed program, library or module.
#[derive(Parser)]
#[command(name = "csc-lite", version)]
pub(super) struct Arguments {
    #[arg(value_name = "FILES")]
    pub files: Vec<String>,
    /// Be a language server for an editor, on standard input and output
    #[arg(long, value_parser = toggle)]
    pub lsp: Option<bool>,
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
    pub define: Vec<List>,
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
    #[arg(long, value_name = "NUMBER", value_parser = code_page)]
    pub codepage: Option<CodePage>,
    /// Show the warnings up to this level (default: 4)
    #[arg(long, alias = "w", value_name = "LEVEL")]
    warn: Option<u32>,
    /// Warnings not to show
    #[arg(long, value_name = "CODES")]
    nowarn: Vec<List>,
    /// Treat all warnings, or these, as errors
    #[arg(long, value_name = "[+|-][:CODES]")]
    warnaserror: Vec<String>,
    #[command(flatten)]
    pub debugging: DebugArguments,
    /// The nullable context: enable, disable (default), warnings or annotations
    #[arg(long, value_name = "[+|-|:CONTEXT]", value_parser = ["+", "-", "enable", "disable", "warnings", "annotations"], ignore_case = true)]
    nullable: Option<String>,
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
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Target {
    Exe,
    Winexe,
    Library,
    Module,
}

fn code_page(text: &str) -> Result<CodePage, &'static str> {
    text.parse().ok().and_then(CodePage::from_number).ok_or("it is not the number of a code page that is supported")
}

impl Arguments {
    pub fn nullable(&self) -> NullableContext {
        let setting = self.nullable.as_deref().unwrap_or_default().to_ascii_lowercase();
        let is = |only: &str| [only, "+", "enable"].contains(&setting.as_str());
        NullableContext { annotations: is("annotations"), warnings: is("warnings") }
    }

    /// Codes that are not the compiler's, such as an analyser's, are ignored.
    pub fn warnings(&self) -> Warnings {
        let mut warnings = Warnings::default();
        warnings.level = self.warn.unwrap_or(warnings.level);
        warnings.silenced.extend(flatten(&self.nowarn).filter_map(Code::parse));
        for option in &self.warnaserror {
            let are_errors = !option.starts_with('-');
            match option.trim_start_matches(['+', '-', ':']) {
                "" => (warnings.are_errors, warnings.exceptions) = (are_errors, Vec::new()),
                codes => warnings
                    .exceptions
                    .extend(codes.split([',', ';']).filter_map(Code::parse).map(|it| (it, are_errors))),
            }
        }
        warnings
    }
}
