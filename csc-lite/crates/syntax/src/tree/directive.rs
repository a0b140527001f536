//! What preprocessing directives leave behind for later stages.

use clr_lite_diagnostics::{Code, Span};

#[derive(Debug, Default)]
pub struct Directives {
    /// The symbols defined in this file, after its `#define` and `#undef` lines. `[Conditional]` asks for them.
    pub defined: Vec<String>,
    pub warning_pragmas: Vec<WarningPragma>,
    pub nullable: Vec<NullableDirective>,
    /// The text after each `#:`, as in `#:package Name@1.0`.
    pub tool_lines: Vec<Span>,
}

/// `#pragma warning disable` or `restore`, for one code or for all.
#[derive(Clone, Copy, Debug)]
pub struct WarningPragma {
    pub offset: u32,
    pub disable: bool,
    pub code: Option<Code>,
}

#[derive(Clone, Copy, Debug)]
pub struct NullableDirective {
    pub offset: u32,
    /// `None` restores the compilation's setting.
    pub enable: Option<bool>,
    pub annotations: bool,
    pub warnings: bool,
}

impl Directives {
    /// Whether a `#pragma warning` silences this warning at this offset.
    pub fn suppresses(&self, code: Code, offset: u32) -> bool {
        let earlier = &self.warning_pragmas[..self.warning_pragmas.partition_point(|pragma| pragma.offset <= offset)];
        earlier.iter().rfind(|pragma| pragma.code.is_none_or(|it| it == code)).is_some_and(|pragma| pragma.disable)
    }
}
