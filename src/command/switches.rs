//! The command line that `csc` users know: `/name:value` or `-name:value` in any letter case, `+` or `-` after a
//! switch, and `@file`. Each switch is respelled as `--name=value`, so that clap does the rest.

use std::any::TypeId;
use std::ffi::OsString;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{fs, io};

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, Parser, ValueEnum};

use super::completions::{self, Shell};

#[derive(Debug, thiserror::Error)]
pub(super) enum SwitchError {
    #[error("there is no option '{0}'; /help lists them")]
    Unknown(String),
    #[error("the option '/{0}' needs a value, after a colon")]
    MissingValue(String),
    #[error("'{value}' is not valid for '/{name}': {cause}")]
    InvalidValue { name: String, value: String, cause: String },
    #[error("the argument '{}' is not UTF-8", .0.display())]
    NotText(OsString),
    #[error("cannot read the response file '{}': {source}", path.display())]
    UnreadableResponseFile { path: PathBuf, source: io::Error },
    #[error("the response file '{}' includes itself", .0.display())]
    CircularResponseFile(PathBuf),
}

pub(super) enum Request<T> {
    Run(T),
    /// The text of `/help`, `/version` or `/completions`.
    Print(String),
}

/// Values separated by commas or semicolons, any of which may be in double quotes.
#[derive(Debug, Clone)]
pub(super) struct List(pub Vec<String>);

impl FromStr for List {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Self(split_outside_quotes(text, |it| matches!(it, ',' | ';')).map(unquoted).collect()))
    }
}

pub(super) fn flatten(lists: &[List]) -> impl Iterator<Item = &str> {
    lists.iter().flat_map(|list| &list.0).map(String::as_str)
}

/// The value of a switch that is on alone or with `+`, and off with `-`.
pub(super) fn toggle(text: &str) -> Result<bool, String> {
    match text {
        "+" => Ok(true),
        "-" => Ok(false),
        _ => Err("it takes only + or -".to_owned()),
    }
}

pub(super) fn parse<T: Parser>(arguments: impl IntoIterator<Item = OsString>) -> Result<Request<T>, SwitchError> {
    let mut words = Vec::new();
    for argument in arguments {
        expand(argument.into_string().map_err(SwitchError::NotText)?, &mut Vec::new(), &mut words)?;
    }
    let command = T::command().no_binary_name(true).args_override_self(true).disable_version_flag(true);
    let (mut switches, mut files) = (Vec::new(), vec!["--".to_owned()]);
    for word in words {
        match respell(&command, &word)? {
            Word::File => files.push(unquoted(&word)),
            Word::Switch(switch) => switches.push(switch),
            Word::Help => return Ok(Request::Print(help(&command))),
            Word::Completions(shell) => return Ok(Request::Print(completions(&command, shell))),
            Word::Version => return Ok(Request::Print(command.render_version())),
        }
    }
    let matches = command.try_get_matches_from(switches.into_iter().chain(files));
    matches.and_then(|matches| T::from_arg_matches(&matches)).map(Request::Run).map_err(invalid_value)
}

/// Adds a word or, for `@file`, the words of that file. `open` holds the response files that are being read.
fn expand(word: String, open: &mut Vec<PathBuf>, words: &mut Vec<String>) -> Result<(), SwitchError> {
    let Some(path) = word.strip_prefix('@').map(|path| PathBuf::from(unquoted(path))) else {
        words.push(word);
        return Ok(());
    };
    if open.contains(&path) {
        return Err(SwitchError::CircularResponseFile(path));
    }
    let bytes = fs::read(&path).map_err(|source| SwitchError::UnreadableResponseFile { path: path.clone(), source })?;
    open.push(path);
    for line in encoding_rs::UTF_8.decode(&bytes).0.split(['\n', '\r']) {
        for word in split_outside_quotes(line, char::is_whitespace).take_while(|word| !word.starts_with('#')) {
            expand(word.to_owned(), open, words)?;
        }
    }
    open.pop();
    Ok(())
}

fn split_outside_quotes(text: &str, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let pieces = text.split(move |character| {
        is_quoted ^= character == '"';
        !is_quoted && is_separator(character)
    });
    pieces.filter(|piece| !piece.is_empty())
}

fn unquoted(text: &str) -> String {
    text.replace('"', "")
}

enum Word {
    File,
    Switch(String),
    Help,
    Completions(Shell),
    Version,
}

fn respell(command: &Command, word: &str) -> Result<Word, SwitchError> {
    let bare = word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(word);
    let Some(switch) = bare.strip_prefix("--").or_else(|| bare.strip_prefix(['/', '-'])) else { return Ok(Word::File) };
    let (head, value) = switch.split_once([':', '=']).map_or((switch, None), |(head, value)| (head, Some(value)));
    let (name, sign) = head.split_at(head.strip_suffix(['+', '-']).unwrap_or(head).len());
    let name = name.to_ascii_lowercase();
    let argument = command.get_arguments().find(|argument| spellings(argument).any(|spelling| spelling == name));
    let argument = match (name.as_str(), value, argument) {
        ("help" | "h" | "?", None, _) => return Ok(Word::Help),
        ("version", None, _) => return Ok(Word::Version),
        ("completions", shell, _) => {
            let value = shell.unwrap_or_default().to_owned();
            let shell = Shell::from_str(&value, true).map(Word::Completions);
            return shell.map_err(|_| SwitchError::InvalidValue {
                name,
                value,
                cause: "it is bash, fish or zsh".to_owned(),
            });
        }
        (_, _, Some(argument)) => argument,
        _ if bare.starts_with('/') && (head.contains(['/', '.']) || Path::new(bare).exists()) => return Ok(Word::File),
        _ => return Err(SwitchError::Unknown(word.to_owned())),
    };
    let value = match value {
        Some(value) if !sign.is_empty() => format!("{sign}:{value}"),
        Some(value) if is_of::<List>(argument) && !value.is_empty() => value.to_owned(),
        Some(value) if !value.is_empty() => unquoted(value),
        None if is_toggle(argument) => if sign.is_empty() { "+" } else { sign }.to_owned(),
        _ => return Err(SwitchError::MissingValue(name)),
    };
    Ok(Word::Switch(format!("--{}={value}", argument.get_long().unwrap_or_default())))
}

