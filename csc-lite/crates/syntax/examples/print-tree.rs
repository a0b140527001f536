//! Prints the syntax errors of C# files, and their trees unless the first argument is `--quiet`.

use clr_lite_diagnostics::{CodePage, SourceMap, Style, render};
use clr_lite_syntax::{Interner, ParseOptions, parse};

fn main() -> std::io::Result<()> {
    let mut arguments = std::env::args().skip(1).peekable();
    let is_quiet = arguments.next_if_eq("--quiet").is_some();
    let (mut sources, names) = (SourceMap::default(), Interner::default());
    for path in arguments {
        let file = sources.add_bytes(&path, &std::fs::read(&path)?, CodePage::default());
        let (tree, diagnostics) = parse(&sources[file], &names, &ParseOptions::default());
        print!("{}", render(&sources, &diagnostics, Style::Line));
        if !is_quiet {
            print!("{}", tree.print(&names));
        }
    }
    Ok(())
}
