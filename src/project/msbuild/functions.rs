//! The property functions that ordinary projects use, such as `$(Name.Contains('x'))`.

use std::path::{Path, PathBuf};

use super::properties::MAX_LENGTH;
use super::text::{escape, split_parenthesis, unescape};
use super::{Properties, paths};
use crate::input::Place;
use crate::project::error::{Result, excerpt};
use crate::project::frameworks::Framework;
use crate::project::versions::Version;

const QUOTES: [char; 3] = ['\'', '"', '`'];
/// The steps of passing one byte of text through a function, which reads it, writes it and escapes it.
const FUNCTION_BYTE: usize = 4;

/// What a member is applied to.
enum Receiver {
    /// The name, in lower case, of a class with static members.
    Class(String),
    Text(String),
}

/// `Name` or `Name(arguments)`, as it is written.
struct Member<'a> {
    name: &'a str,
    arguments: &'a str,
}

/// `text` is what stands inside `$(` and `)`.
pub fn call(text: &str, properties: &Properties, place: &Place) -> Result<String> {
    let unsupported = || place.unsupported(format!("the property function '$({})'", excerpt(text)));
    let (mut receiver, mut rest) = match text.strip_prefix('[').and_then(|rest| rest.split_once("]::")) {
        Some((class, rest)) => (Receiver::Class(class.to_lowercase()), rest),
        None => {
            let (name, rest) = text.split_once('.').ok_or_else(unsupported)?;
            (Receiver::Text(unescape(&properties.escaped(name, place)?)), rest)
        }
    };
    loop {
        let (member, after) = split_member(rest).ok_or_else(unsupported)?;
        let expand = |argument| Ok(unescape(&properties.expand(argument, place)?));
        let arguments = split_arguments(member.arguments).map(expand).collect::<Result<Vec<_>>>()?;
        let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
        let name = member.name.trim().to_lowercase();
        let value = match &receiver {
            Receiver::Class(class) => static_function(class, &name, &arguments, place.folder(), properties),
            Receiver::Text(text) => {
                properties.budget.spend(FUNCTION_BYTE * text.len())?;
                string_method(text, &name, &arguments)
            }
        };
        let value = value.ok_or_else(unsupported)?;
        properties.budget.spend(FUNCTION_BYTE * value.len())?;
        if after.is_empty() {
            return Ok(escape(&value));
        }
        (receiver, rest) = (Receiver::Text(value), after.strip_prefix('.').ok_or_else(unsupported)?);
    }
}

/// The member at the start of a text, and what follows it.
fn split_member(text: &str) -> Option<(Member<'_>, &str)> {
    let (name, rest) = text.split_at(text.find(['(', '.']).unwrap_or(text.len()));
    let (arguments, rest) = rest.strip_prefix('(').map_or(Some(("", rest)), split_parenthesis)?;
    Some((Member { name, arguments }, rest))
}

/// Each argument, without its quotes.
fn split_arguments(text: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut is_quoted) = (0, false);
    let separates = move |character| {
        match character {
            '(' => depth += 1,
            ')' => depth -= 1,
            _ if depth == 0 && QUOTES.contains(&character) => is_quoted = !is_quoted,
            _ => {}
        }
        character == ',' && depth == 0 && !is_quoted
    };
    let has_arguments = !text.trim().is_empty();
    text.split(separates).filter(move |_| has_arguments).map(|argument| argument.trim().trim_matches(QUOTES))
}

/// `folder` is that of the file in which the call is written.
fn static_function(
    class: &str,
    name: &str,
    arguments: &[&str],
    folder: &Path,
    properties: &Properties,
) -> Option<String> {
    match (class, name, arguments) {
        ("msbuild", ..) => file_function(name, arguments, folder, properties.project.folder())
            .or_else(|| version_function(name, arguments)),
        ("system.io.path", ..) => path_method(name, arguments, properties.project.folder()),
        ("system.string", "copy" | "concat", _) => Some(arguments.concat()),
        ("system.string", "isnullorempty", [text]) => Some(truth(text.is_empty())),
        ("system.string", "isnullorwhitespace", [text]) => Some(truth(text.trim().is_empty())),
        _ => None,
    }
}

/// MSBuild's own functions of files and of the system.
fn file_function(name: &str, arguments: &[&str], folder: &Path, project_folder: &Path) -> Option<String> {
    let above = |start, file| paths::find_above(&paths::resolve(folder, start), file).unwrap_or_default();
    let with_slash = |path: &str| if path.is_empty() || path.ends_with(['/', '\\']) { "" } else { "/" };
    Some(match (name, arguments) {
        ("getpathoffileabove", [file]) => show(&above(".", file)),
        ("getpathoffileabove", [file, start]) => show(&above(start, file)),
        ("getdirectorynameoffileabove", [start, file]) => above(start, file).parent().map(show).unwrap_or_default(),
        ("normalizepath", [_, ..]) => full_path(project_folder, &combine(arguments)),
        ("normalizedirectory", [_, ..]) => full_path(project_folder, &(combine(arguments) + "/")),
        ("ensuretrailingslash", [path]) => format!("{path}{}", with_slash(path)),
        ("valueordefault", [value, default]) => if value.is_empty() { default } else { value }.to_string(),
        ("isosplatform", [platform]) => truth(platform.eq_ignore_ascii_case(std::env::consts::OS)),
        ("isosunixlike", []) => truth(true),
        _ => return None,
    })
}

