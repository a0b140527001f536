//! The `#:` lines at the top of a single file, each of which stands for an element of a project.

use std::path::Path;

use super::error::{Place, Result};
use super::msbuild::{self, Evaluation, Items, escape};

/// The kind, the argument and the place of each. They come before any code.
fn directives<'a>(path: &Path, text: &'a str) -> impl Iterator<Item = (&'a str, &'a str, Place)> {
    let mut is_in_comment = false;
    let outside_comments =
        (1..).zip(text.lines().flat_map(|line| line.split('\r')).map(str::trim)).filter(move |(_, line)| {
            let is_comment = is_in_comment || line.starts_with("/*");
            is_in_comment = is_comment && !line.contains("*/");
            !is_comment
        });
    let heading =
        outside_comments.take_while(|(_, line)| line.is_empty() || line.starts_with('#') || line.starts_with("//"));
    heading.filter_map(move |(number, line)| {
        let directive = line.strip_prefix("#:")?.trim_start();
        let (kind, argument) = directive.split_once(char::is_whitespace).unwrap_or((directive, ""));
        Some((kind, argument.trim(), Place { file: path.to_owned(), line: Some(number) }))
    })
}

pub fn has_directives(text: &str) -> bool {
    directives(Path::new(""), text).next().is_some()
}

pub fn set_properties(path: &Path, text: &str, evaluation: &mut Evaluation) -> Result<()> {
    for (kind, argument, place) in directives(path, text) {
        match kind {
            "sdk" => msbuild::check_sdk(argument, &place)?,
            "property" => {
                let (name, value) =
                    argument.split_once('=').ok_or_else(|| place.error("write '#:property NAME=VALUE'"))?;
                evaluation.properties.set(name.trim(), value.trim(), &place);
            }
            "package" | "project" => {}
            _ => {
                return Err(place.error(format!("'#:{kind}' is not one of #:package, #:project, #:property and #:sdk")));
            }
        }
    }
    Ok(())
}

pub fn add_items(path: &Path, text: &str, evaluation: &Evaluation, items: &mut Items) -> Result<()> {
    for (kind, argument, place) in directives(path, text) {
        let mut add = |kind, attributes: &[_]| items.add(kind, attributes, &evaluation.properties, &place);
        match (kind, argument.split_once('@')) {
            ("package", Some((name, version))) => {
                add("PackageReference", &[("Include", &*escape(name.trim())), ("Version", version.trim())])?
            }
            ("package", None) => return Err(place.error("write '#:package NAME@VERSION'")),
            ("project", _) => add("ProjectReference", &[("Include", argument)])?,
            _ => {}
        }
    }
    Ok(())
}
