//! The source that the SDK writes for a project: its global usings, and the attributes of its assembly.

use std::collections::BTreeSet;

use super::error::Result;
use super::frameworks::Framework;
use super::msbuild::{Item, Items, Properties};
use super::versions::Version;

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
    let is_plain = |unit: u16| (0x20..0x7f).contains(&unit) && !b"\"\\".contains(&(unit as u8));
    let units = text
        .encode_utf16()
        .map(|unit| if is_plain(unit) { char::from(unit as u8).into() } else { format!("\\u{unit:04x}") });
    format!("\"{}\"", units.collect::<String>())
}

/// The name of a namespace or a type, which is written into the source as it is.
fn name<'a>(text: &'a str, item: &Item) -> Result<&'a str> {
    let is_name = text.chars().all(|it| it.is_alphanumeric() || "_.:<>,[]()?@ ".contains(it));
    if is_name { Ok(text) } else { Err(item.place.error(format!("'{text}' is not the name of a namespace or a type"))) }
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
    Ok(items.of("Using").iter().map(using).collect::<Result<BTreeSet<_>>>()?.into_iter().collect())
}

pub fn assembly_attributes(properties: &Properties, items: &Items, framework: Framework) -> Result<String> {
    let mut source = String::new();
    let mut add = |attribute: &str, arguments: &[&str]| {
        let arguments: Vec<_> = arguments.iter().map(|text| literal(text)).collect();
        source += &format!("[assembly: {attribute}({})]\n", arguments.join(", "));
    };
    if !properties.is("GenerateTargetFrameworkAttribute", "false")? {
        add("System.Runtime.Versioning.TargetFrameworkAttribute", &[&framework.moniker()]);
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