/// MSBuild's own functions of versions and frameworks.
fn version_function(name: &str, arguments: &[&str]) -> Option<String> {
    let numbers = |version: &str| Some(Version::parse(version.trim_start_matches(['v', 'V']))?.numbers);
    Some(match (name, arguments) {
        ("versionequals", [left, right]) => truth(numbers(left)? == numbers(right)?),
        ("versionnotequals", [left, right]) => truth(numbers(left)? != numbers(right)?),
        ("versionlessthan", [left, right]) => truth(numbers(left)? < numbers(right)?),
        ("versionlessthanorequals", [left, right]) => truth(numbers(left)? <= numbers(right)?),
        ("versiongreaterthan", [left, right]) => truth(numbers(left)? > numbers(right)?),
        ("versiongreaterthanorequals", [left, right]) => truth(numbers(left)? >= numbers(right)?),
        // Before one of several frameworks has been chosen, there is none.
        ("istargetframeworkcompatible", ["", _]) => truth(false),
        ("istargetframeworkcompatible", [own, other]) => {
            truth(Framework::parse(own)?.can_use(Framework::parse(other)?))
        }
        ("gettargetframeworkidentifier", [framework]) => Framework::parse(framework)?.identifier().to_owned(),
        ("gettargetframeworkversion", [framework]) => Framework::parse(framework)?.version(),
        ("gettargetplatformidentifier", [framework]) => {
            let platform = framework.split_once('-').map_or("", |(_, platform)| platform);
            platform.trim_end_matches(|character: char| !character.is_alphabetic()).to_owned()
        }
        _ => return None,
    })
}

fn path_method(name: &str, arguments: &[&str], project_folder: &Path) -> Option<String> {
    let path = arguments.first()?.replace('\\', "/");
    let (directory, file) = path.rsplit_once('/').unwrap_or(("", &path));
    Some(match (name, arguments.len()) {
        ("combine", _) => combine(arguments),
        ("getfullpath", 1) => full_path(project_folder, &path),
        ("getdirectoryname", 1) => directory.to_owned(),
        ("getfilename", 1) => file.to_owned(),
        ("getfilenamewithoutextension", 1) => file.rsplit_once('.').map_or(file, |(stem, _)| stem).to_owned(),
        _ => return None,
    })
}

fn string_method(text: &str, name: &str, arguments: &[&str]) -> Option<String> {
    let units = || text.encode_utf16().collect::<Vec<_>>();
    Some(match (name, arguments) {
        ("length", []) => text.encode_utf16().count().to_string(),
        ("contains", [part]) => truth(text.contains(part)),
        ("startswith", [part]) => truth(text.starts_with(part)),
        ("endswith", [part]) => truth(text.ends_with(part)),
        ("equals", [other]) => truth(text == *other),
        ("replace", [old, new]) if !old.is_empty() && text.matches(old).count() * new.len() <= MAX_LENGTH => {
            text.replace(old, new)
        }
        ("substring", [start]) => String::from_utf16_lossy(units().get(start.parse::<usize>().ok()?..)?),
        ("substring", [start, length]) => {
            let (start, length): (usize, usize) = (start.parse().ok()?, length.parse().ok()?);
            String::from_utf16_lossy(units().get(start..)?.get(..length)?)
        }
        ("tolower" | "tolowerinvariant", []) => text.to_lowercase(),
        ("toupper" | "toupperinvariant", []) => text.to_uppercase(),
        ("trim", []) => text.trim().to_owned(),
        ("trimstart", [character]) => text.trim_start_matches(character.parse::<char>().ok()?).to_owned(),
        ("trimend", [character]) => text.trim_end_matches(character.parse::<char>().ok()?).to_owned(),
        _ => return None,
    })
}

fn truth(value: bool) -> String {
    if value { "True" } else { "False" }.to_owned()
}

fn show(path: &Path) -> String {
    path.display().to_string()
}

fn combine(parts: &[&str]) -> String {
    show(&parts.iter().collect::<PathBuf>())
}

/// A slash at the end is kept.
fn full_path(folder: &Path, path: &str) -> String {
    let resolved = paths::resolve(folder, path);
    show(&if path.ends_with(['/', '\\']) { resolved.join("") } else { resolved })
}
