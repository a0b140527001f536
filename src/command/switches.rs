//! The command line that `csc` users know: `/name:value` or `-name:value` in any letter case, and `+` or `-` after
//! a switch. Each switch is respelled as `--name=value`, so that clap does the rest.

use std::any::TypeId;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, Parser};

use super::help;
use super::words::{WordError, Words, split_outside_quotes, unquoted};

#[derive(Debug, thiserror::Error)]
pub(super) enum SwitchError {
    #[error("there is no option '{0}'; /help lists them")]
    Unknown(String),
    #[error("the option '/{0}' needs a value, after a colon")]
    MissingValue(String),
    #[error("'{value}' is not valid for '/{name}': {cause}")]
    InvalidValue { name: String, value: String, cause: String },
    #[error(transparent)]
    Word(#[from] WordError),
}

pub(super) enum Request<T> {
    Run {
        arguments: T,
        response_files: Vec<PathBuf>,
    },
    /// The text of `/help` or `/version`.
    Print(String),
}

/// What may follow a switch's name.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// `+`, `-` or nothing.
    Toggle,
    /// Those, or a colon and a value. The switch says so by a `value_name` such as `[+|-|:KIND]`.
    OptionalValue,
    Value,
}

impl Form {
    pub fn of(switch: &Arg) -> Self {
        match switch.get_value_names() {
            _ if is_of::<bool>(switch) => Self::Toggle,
            Some([name]) if name.starts_with("[+") => Self::OptionalValue,
            _ => Self::Value,
        }
    }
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
    let Words { words, response_files, .. } = Words::of(arguments)?;
    let command = T::command().no_binary_name(true).args_override_self(true).disable_version_flag(true);
    let (mut switches, mut files) = (Vec::new(), vec!["--".to_owned()]);
    for word in words {
        match respell(&command, &word)? {
            Word::File => files.push(unquoted(&word)),
            Word::Switch(switch) => switches.push(switch),
            Word::Help => return Ok(Request::Print(help::of_switches(&command))),
            Word::Version => return Ok(Request::Print(command.render_version())),
        }
    }
    let matches = command.try_get_matches_from(switches.into_iter().chain(files)).map_err(invalid_value)?;
    Ok(Request::Run { arguments: T::from_arg_matches(&matches).map_err(invalid_value)?, response_files })
}

enum Word {
    File,
    Switch(String),
    Help,
    Version,
}

fn respell(command: &Command, word: &str) -> Result<Word, SwitchError> {
    let bare = word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(word);
    let Some(text) = bare.strip_prefix("--").or_else(|| bare.strip_prefix(['/', '-'])) else { return Ok(Word::File) };
    let (head, value) = text.split_once([':', '=']).map_or((text, None), |(head, value)| (head, Some(value)));
    let (name, sign) = head.split_at(head.strip_suffix(['+', '-']).unwrap_or(head).len());
    let name = name.to_ascii_lowercase();
    match (name.as_str(), value) {
        ("help" | "h" | "?", None) => return Ok(Word::Help),
        ("version", None) => return Ok(Word::Version),
        _ => {}
    }
    let Some(switch) = command.get_arguments().find(|switch| spellings(switch).any(|spelling| spelling == name)) else {
        let is_absolute_path = bare.starts_with('/') && (head.contains(['/', '.']) || Path::new(bare).exists());
        return if is_absolute_path { Ok(Word::File) } else { Err(SwitchError::Unknown(word.to_owned())) };
    };
    let value = value_for_clap(switch, sign, value).ok_or(SwitchError::MissingValue(name))?;
    Ok(Word::Switch(format!("--{}={value}", switch.get_long().unwrap_or_default())))
}

/// `None` if a value is needed and missing. A list keeps its quotes, which say where it splits.
fn value_for_clap(switch: &Arg, sign: &str, value: Option<&str>) -> Option<String> {
    match (sign, value) {
        (_, None) if Form::of(switch) == Form::Value => None,
        ("", None) => Some("+".to_owned()),
        (sign, None) => Some(sign.to_owned()),
        ("", Some("")) => None,
        ("", Some(list)) if is_of::<List>(switch) => Some(list.to_owned()),
        ("", Some(value)) => Some(unquoted(value)),
        (sign, Some(value)) => Some(format!("{sign}:{}", unquoted(value))),
    }
}

pub(super) fn spellings(switch: &Arg) -> impl Iterator<Item = &str> {
    switch.get_long().into_iter().chain(switch.get_all_aliases().unwrap_or_default())
}

pub(super) fn shown_switches(command: &Command) -> impl Iterator<Item = &Arg> {
    command.get_arguments().filter(|argument| !argument.is_positional() && !argument.is_hide_set())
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
            Request::Run { arguments, .. } => Ok(arguments),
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
