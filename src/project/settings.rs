//! What the SDK's properties and items mean for a compilation.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use clr_lite_compiler::{Code, CodePage, LanguageVersion, NullableContext, Options, Target, Warnings};
use clr_lite_metadata::strong_name::Key;

use super::error::{Place, Result};
use super::frameworks::Framework;
use super::msbuild::{Evaluation, Items, Properties, list, paths};
use super::{directives, generated};

/// Those of .NET's console projects, less `System.Net.Http`.
pub const IMPLICIT_USINGS: &str =
    "System;System.Collections.Generic;System.IO;System.Linq;System.Threading;System.Threading.Tasks";
const DEFAULT_EXCLUDES: &str = "$(DefaultItemExcludes);$(DefaultExcludesInProjectFolder);bin/**;obj/**;$(BaseOutputPath)/**;$(BaseIntermediateOutputPath)/**;**/.*/**";

const ITEMS: [&str; 12] = [
    "Compile",
    "EmbeddedResource",
    "None",
    "Content",
    "Using",
    "Reference",
    "ProjectReference",
    "PackageReference",
    "PackageVersion",
    "InternalsVisibleTo",
    "AssemblyAttribute",
    "AssemblyMetadata",
];
const UNSUPPORTED_ITEMS: [&str; 6] =
    ["Analyzer", "COMReference", "FrameworkReference", "NativeReference", "Protobuf", "AddModules"];
/// Properties that are refused if they are set to anything but `false`.
const UNSUPPORTED_PROPERTIES: [&str; 10] = [
    "UseWPF",
    "UseWindowsForms",
    "UseMaui",
    "PreBuildEvent",
    "PostBuildEvent",
    "CustomBeforeMicrosoftCommonTargets",
    "CustomAfterMicrosoftCommonTargets",
    "CompilerResponseFile",
    "NoStdLib",
    "InterceptorsNamespaces",
];

/// A project, or a single file that stands for one.
pub struct Project {
    pub path: PathBuf,
    pub sources: Vec<PathBuf>,
    pub generated_source: String,
    pub(super) properties: Properties,
    pub(super) items: Items,
    symbols: Vec<String>,
    framework: Framework,
}

impl Project {
    /// Reads a `.csproj`, or the one that a folder holds.
    pub fn open(path: &Path) -> Result<Self> {
        let path = project_file(&absolute(path)?)?;
        let mut evaluation = Evaluation::of_project(&path, |properties| {
            properties.set_if_empty("DefineConstants", "TRACE")?;
            set_defaults(properties)
        })?;
        let framework = target_framework(&mut evaluation.properties)?;
        evaluation.properties.set_if_empty("Authors", "$(AssemblyName)")?;
        let properties = &evaluation.properties;
        let mut items = default_items(properties)?;
        for (kind, pattern) in [("Compile", "**/*.cs"), ("EmbeddedResource", "**/*.resx")] {
            if !properties.is("EnableDefaultItems", "false")?
                && !properties.is(&format!("EnableDefault{kind}Items"), "false")?
            {
                items.add(
                    kind,
                    &[("Include", pattern), ("Exclude", DEFAULT_EXCLUDES)],
                    properties,
                    &properties.project,
                )?;
            }
        }
        evaluation.evaluate_items(&mut items)?;

        let attributes = generated::assembly_attributes(properties, &items, framework)?;
        let configuration =
            properties.get("Configuration")?.map(|name| name.to_uppercase().replace(['-', '.', ' '], "_"));
        let mut project = Self::new(evaluation.properties, items)?;
        project.generated_source += &attributes;
        project.framework = framework;
        project.symbols.extend(framework.symbols().into_iter().chain(configuration));
        Ok(project)
    }

    /// A source file by itself, whose text the caller holds. No file beside it is read unless it says so.
    pub fn of_file(path: &Path, text: &str) -> Result<Self> {
        let path = absolute(path)?;
        let mut evaluation = Evaluation::new(&path);
        set_defaults(&mut evaluation.properties)?;
        for (name, value) in [("OutputType", "Exe"), ("ImplicitUsings", "enable"), ("AllowUnsafeBlocks", "true")] {
            evaluation.properties.set(name, value, &Place::of(&path));
        }
        directives::set_properties(&path, text, &mut evaluation)?;
        let mut items = default_items(&evaluation.properties)?;
        directives::add_items(&path, text, &evaluation, &mut items)?;
        Self::new(evaluation.properties, items)
    }

    fn new(properties: Properties, items: Items) -> Result<Self> {
        check_supported(&properties, &items)?;
        let mut seen = HashSet::new();
        let sources =
            items.of("Compile").iter().map(|item| &item.path).filter(|&path| seen.insert(path)).cloned().collect();
        let symbols = words(&properties, "DefineConstants")?;
        Ok(Self {
            path: properties.project.file.clone(),
            sources,
            generated_source: generated::usings(&items)?,
            properties,
            items,
            symbols,
            framework: Framework::OWN,
        })
    }

    pub fn is_program(&self) -> Result<bool> {
        Ok(self.properties.is("OutputType", "Exe")? || self.properties.is("OutputType", "WinExe")?)
    }

    pub fn code_page(&self) -> Result<CodePage> {
        let Some(text) = self.properties.get("CodePage")? else { return Ok(CodePage::default()) };
        let page = text.parse().ok().and_then(CodePage::from_number);
        page.ok_or_else(|| self.properties.place_of("CodePage").unsupported(format!("the code page {text}")))
    }

