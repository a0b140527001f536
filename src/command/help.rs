//! The text of `/help`, for a command whose switches are written `/name:value`, which clap cannot describe.

use std::fmt::Write;

use clap::{Arg, Command};

use super::switches::{Form, shown_switches, spellings};

/// The width of the column that says how each switch is written.
const USAGE_WIDTH: usize = 34;

pub(super) fn of_switches(command: &Command) -> String {
    let (name, about) = (command.get_name(), command.get_about().unwrap_or_default());
    let operands: String = command.get_positionals().map(value_name).collect();
    let mut text = format!("{about}\n\nUsage: {name} [OPTIONS] {operands} [@RESPONSE_FILE]\n\n");
    for switch in shown_switches(command) {
        let mut usage = usage(switch);
        if usage.len() > USAGE_WIDTH {
            _ = writeln!(text, "  {}", std::mem::take(&mut usage));
        }
        _ = writeln!(text, "  {usage:USAGE_WIDTH$} {}", switch.get_help().unwrap_or_default());
    }
    text + "\nOptions start with '/' or '-', in any letter case. A value follows a colon, with no space.\n"
}

fn usage(switch: &Arg) -> String {
    let names = spellings(switch).map(|name| format!("/{name}")).collect::<Vec<_>>().join(", ");
    match Form::of(switch) {
        Form::Toggle => names + "[+|-]",
        Form::OptionalValue => names + value_name(switch),
        Form::Value => names + ":" + value_name(switch),
    }
}

fn value_name(argument: &Arg) -> &str {
    argument.get_value_names().and_then(<[_]>::first).map_or("", |name| name.as_str())
}
