//! Opens a project as the .NET SDK would: between the files that it imports, and with its default properties and items.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::error::Result;
use super::frameworks::Framework;
use super::generated::{self, IMPLICIT_USINGS};
use super::msbuild::{self, Evaluation, Items, Properties, escape, list, paths};
use super::{Project, directives, references};
use crate::input::Place;
use crate::input::xml::Element;

const DEFAULT_PROPERTIES: [(&str, &str); 8] = [
    ("Configuration", "Debug"),
    ("Platform", "AnyCPU"),
    ("OS", "Unix"),
    ("OutputType", "Library"),
    ("AssemblyName", "$(MSBuildProjectName)"),
    ("RootNamespace", "$(MSBuildProjectName.Replace(' ', '_'))"),
    ("BaseOutputPath", "bin"),
    ("BaseIntermediateOutputPath", "obj"),
];
const SINGLE_FILE_PROPERTIES: [(&str, &str); 3] =
    [("OutputType", "Exe"), ("ImplicitUsings", "enable"), ("AllowUnsafeBlocks", "true")];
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
const DEFAULT_FILES: [(&str, &str); 2] = [("Compile", "**/*.cs"), ("EmbeddedResource", "**/*.resx")];
const DEFAULT_EXCLUDES: &str = "$(DefaultItemExcludes);$(DefaultExcludesInProjectFolder);bin/**;obj/**;\
    $(BaseOutputPath)/**;$(BaseIntermediateOutputPath)/**;**/.*/**";

impl Project {
    /// Reads a `.csproj`, or the one that a folder holds.
    pub fn open(path: &Path) -> Result<Self> {
        let root = msbuild::read_xml(&references::project_file(&absolute(path)?)?)?;
        match root.attribute("Sdk").or_else(|| root.children_named("Sdk").next()?.attribute("Name")) {
            Some(sdk) => msbuild::check_sdk(sdk, &root.place).and_then(|()| Self::with_sdk(&root)),
            None if root.children_named("Import").any(msbuild::imports_toolset) => Self::without_sdk(&root),
            None => Err(root.place.error("it names no Sdk, and does not import Microsoft.CSharp.targets")),
        }
    }

    fn with_sdk(root: &Element) -> Result<Self> {
        let (evaluation, framework) = evaluate_for_nearest_framework(root)?;
        let mut items = default_items(&evaluation.properties)?;
        add_default_files(&mut items, &evaluation.properties)?;
        evaluation.evaluate_items(&mut items)?;
        Self::new(evaluation.properties, items, Some(framework))
    }

    /// The older style, for .NET Framework and Mono, which lists its own sources, symbols and attributes.
    fn without_sdk(root: &Element) -> Result<Self> {
        let mut evaluation = Evaluation::new(&root.place.file);
        evaluation.import_nearest("Directory.Build.props")?;
        evaluation.read_project(root)?;
        set_defaults(&mut evaluation.properties)?;
        evaluation.properties.set_if_empty("LangVersion", "7.3")?;
        evaluation.import_nearest("Directory.Build.targets")?;
        let mut items = default_items(&evaluation.properties)?;
        evaluation.evaluate_items(&mut items)?;
        Self::new(evaluation.properties, items, None)
    }

    /// A source file by itself, whose text the caller holds. No file beside it is read unless it says so.
    pub fn of_file(path: &Path, text: &str) -> Result<Self> {
        let place = Place::of(&absolute(path)?);
        let mut properties = Properties::new(place.clone());
        set_defaults(&mut properties)?;
        for (name, value) in SINGLE_FILE_PROPERTIES {
            properties.set(name, value, &place);
        }
        directives::set_properties(text, &mut properties)?;
        let mut items = default_items(&properties)?;
        directives::add_items(text, &properties, &mut items)?;
        Self::new(properties, items, None)
    }

    fn new(properties: Properties, items: Items, framework: Option<Framework>) -> Result<Self> {
        check_supported(&properties, &items)?;
        let mut seen = HashSet::new();
        let sources = items.of("Compile").map(|item| &item.path).filter(|&path| seen.insert(path)).cloned().collect();
        Ok(Self {
            sources,
            generated_source: generated::source(&properties, &items, framework)?,
            properties,
            items,
            framework,
        })
    }
}

