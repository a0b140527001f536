//! The disassembler: a module as ILAsm (ECMA-335 partition II) that an assembler turns back into the same program,
//! and its headers and tables as comments.

/// Appends formatted text to a `String`, which cannot fail.
macro_rules! put {
    ($text:expr, $($format:tt)*) => {{
        _ = std::fmt::Write::write_fmt(&mut $text, format_args!($($format)*));
    }};
}

/// Appends one indented line to a [`Printer`].
macro_rules! line {
    ($printer:expr, $($format:tt)*) => {{
        $printer.write_line(format_args!($($format)*))
    }};
}

mod annotations;
mod body;
mod class;
mod dump;
mod keywords;
mod literals;
mod manifest;
mod marshal;
mod method;
mod references;
mod security;

use std::{fmt, io};

use clr_lite_metadata::*;
use references::References;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Malformed(#[from] Malformed),
    #[error(transparent)]
    Output(#[from] io::Error),
    #[error("it has no method named '{0}'")]
    NoSuchMethod(String),
}

/// One instruction of a method's machine code.
#[derive(Debug, Clone)]
pub struct MachineInstruction {
    /// The IL instruction that it came from; `None` for the prologue and for code that belongs to none.
    pub il_offset: Option<u32>,
    pub text: String,
}

/// Compiles a method, or says why it cannot be.
pub type MachineCode<'a> = &'a dyn Fn(MethodDefId) -> Result<Vec<MachineInstruction>, String>;

/// What to print.
#[derive(Default, Clone, Copy)]
pub struct Options<'a> {
    pub headers: bool,
    pub tables: bool,
    pub contents: Contents<'a>,
    /// Puts machine code, as comments, beside the IL.
    pub machine_code: Option<MachineCode<'a>>,
}

#[derive(Default, Clone, Copy)]
pub enum Contents<'a> {
    #[default]
    Everything,
    Manifest,
    /// The methods of this name: `Method`, or `Namespace.Type::Method`.
    Methods(&'a str),
    Nothing,
}

pub fn disassemble(image: &Image, options: Options<'_>, output: &mut dyn io::Write) -> Result<(), Error> {
    let references = &References::new(image);
    let mut printer = Printer { image, references, options, output, text: String::new(), depth: 0 };
    if options.headers {
        printer.headers();
    }
    if options.tables {
        printer.tables()?;
    }
    match options.contents {
        Contents::Everything => {
            printer.manifest()?;
            printer.classes()?;
        }
        Contents::Manifest => printer.manifest()?,
        Contents::Methods(name) => printer.methods_named(name)?,
        Contents::Nothing => {}
    }
    printer.flush()
}

struct Printer<'a> {
    image: &'a Image,
    references: &'a References<'a>,
    options: Options<'a>,
    output: &'a mut dyn io::Write,
    /// Lines that have not been written yet.
    text: String,
    depth: usize,
}

impl Printer<'_> {
    fn write_line(&mut self, line: fmt::Arguments<'_>) {
        self.text.extend(std::iter::repeat_n("  ", self.depth));
        put!(self.text, "{line}\n");
    }

    fn blank_line(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("{\n") && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    /// Prints `contents` between braces.
    fn block(&mut self, contents: impl FnOnce(&mut Self) -> Result<(), Error>) -> Result<(), Error> {
        line!(self, "{{");
        self.depth += 1;
        contents(self)?;
        self.depth -= 1;
        self.flush_if_large()?;
        line!(self, "}}");
        Ok(())
    }

    /// A line must follow, since `blank_line` looks at the last one.
    fn flush_if_large(&mut self) -> Result<(), Error> {
        if self.text.len() > 1 << 16 { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> Result<(), Error> {
        self.output.write_all(self.text.as_bytes())?;
        self.text.clear();
        Ok(())
    }
}