    /// Everything but the references.
    pub fn options(&self) -> Result<Options> {
        let properties = &self.properties;
        let is_nullable = |only| Ok(properties.is("Nullable", "enable")? || properties.is("Nullable", only)?);
        let open_key = |file: String| {
            let key = Key::open(&paths::resolve(properties.project.folder(), &file));
            key.map_err(|error| {
                properties
                    .place_of("AssemblyOriginatorKeyFile")
                    .error(format!("the key '{file}' cannot be used: {error}"))
            })
        };
        let key_file =
            if properties.is("SignAssembly", "true")? { properties.get("AssemblyOriginatorKeyFile")? } else { None };
        Ok(Options {
            file_name: properties.get("AssemblyName")?.map(|name| name + ".dll"),
            target: if self.is_program()? { Target::Exe } else { Target::Library },
            main_type: properties.get("StartupObject")?,
            defines: self.symbols.clone(),
            allow_unsafe: properties.is("AllowUnsafeBlocks", "true")?,
            checked: properties.is("CheckForOverflowUnderflow", "true")?,
            warnings: self.warnings()?,
            language_version: self.language_version()?,
            nullable: NullableContext { annotations: is_nullable("annotations")?, warnings: is_nullable("warnings")? },
            std_lib: Some(clr_lite_std_lib::IMAGE),
            resources: self
                .items
                .of("EmbeddedResource")
                .iter()
                .map(|item| self.resource(item))
                .collect::<Result<_>>()?,
            key: key_file.map(open_key).transpose()?,
            ..Options::default()
        })
    }

    fn language_version(&self) -> Result<LanguageVersion> {
        let text = self.properties.get("LangVersion")?.unwrap_or_else(|| self.framework.language_version());
        text.parse().map_err(|cause| {
            self.properties.place_of("LangVersion").error(format!("'{text}' is no LangVersion: {cause}"))
        })
    }

    fn warnings(&self) -> Result<Warnings> {
        let codes =
            |name| Ok(words(&self.properties, name)?.iter().flat_map(|word| Code::parse(word)).collect::<Vec<_>>());
        let mut warnings = Warnings {
            are_errors: self.properties.is("TreatWarningsAsErrors", "true")?,
            silenced: codes("NoWarn")?,
            ..Warnings::default()
        };
        for (name, is_error) in [("WarningsAsErrors", true), ("WarningsNotAsErrors", false)] {
            warnings.exceptions.extend(codes(name)?.into_iter().map(|code| (code, is_error)));
        }
        warnings.level =
            self.properties.get("WarningLevel")?.and_then(|level| level.parse().ok()).unwrap_or(warnings.level);
        Ok(warnings)
    }
}

fn absolute(path: &Path) -> Result<PathBuf> {
    let absolute = std::path::absolute(path).map_err(|error| Place::of(path).error(error))?;
    Ok(paths::resolve(&absolute, ""))
}

pub(super) fn project_file(path: &Path) -> Result<PathBuf> {
    if !path.is_dir() {
        return Ok(path.to_owned());
    }
    let folder = Place::of(path);
    match &paths::expand(path, "*.csproj", &[], &folder)?[..] {
        [only] => Ok(only.clone()),
        [] => Err(folder.error("the folder holds no .csproj file")),
        _ => Err(folder.error("the folder holds several .csproj files; name the one to use")),
    }
}

fn set_defaults(properties: &mut Properties) -> Result<()> {
    let defaults = [
        ("Configuration", "Debug"),
        ("Platform", "AnyCPU"),
        ("OS", "Unix"),
        ("AssemblyName", "$(MSBuildProjectName)"),
        ("RootNamespace", "$(MSBuildProjectName.Replace(' ', '_'))"),
        ("BaseOutputPath", "bin"),
        ("BaseIntermediateOutputPath", "obj"),
    ];
    defaults.into_iter().try_for_each(|(name, value)| properties.set_if_empty(name, value))
}

/// Of several, the one that is nearest to `clr`.
fn target_framework(properties: &mut Properties) -> Result<Framework> {
    let name = if properties.get("TargetFramework")?.is_some() { "TargetFramework" } else { "TargetFrameworks" };
    let Some(listed) = properties.get(name)? else {
        return Err(properties.project.error("it sets no TargetFramework"));
    };
    let nearest = Framework::nearest(list(&listed).map(|it| (it, it)));
    let (framework, chosen) =
        nearest.ok_or_else(|| properties.place_of(name).unsupported(format!("the target framework '{listed}'")))?;
    properties.set_if_empty("TargetFramework", chosen).map(|()| framework)
}

fn default_items(properties: &Properties) -> Result<Items> {
    let mut items = Items::new(ITEMS.into_iter().chain(UNSUPPORTED_ITEMS));
    if properties.is("ImplicitUsings", "enable")? || properties.is("ImplicitUsings", "true")? {
        items.add("Using", &[("Include", IMPLICIT_USINGS)], properties, &properties.project)?;
    }
    Ok(items)
}

fn check_supported(properties: &Properties, items: &Items) -> Result<()> {
    for name in UNSUPPORTED_PROPERTIES {
        if properties.get(name)?.is_some() && !properties.is(name, "false")? {
            return Err(properties.place_of(name).unsupported(format!("the property {name}")));
        }
    }
    for kind in UNSUPPORTED_ITEMS {
        if let Some(item) = items.of(kind).first() {
            return Err(item.place.unsupported(format!("the {kind} '{}'", item.name)));
        }
    }
    Ok(())
}

/// A list that may be separated by commas and spaces too.
fn words(properties: &Properties, name: &str) -> Result<Vec<String>> {
    let text = properties.get(name)?.unwrap_or_default().replace([',', ' ', '\n', '\t'], ";");
    Ok(list(&text).map(str::to_owned).collect())
}