fn absolute(path: &Path) -> Result<PathBuf> {
    let absolute = std::path::absolute(path).map_err(|error| Place::of(path).error(error))?;
    Ok(paths::resolve(&absolute, ""))
}

/// As in MSBuild, a project that lists several frameworks is evaluated again for one, which its conditions then see.
fn evaluate_for_nearest_framework(root: &Element) -> Result<(Evaluation, Framework)> {
    let evaluation = evaluate(root, None)?;
    let properties = &evaluation.properties;
    let has_one = properties.get("TargetFramework")?.is_some();
    let property = if has_one { "TargetFramework" } else { "TargetFrameworks" };
    let listed = properties.get(property)?.ok_or_else(|| properties.project.error("it sets no TargetFramework"))?;
    let Some((framework, name)) = Framework::nearest(list(&listed).map(|name| (name, name))) else {
        return Err(properties.place_of(property).unsupported(format!("the target framework '{listed}'")));
    };
    Ok((if has_one { evaluation } else { evaluate(root, Some(name))? }, framework))
}

fn evaluate(root: &Element, chosen_framework: Option<&str>) -> Result<Evaluation> {
    let mut evaluation = Evaluation::new(&root.place.file);
    if let Some(name) = chosen_framework {
        evaluation.properties.set_global("TargetFramework", &escape(name));
    }
    evaluation.import_nearest("Directory.Build.props")?;
    evaluation.import_nearest("Directory.Packages.props")?;
    set_defaults(&mut evaluation.properties)?;
    evaluation.properties.set("DefineConstants", "$(DefineConstants);TRACE", &root.place);
    evaluation.read_project(root)?;
    set_derived(&mut evaluation.properties)?;
    evaluation.import_nearest("Directory.Build.targets")?;
    Ok(evaluation)
}

fn set_defaults(properties: &mut Properties) -> Result<()> {
    DEFAULT_PROPERTIES.into_iter().try_for_each(|(name, value)| properties.set_if_empty(name, value))
}

/// What the SDK works out from the project's own properties.
fn set_derived(properties: &mut Properties) -> Result<()> {
    properties.set_if_empty("Authors", "$(AssemblyName)")?;
    properties.set_if_empty("ProjectDir", "$(MSBuildProjectDirectory)/")?;
    if let Some(framework) = properties.get("TargetFramework")?.and_then(|name| Framework::parse(&name)) {
        properties.set_if_empty("TargetFrameworkIdentifier", framework.identifier())?;
        properties.set_if_empty("TargetFrameworkVersion", &format!("v{}", framework.version()))?;
        properties.set_if_empty("WarningLevel", &framework.warning_level().to_string())?;
    }
    Ok(())
}

fn default_items(properties: &Properties) -> Result<Items> {
    let mut items = Items::new(ITEMS.into_iter().chain(UNSUPPORTED_ITEMS));
    if properties.is("ImplicitUsings", "enable")? || properties.is("ImplicitUsings", "true")? {
        items.add("Using", &[("Include", IMPLICIT_USINGS)], properties, &properties.project)?;
    }
    Ok(items)
}

fn add_default_files(items: &mut Items, properties: &Properties) -> Result<()> {
    for (kind, pattern) in DEFAULT_FILES {
        let is_disabled = properties.is("EnableDefaultItems", "false")?
            || properties.is(&format!("EnableDefault{kind}Items"), "false")?;
        if !is_disabled {
            items.add(kind, &[("Include", pattern), ("Exclude", DEFAULT_EXCLUDES)], properties, &properties.project)?;
        }
    }
    Ok(())
}

fn check_supported(properties: &Properties, items: &Items) -> Result<()> {
    for name in UNSUPPORTED_PROPERTIES {
        if properties.get(name)?.is_some() && !properties.is(name, "false")? {
            return Err(properties.place_of(name).unsupported(format!("the property {name}")));
        }
    }
    for kind in UNSUPPORTED_ITEMS {
        if let Some(item) = items.of(kind).next() {
            return Err(item.place.unsupported(format!("the {kind} '{}'", item.name)));
        }
    }
    Ok(())
}
