//! The source that the SDK writes for a project: its global usings, and the attributes of its assembly.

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

pub fn usings(items: &Items) -> Result<String> {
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

pub fn assembly_attributes(properties: &Properties, items: &Items, framework: Framework) -> Result<String> {
    // The SDK writes an attribute once, however many of a project's files ask for it.
    let (mut source, mut written) = (String::new(), HashSet::new());
    let mut add = |attribute: &str, arguments: &[&str]| {
        let arguments: Vec<_> = arguments.iter().map(|text| literal(text)).collect();
        let line = format!("[assembly: {attribute}({})]\n", arguments.join(", "));
        if written.insert(line.clone()) {
            source += &line;
        }
    };
    if !properties.is("GenerateTargetFrameworkAttribute", "false")? {
        let moniker = format!("{},Version=v{}", framework.identifier(), framework.version());
        add("System.Runtime.Versioning.TargetFrameworkAttribute", &[&moniker]);
    }
    if properties.is("GenerateAssemblyInfo", "false")? {
        return Ok(source);
    }
    let mut values = versions(properties)?;
    for (attribute, property, substitute) in ATTRIBUTES {
        values.extend(properties.get(property)?.or(properties.get(substitute)?).map(|value| (attribute, value)));
    }
    for (attribute, value) in values {
        if !properties.is(&format!("GenerateAssembly{attribute}Attribute"), "false")? {
            add(&format!("System.Reflection.Assembly{attribute}Attribute"), &[&value]);
        }
    }
    for item in items.of("InternalsVisibleTo") {
        let key = item.get("Key").map(|key| format!(", PublicKey={key}")).unwrap_or_default();
        add("System.Runtime.CompilerServices.InternalsVisibleToAttribute", &[&format!("{}{key}", item.name)]);
    }
    for item in items.of("AssemblyMetadata") {
        add("System.Reflection.AssemblyMetadataAttribute", &[&item.name, item.get("Value").unwrap_or_default()]);
    }
    for item in items.of("AssemblyAttribute") {
        let arguments: Vec<_> = (1..).map_while(|number| item.get(&format!("_Parameter{number}"))).collect();
        if arguments.len() != item.metadata.len() {
            return Err(item.place.unsupported("an AssemblyAttribute with more than strings for arguments"));
        }
        add(name(&item.name, item)?, &arguments);
    }
    Ok(source)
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
