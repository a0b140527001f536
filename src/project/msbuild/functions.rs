//! The property functions that ordinary projects use, such as `$(Name.Contains('x'))`.

use std::path::Path;

use super::properties::split_parenthesis;
use super::{Properties, escape, paths, unescape};
use crate::project::error::{Place, Result};
use crate::project::frameworks::Framework;

/// `text` is what stands inside `$(` and `)`.
pub fn call(text: &str, properties: &Properties, place: &Place) -> Result<String> {
    let unsupported = || place.unsupported(format!("the property function '$({text})'"));
    let (mut value, mut rest) = match text.split_once("]::") {
        Some((class, call)) => {
            let (name, arguments, rest) = parse_call(call, properties, place)?.ok_or_else(unsupported)?;
            (
                static_function(&format!("{}]::{name}", class.to_lowercase()), &arguments, place)
                    .ok_or_else(unsupported)?,
                rest,
            )
        }
        None => {
            let (name, rest) = text.split_at(text.find('.').ok_or_else(unsupported)?);
            (unescape(&properties.escaped(name, place)?), rest)
        }
    };
    while !rest.is_empty() {
        let call = rest.strip_prefix('.').ok_or_else(unsupported)?;
        let (name, arguments, after) = parse_call(call, properties, place)?.ok_or_else(unsupported)?;
        (value, rest) = (string_method(&value, &name, &arguments).ok_or_else(unsupported)?, after);
    }
    Ok(escape(&value))
}

/// The name in lower case, the arguments, and what follows them.
fn parse_call<'a>(
    text: &'a str,
    properties: &Properties,
    place: &Place,
) -> Result<Option<(String, Vec<String>, &'a str)>> {
    let Some((name, (inner, rest))) =
        text.split_once('(').and_then(|(name, after)| Some((name, split_parenthesis(after)?)))
    else {
        return Ok(None);
    };
    let (mut depth, mut is_quoted) = (0, false);
    let separates = |character| {
        match character {
            '(' => depth += 1,
            ')' => depth -= 1,
            '\'' | '"' | '`' if depth == 0 => is_quoted = !is_quoted,
            _ => {}
        }
        character == ',' && depth == 0 && !is_quoted
    };
    let argument = |text: &str| Ok(unescape(&properties.expand(text.trim().trim_matches(['\'', '"', '`']), place)?));
    let arguments = inner.split(separates).filter(|_| !inner.trim().is_empty()).map(argument).collect::<Result<_>>()?;
    Ok(Some((name.trim().to_lowercase(), arguments, rest)))
}

fn truth(value: bool) -> String {
    if value { "True" } else { "False" }.to_owned()
}

fn static_function(name: &str, arguments: &[String], place: &Place) -> Option<String> {
    let show = |path: &Path| path.to_string_lossy().into_owned();
    let above = |start: &str, file| paths::find_above(&paths::resolve(place.folder(), start), file);
    Some(match (name, arguments) {
        ("[msbuild]::getpathoffileabove", [file]) => above(".", file).as_deref().map(show).unwrap_or_default(),
        ("[msbuild]::getpathoffileabove", [file, start]) => above(start, file).as_deref().map(show).unwrap_or_default(),
        ("[msbuild]::getdirectorynameoffileabove", [start, file]) => {
            above(start, file).as_deref().and_then(Path::parent).map(show).unwrap_or_default()
        }
        ("[msbuild]::isosplatform", [platform]) => truth(platform.eq_ignore_ascii_case(std::env::consts::OS)),
        ("[msbuild]::istargetframeworkcompatible", [own, other]) => {
            truth(Framework::parse(own)?.can_use(Framework::parse(other)?))
        }
        ("[system.io.path]::combine", [first, rest @ ..]) => {
            show(&rest.iter().fold(first.into(), |path: std::path::PathBuf, part| path.join(part)))
        }
        _ => return None,
    })
}

fn string_method(text: &str, name: &str, arguments: &[String]) -> Option<String> {
    Some(match (name, arguments) {
        ("contains", [part]) => truth(text.contains(part)),
        ("startswith", [part]) => truth(text.starts_with(part)),
        ("endswith", [part]) => truth(text.ends_with(part)),
        ("replace", [old, new]) if !old.is_empty() && text.len() * new.len() < 1 << 20 => text.replace(old, new),
        ("tolower" | "tolowerinvariant", []) => text.to_lowercase(),
        ("toupper" | "toupperinvariant", []) => text.to_uppercase(),
        ("trim", []) => text.trim().to_owned(),
        _ => return None,
    })
}
