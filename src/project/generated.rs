//! The source that the SDK writes for a project: its global usings, the attributes of its assembly, and what stands
//! for its `runtimeconfig.json`.

use std::collections::{BTreeSet, HashSet};
use std::fmt::Write;

use super::error::Result;
use super::frameworks::Framework;
use super::msbuild::{Item, Items, Properties};
use super::versions::Version;

/// Those of .NET's console projects, less `System.Net.Http`.
pub const IMPLICIT_USINGS: &str =
    "System;System.Collections.Generic;System.IO;System.Linq;System.Threading;System.Threading.Tasks";

/// Each attribute's name after `Assembly`, its property, and the property that stands in if that is empty.
const ATTRIBUTES: [(&str, &str, &str); 6] = [
    ("Company", "Company", "Authors"),
    ("Configuration", "Configuration", ""),
    ("Copyright", "Copyright", ""),
    ("Description", "Description", ""),
    ("Product", "Product", "AssemblyName"),
    ("Title", "AssemblyTitle", "AssemblyName"),
];

const INVARIANT_GLOBALIZATION: &str = r#"
static class __RuntimeConfiguration
{
    [System.Runtime.CompilerServices.ModuleInitializer]
    internal static void Apply() => System.AppContext.SetSwitch("System.Globalization.Invariant", true);
}
"#;

/// Only a project that uses the SDK has a framework, and gets attributes.
pub fn source(properties: &Properties, items: &Items, framework: Option<Framework>) -> Result<String> {
    let mut source = usings(items)?;
    if let Some(framework) = framework {
        // An attribute is written once, however many of a project's files ask for it.
        let mut written = HashSet::new();
        let attributes = assembly_attributes(properties, items, framework)?;
        source.extend(attributes.iter().filter(|&line| written.insert(line)).map(String::as_str));
    }
    if properties.is("InvariantGlobalization", "true")? && properties.is("OutputType", "Exe")? {
        source += INVARIANT_GLOBALIZATION;
    }
    Ok(source)
}

/// A C# string literal.
fn literal(text: &str) -> String {
    let mut literal = String::from('"');
    for unit in text.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte @ b' '..=b'~') if !matches!(byte, b'"' | b'\\') => literal.push(byte.into()),
            _ => _ = write!(literal, "\\u{unit:04x}"),
        }
    }
    literal + "\""
}

/// The name of a namespace or a type, which is written into the source as it is.
fn name<'a>(text: &'a str, item: &Item) -> Result<&'a str> {
    let is_name = text.chars().all(|it| it.is_alphanumeric() || "_.:<>,[]()?@ ".contains(it));
    if is_name { Ok(text) } else { Err(item.place.error(format!("'{text}' is not the name of a namespace or a type"))) }
}

/// The source that imports [`IMPLICIT_USINGS`], for code that has no project.
pub fn implicit_usings() -> String {
    IMPLICIT_USINGS.split(';').map(|name| format!("global using global::{name};\n")).collect()
}

fn usings(items: &Items) -> Result<String> {
    let using = |item: &Item| {
        let prefix = match item.get("Alias") {
            Some(alias) => format!("{} = ", name(alias, item)?),
            None if item.is("Static", "true") => "static ".to_owned(),
            None => String::new(),
        };
        Ok(format!("global using {prefix}{};\n", name(&item.name, item)?))
    };
    Ok(items.of("Using").map(using).collect::<Result<BTreeSet<_>>>()?.into_iter().collect())
}

fn attribute(class: &str, arguments: &[&str]) -> String {
    let arguments: Vec<_> = arguments.iter().map(|text| literal(text)).collect();
    format!("[assembly: {class}({})]\n", arguments.join(", "))
}

/// A line for each.
fn assembly_attributes(properties: &Properties, items: &Items, framework: Framework) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    if !properties.is("GenerateTargetFrameworkAttribute", "false")? {
        let moniker = format!("{},Version=v{}", framework.identifier(), framework.version());
        lines.push(attribute("System.Runtime.Versioning.TargetFrameworkAttribute", &[&moniker]));
    }
    if !properties.is("GenerateAssemblyInfo", "false")? {
        lines.extend(attributes_of_properties(properties)?);
        lines.extend(attributes_of_items(items)?);
    }
    Ok(lines)
}

fn attributes_of_properties(properties: &Properties) -> Result<Vec<String>> {
    let mut values = versions(properties)?;
    for (name, property, substitute) in ATTRIBUTES {
        values.extend(properties.get(property)?.or(properties.get(substitute)?).map(|value| (name, value)));
    }
    let mut lines = Vec::new();
    for (name, value) in values {
        if !properties.is(&format!("GenerateAssembly{name}Attribute"), "false")? {
            lines.push(attribute(&format!("System.Reflection.Assembly{name}Attribute"), &[&value]));
        }
    }
    Ok(lines)
}

fn attributes_of_items(items: &Items) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for item in items.of("InternalsVisibleTo") {
        let key = item.get("Key").map(|key| format!(", PublicKey={key}")).unwrap_or_default();
        let friend = format!("{}{key}", item.name);
        lines.push(attribute("System.Runtime.CompilerServices.InternalsVisibleToAttribute", &[&friend]));
    }
    for item in items.of("AssemblyMetadata") {
        let value = item.get("Value").unwrap_or_default();
        lines.push(attribute("System.Reflection.AssemblyMetadataAttribute", &[&item.name, value]));
    }
    for item in items.of("AssemblyAttribute") {
        let arguments: Vec<_> = (1..).map_while(|number| item.get(&format!("_Parameter{number}"))).collect();
        if arguments.len() != item.metadata.len() {
            return Err(item.place.unsupported("an AssemblyAttribute with more than strings for arguments"));
        }
        lines.push(attribute(name(&item.name, item)?, &arguments));
    }
    Ok(lines)
}

fn versions(properties: &Properties) -> Result<Vec<(&'static str, String)>> {
    let prefix = properties.get("VersionPrefix")?.unwrap_or_else(|| "1.0.0".to_owned());
    let suffix = properties.get("VersionSuffix")?.map(|suffix| format!("-{suffix}")).unwrap_or_default();
    let version = properties.get("Version")?.unwrap_or(prefix + &suffix);
    let parsed = Version::parse(&version)
        .ok_or_else(|| properties.place_of("Version").error(format!("'{version}' is not a version")))?;
    let assembly =
        properties.get("AssemblyVersion")?.unwrap_or_else(|| parsed.numbers.map(|it| it.to_string()).join("."));
    Ok(vec![
        ("FileVersion", properties.get("FileVersion")?.unwrap_or(assembly.clone())),
        ("InformationalVersion", properties.get("InformationalVersion")?.unwrap_or(version)),
        ("Version", assembly),
    ])
}
