//! Scripts that let a shell complete the commands' options.

use clap::{Arg, Command, CommandFactory, ValueEnum};

use super::switches::{Form, shown_switches};

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Shell {
    Bash,
    Fish,
    Zsh,
}

/// For a command with subcommands and `--name` options. Anything else that it takes is a file.
pub(super) fn of_command(shell: Shell, mut command: Command) -> String {
    let (name, mut script) = (command.get_name().to_owned(), Vec::new());
    let generator = match shell {
        Shell::Bash => clap_complete::Shell::Bash,
        Shell::Fish => clap_complete::Shell::Fish,
        Shell::Zsh => clap_complete::Shell::Zsh,
    };
    clap_complete::generate(generator, &mut command, &name, &mut script);
    let script = String::from_utf8_lossy(&script);
    // clap offers no file in a subcommand's place, and only bash falls back on files by itself.
    let subcommands = format!("'{name} commands' commands \"$@\"\n");
    match shell {
        Shell::Bash => script.into_owned(),
        Shell::Fish => format!("{script}complete -c {name} --force-files\n"),
        Shell::Zsh => script.replace(&subcommands, &format!("{subcommands}    _files\n")),
    }
}

/// For a command whose switches are written `-name:value`, which clap cannot describe.
pub(super) fn of_switches<T: CommandFactory>(shell: Shell) -> String {
    let command = T::command();
    let word = |switch: &Arg| {
        let colon = if Form::of(switch) == Form::Value { ":" } else { "" };
        format!("-{}{colon}", switch.get_long().unwrap_or_default())
    };
    let words = shown_switches(&command).map(word).collect::<Vec<_>>().join(" ");
    let name = command.get_name();
    let function = format!("_{}", name.replace('-', "_"));
    match shell {
        Shell::Bash => format!(
            r#"{function}() {{
    [[ $2 == -* ]] && mapfile -t COMPREPLY < <(compgen -W '{words}' -- "$2")
    [[ ${{COMPREPLY[0]}} == *: ]] && compopt -o nospace
}}
complete -o default -F {function} {name}
"#
        ),
        Shell::Fish => format!("complete -c {name} -n 'string match -q -- \"-*\" (commandline -ct)' -a '{words}'\n"),
        Shell::Zsh => format!(
            "#compdef {name}
if compset -P '-*:' || [[ $PREFIX != -* ]]; then
    _files
else
    compadd -S '' -- {words}
fi
"
        ),
    }
}
