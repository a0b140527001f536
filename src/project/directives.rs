//! The `#:` lines at the top of a single file, each of which stands for an element of a project.

use super::error::{Result, excerpt};
use super::msbuild::{self, Items, Properties, escape};

/// `#:KIND ARGUMENT`
struct Directive<'a> {
    kind: &'a str,
    argument: &'a str,
    line: u32,
}

/// They come before any code.
fn directives(text: &str) -> impl Iterator<Item = Directive<'_>> {
    let lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
    let mut is_in_comment = false;
    let code = lines.map(move |(number, line)| (number, after_comments(line, &mut is_in_comment)));
    code.take_while(|(_, code)| code.is_empty() || code.starts_with('#')).filter_map(|(line, code)| {
        let directive = code.strip_prefix("#:")?.trim();
        let (kind, argument) = directive.split_once(char::is_whitespace).unwrap_or((directive, ""));
        Some(Directive { kind, argument: argument.trim(), line })
    })
}

/// What is left of a line after the comments at its start. `is_in_comment` carries a `/*` on to the next line.
fn after_comments<'a>(mut line: &'a str, is_in_comment: &mut bool) -> &'a str {
    loop {
        if *is_in_comment {
            let Some((_, after)) = line.split_once("*/") else { return "" };
            (line, *is_in_comment) = (after, false);
        }
        line = line.trim_start();
        match line.strip_prefix("/*") {
            Some(inside) => (line, *is_in_comment) = (inside, true),
            None if line.starts_with("//") => return "",
            None => return line,
        }
    }
}

/// The number of each line that has one.
pub fn directive_lines(text: &str) -> impl Iterator<Item = u32> {
    directives(text).map(|directive| directive.line)
}

pub fn set_properties(text: &str, properties: &mut Properties) -> Result<()> {
    for Directive { kind, argument, line } in directives(text) {
        let place = properties.project.at_line(line);
        match (kind, argument.split_once('=')) {
            ("sdk", _) => msbuild::check_sdk(argument, &place)?,
            ("property", Some((name, value))) => properties.set(name.trim(), value.trim(), &place),
            ("property", None) => return Err(place.error("write '#:property NAME=VALUE'")),
            ("package" | "project", _) => {}
            _ => {
                let kind = excerpt(kind);
                return Err(place.error(format!("'#:{kind}' is not one of #:package, #:project, #:property and #:sdk")));
            }
        }
    }
    Ok(())
}

pub fn add_items(text: &str, properties: &Properties, items: &mut Items) -> Result<()> {
    for Directive { kind, argument, line } in directives(text) {
        let place = properties.project.at_line(line);
        match (kind, argument.split_once('@')) {
            ("package", Some((name, version))) => {
                let attributes = [("Include", &*escape(name.trim())), ("Version", version.trim())];
                items.add("PackageReference", &attributes, properties, &place)?;
            }
            ("package", None) => return Err(place.error("write '#:package NAME@VERSION'")),
            ("project", _) => items.add("ProjectReference", &[("Include", argument)], properties, &place)?,
            _ => {}
        }
    }
    Ok(())
}