fn spellings(argument: &Arg) -> impl Iterator<Item = &str> {
    argument.get_long().into_iter().chain(argument.get_all_aliases().unwrap_or_default())
}

fn is_toggle(argument: &Arg) -> bool {
    argument.get_value_names().is_none_or(|names| names[0].contains('+') || is_of::<bool>(argument))
}

fn shown_switches(command: &Command) -> impl Iterator<Item = &Arg> {
    command.get_arguments().filter(|it| !it.is_positional() && !it.is_hide_set())
}

fn completions(command: &Command, shell: Shell) -> String {
    let word = |switch: &Arg| {
        format!("-{}{}", switch.get_long().unwrap_or_default(), if is_toggle(switch) { "" } else { ":" })
    };
    completions::of_switches(shell, command.get_name(), &shown_switches(command).map(word).collect::<Vec<_>>())
}

fn is_of<T: 'static>(argument: &Arg) -> bool {
    argument.get_value_parser().type_id() == TypeId::of::<T>()
}

fn invalid_value(error: clap::Error) -> SwitchError {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let name = context(ContextKind::InvalidArg).trim_start_matches('-').split([' ', '=']).take(1).collect();
    let cause = match (error.kind(), std::error::Error::source(&error)) {
        (ErrorKind::InvalidValue, _) => format!("it is one of {}", context(ContextKind::ValidValue)),
        (_, Some(source)) => source.to_string(),
        (kind, None) => kind.to_string(),
    };
    SwitchError::InvalidValue { name, value: context(ContextKind::InvalidValue), cause }
}

fn help(command: &Command) -> String {
    let about = command.get_about().map(ToString::to_string).unwrap_or_default();
    let operands = command.get_positionals().flat_map(|operand| operand.get_value_names().unwrap_or_default());
    let operands: String = operands.map(|name| format!(" {name}...")).collect();
    let mut text = format!("{about}\n\nUsage: {} [OPTIONS]{operands} [@RESPONSE_FILE]\n\n", command.get_name());
    for argument in shown_switches(command) {
        let mut usage = spellings(argument).map(|name| format!("/{name}")).collect::<Vec<_>>().join(", ");
        match argument.get_value_names().filter(|_| !is_of::<bool>(argument)).map(|names| names[0].as_str()) {
            Some(value) if value.contains('+') => usage += value,
            Some(value) => usage = format!("{usage}:{value}"),
            None => usage += "[+|-]",
        }
        let help = argument.get_help().map(ToString::to_string).unwrap_or_default();
        let gap = if usage.len() > 34 { format!("\n{:36}", "") } else { String::new() };
        _ = writeln!(text, "  {usage:<34}{gap} {help}");
    }
    text + "\nOptions start with '/' or '-', in any letter case. /completions:bash, fish or zsh prints a script for that shell.\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Parser, Debug)]
    struct Sample {
        files: Vec<String>,
        #[arg(long, alias = "r", value_name = "FILES")]
        reference: Vec<List>,
        #[arg(long, value_parser = toggle)]
        optimize: Option<bool>,
        #[arg(long, value_name = "FILE")]
        out: Option<String>,
    }

    fn sample(words: &[&str]) -> Result<Sample, String> {
        match parse(words.iter().map(OsString::from)).map_err(|error| error.to_string())? {
            Request::Run(sample) => Ok(sample),
            Request::Print(text) => Err(text),
        }
    }

    #[test]
    fn either_prefix_any_case_and_the_last_value_win() {
        let sample = sample(&["/Optimize", "-OPTIMIZE-", "/out:/a/b.exe", "/a/b.cs", "-R:x;\"y,z\"", "c.cs"]).unwrap();
        assert_eq!((sample.optimize, sample.out.as_deref()), (Some(false), Some("/a/b.exe")));
        assert_eq!(sample.files, ["/a/b.cs", "c.cs"]);
        assert_eq!(flatten(&sample.reference).collect::<Vec<_>>(), ["x", "y,z"]);
    }

    #[test]
    fn mistakes_name_the_option() {
        assert_eq!(sample(&["/nope"]).unwrap_err(), "there is no option '/nope'; /help lists them");
        assert_eq!(sample(&["/out"]).unwrap_err(), "the option '/out' needs a value, after a colon");
        assert_eq!(sample(&["/optimize:3"]).unwrap_err(), "'3' is not valid for '/optimize': it takes only + or -");
    }
}
