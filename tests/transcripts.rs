//! Runs the `console` blocks of the manual and of `tests/commands/*.md`, so that what they show stays true.
//!
//! A file's commands run in turn, each in a shell, in a fresh folder that holds a copy of `examples/`. A command
//! starts with `$ ` and goes on in lines that start with `> `. The lines after it are what it prints on both streams,
//! with `…` for any text within a line, and then `[exit N]` if it fails.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use libtest_mimic::{Arguments, Failed, Trial};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn main() {
    let patterns = ["README.md", "docs/*.md", "examples/*.md", "tests/commands/*.md"];
    let paths =
        patterns.iter().flat_map(|pattern| glob::glob(&format!("{}/{pattern}", glob::Pattern::escape(ROOT))).unwrap());
    let trials = paths.map(Result::unwrap).filter_map(|path| {
        let steps = parse(&fs::read_to_string(&path).unwrap());
        let name = path.strip_prefix(ROOT).unwrap().display().to_string();
        (!steps.is_empty()).then(|| Trial::test(name, move || check(&steps)))
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit()
}

struct Step {
    command: String,
    expected: Vec<String>,
}

fn parse(markdown: &str) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    let blocks = markdown.split("```console\n").skip(1);
    for line in blocks.flat_map(|block| block.lines().take_while(|line| *line != "```")) {
        match (line.strip_prefix("$ "), line.strip_prefix("> "), steps.last_mut()) {
            (Some(command), ..) => steps.push(Step { command: command.to_owned(), expected: Vec::new() }),
            (_, Some(more), Some(step)) if step.expected.is_empty() => step.command += &format!("\n{more}"),
            (.., Some(step)) => step.expected.push(line.to_owned()),
            (.., None) => panic!("a console block starts with '{line}', which is no command"),
        }
    }
    steps
}

fn check(steps: &[Step]) -> Result<(), Failed> {
    let folder = tempfile::tempdir()?;
    let commands = Path::new(env!("CARGO_BIN_EXE_clr")).parent().ok_or("the commands are in no folder")?;
    let search_path = format!("{}:{}", commands.display(), env::var("PATH")?);
    Command::new("cp").arg("-R").arg(Path::new(ROOT).join("examples")).arg(folder.path()).status()?;
    for Step { command, expected } in steps {
        let mut shell = Command::new("sh");
        shell.arg("-c").arg(format!("exec 2>&1\n{command}")).current_dir(&folder).env("PATH", &search_path);
        let ran =
            shell.env("CLR_LITE_HOME", folder.path().join("home")).env("TESTS", format!("{ROOT}/tests")).output()?;
        let mut printed: Vec<_> = String::from_utf8(ran.stdout)?.lines().map(str::to_owned).collect();
        printed.extend(ran.status.code().filter(|&code| code != 0).map(|code| format!("[exit {code}]")));
        let agrees =
            printed.len() == expected.len() && printed.iter().zip(expected).all(|(line, it)| matches(it, line));
        if !agrees || ran.status.code().is_none() {
            let (expected, printed) = (expected.join("\n"), printed.join("\n"));
            return Err(
                format!("$ {command}\n-- expected:\n{expected}\n-- printed ({}):\n{printed}", ran.status).into()
            );
        }
    }
    Ok(())
}

fn matches(pattern: &str, line: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('…') else { return pattern == line };
    let Some(line) = line.strip_prefix(start) else { return false };
    (0..=line.len()).filter_map(|skipped| line.get(skipped..)).any(|end| matches(rest, end))
}
