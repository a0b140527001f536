//! The options that MSBuild passes and people seldom write.

use std::path::{Path, PathBuf};

use clap::Args;
use clr_lite_compiler::{Diagnostic, knows_generator};
use clr_lite_metadata::{Image, TypeDefId};

use super::errors;
use crate::command::switches::{List, flatten, toggle};

/// The SDK's own analysers, which are large and have no generators.
const PLAIN_ANALYZERS: [&str; 2] =
    ["Microsoft.CodeAnalysis.NetAnalyzers", "Microsoft.CodeAnalysis.CSharp.NetAnalyzers"];

#[derive(Args)]
pub(super) struct BuildToolArguments {
    /// An .editorconfig or .globalconfig file that gives warnings their severities
    #[arg(long, value_name = "FILES")]
    analyzerconfig: Vec<List>,
    /// A rule set that gives warnings their severities
    #[arg(long, value_name = "FILE")]
    pub ruleset: Option<PathBuf>,
    /// Accepted: analysers are not run, and a warning names any source generators among them
    #[arg(long, alias = "a", value_name = "FILES")]
    analyzer: Vec<List>,
    /// Name source files in full in diagnostics
    #[arg(long, value_parser = toggle)]
    pub fullpaths: Option<bool>,
    /// With /keyfile, give the assembly its strong name without signing it
    #[arg(long, value_parser = toggle)]
    delaysign: Option<bool>,
    #[arg(long, value_parser = toggle, hide = true)]
    publicsign: Option<bool>,
    /// Switches that change nothing here.
    #[arg(long, hide = true, value_parser = toggle, aliases = [
        "noconfig", "utf8output", "highentropyva", "errorendlocation", "parallel", "p", "nowin32manifest", "nosdkpath",
        "reportanalyzer", "skipanalyzers", "reportivts",
    ])]
    nologo: Option<bool>,
    /// Settings that change nothing here.
    #[arg(long = "errorreport", hide = true, value_name = "[+|:VALUE]", aliases = [
        "preferreduilang", "filealign", "baseaddress", "subsystemversion", "checksumalgorithm",
        "additionalfile", "generatedfilesout", "appconfig", "sdkpath", "runtimemetadataversion", "moduleassemblyname",
        "shared", "keepalive", "sqmsessionguid",
    ])]
    ignored: Vec<String>,
    #[arg(long, hide = true, value_name = "[+|:VALUE]")]
    features: Vec<String>,
    #[arg(long, hide = true, value_name = "FILE", aliases = ["win32icon", "win32manifest"])]
    win32res: Vec<String>,
    #[arg(long, hide = true, value_name = "FILE")]
    errorlog: Option<String>,
    #[arg(long, hide = true, value_name = "FILES", alias = "l")]
    link: Option<String>,
    #[arg(long, hide = true, value_name = "NAME")]
    keycontainer: Option<String>,
    #[arg(long, hide = true, value_name = "KIND")]
    instrument: Option<String>,
    #[arg(long, hide = true, value_name = "NAME")]
    modulename: Option<String>,
}

impl BuildToolArguments {
    pub fn leaves_unsigned(&self) -> bool {
        self.delaysign == Some(true) || self.publicsign == Some(true)
    }

    /// Whether MSBuild has read the `#:` lines, as it does for `dotnet run FILE.cs`.
    pub fn is_file_based_program(&self) -> bool {
        self.features.iter().any(|features| features.contains("FileBasedProgram"))
    }

    /// A diagnostic for each thing that is asked for and not done.
    pub fn unmet(&self) -> Vec<Diagnostic> {
        let refused = [
            ("link", &self.link),
            ("keycontainer", &self.keycontainer),
            ("instrument", &self.instrument),
            ("modulename", &self.modulename),
        ];
        let refused = refused.into_iter().filter(|(_, value)| value.is_some());
        let mut found: Vec<_> = refused.map(|(name, _)| errors::unsupported_option(None, name)).collect();
        if !self.win32res.is_empty() {
            found.push(errors::windows_resources_not_written(None));
        }
        if self.errorlog.is_some() {
            found.push(errors::error_log_not_written(None));
        }
        found.extend(flatten(&self.analyzer).filter_map(|path| generators_in(path.as_ref())));
        found
    }

    pub fn config_files(&self) -> Vec<PathBuf> {
        flatten(&self.analyzerconfig).map(PathBuf::from).collect()
    }
}

/// A generator that the compiler knows runs only where an attribute calls on it, and is reported there.
fn generators_in(path: &Path) -> Option<Diagnostic> {
    let assembly = path.file_stem().unwrap_or_default().to_string_lossy();
    if knows_generator(&assembly) || PLAIN_ANALYZERS.contains(&&*assembly) {
        return None;
    }
    let image = match Image::open(path) {
        Ok(image) => image,
        Err(cause) => return Some(errors::unreadable_analyzer(None, cause)),
    };
    let is_generator = |&ty: &TypeDefId| image.has_attribute(ty, "Microsoft.CodeAnalysis", "GeneratorAttribute");
    let names: Vec<_> = image.ids::<TypeDefId>().filter(is_generator).map(|ty| &image[image.row(ty).name]).collect();
    (!names.is_empty()).then(|| errors::generator_not_run(None, names.join(", "), crate::command::file_name(path)))
}
