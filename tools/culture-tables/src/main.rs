//! Writes std-lib's tables of cultures and of time zone names, from the Unicode CLDR as ICU4X holds it:
//!
//! ```sh
//! cargo run -p clr-lite-culture-tables -- std-lib/System
//! ```
//!
//! The tables are checked in, so that the product neither builds nor carries the data of every language.

mod dates;
mod numbers;
mod zones;

use std::fmt::Write;
use std::path::PathBuf;

use icu_locale::names::{LanguageIdentifierDisplayName, RegionDisplayName};
use icu_locale::{Locale, locale};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const CREDIT: &str =
    "// Written by tools/culture-tables from the Unicode CLDR, copyright Unicode, Inc., under the Unicode License v3.";

fn main() -> Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name the folder std-lib/System")?);
    std::fs::write(folder.join("Globalization/CultureTable.cs"), culture_table()?)?;
    Ok(std::fs::write(folder.join("TimeZoneTable.cs"), zones::table()?)?)
}

fn culture_table() -> Result<String> {
    let rows = include_str!("../cultures.tsv").lines().filter(|line| !line.starts_with('#'));
    let (mut names, mut arms) = (Vec::new(), String::new());
    for row in rows {
        let fields: Vec<_> = row.split('\t').collect();
        let lines: Vec<_> = describe(&fields)?.iter().map(|line| escape(&line.join("|"))).collect();
        writeln!(arms, "        \"{}\" =>\n            \"{}\",", fields[0], lines.join("\\n\"\n            + \""))?;
        names.push(fields[0]);
    }
    let names: Vec<_> = names.chunks(16).map(|names| names.join(" ")).collect();
    let names = names.join(" \"\n        + \"");
    Ok(format!(
        r#"{CREDIT}

namespace System.Globalization;

/// <summary>The built-in cultures, each as the lines of fields that <see cref="CultureData"/> reads.</summary>
internal static class CultureTable
{{
    public const string Names =
        "{names}";

    public static string Find(string name) => name switch
    {{
{arms}        _ => null,
    }};
}}
"#
    ))
}

fn describe(row: &[&str]) -> Result<Vec<Vec<String>>> {
    let &[name, .., currency, _, _, _] = row else { return Err("a culture has too few fields".into()) };
    let culture: Locale = name.parse()?;
    let mut lines = vec![row[1..].iter().map(|&field| field.to_owned()).collect()];
    for reader in [&locale!("en"), &culture] {
        let language = LanguageIdentifierDisplayName::try_new_light(
            reader.into(),
            culture.id.language.into(),
            Default::default(),
        )?;
        let region = RegionDisplayName::try_new_light(reader.into(), culture.id.region.ok_or("there is no region")?)?;
        lines.push(vec![language.as_borrowed().to_string(), region.to_string()]);
    }
    lines.push(numbers::describe(&culture, currency)?);
    lines.extend(dates::describe(&culture)?);
    Ok(lines)
}

/// Spaces that only look like the usual one are spelled out.
fn escape(text: &str) -> String {
    let spell = |c: char| if c.is_whitespace() && c != ' ' { format!("\\u{:04X}", c as u32) } else { c.to_string() };
    text.chars().map(spell).collect()
}
