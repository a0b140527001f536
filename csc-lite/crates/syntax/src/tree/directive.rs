//! What preprocessing directives leave behind for later stages.

use clr_lite_diagnostics::{Code, Span};

use crate::LanguageVersion;

#[derive(Debug, Default)]
pub struct Directives {
    /// The symbols defined in this file, after its `#define` and `#undef` lines. `[Conditional]` asks for them.
    pub defined: Vec<String>,
    pub language_version: LanguageVersion,
    pub warning_pragmas: Vec<WarningPragma>,
    pub nullable: Vec<NullableDirective>,
    /// A generated file starts with nullability off, whatever the compilation's setting.
    pub is_generated: bool,
    /// The text after each `#:`, as in `#:package Name@1.0`.
    pub tool_lines: Vec<Span>,
    /// Each `///` line and each `/** */`, with the start of the token that follows it.
    pub documentation_comments: Vec<(Span, u32)>,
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

/// Whether `?` on reference types has meaning, and whether nullable warnings are given (ECMA-334 §8.9.4).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NullableContext {
    pub annotations: bool,
    pub warnings: bool,
}

impl Directives {
    /// The context at an offset, in a compilation whose own setting is `default`.
    pub fn nullable_context(&self, offset: u32, default: NullableContext) -> NullableContext {
        let earlier = &self.nullable[..self.nullable.partition_point(|directive| directive.offset <= offset)];
        let setting = |is_set: fn(&&NullableDirective) -> bool, default: bool| match earlier.iter().rfind(is_set) {
            Some(directive) => directive.enable.unwrap_or(default),
            None => default && !self.is_generated,
        };
        NullableContext {
            annotations: setting(|it| it.annotations, default.annotations),
            warnings: setting(|it| it.warnings, default.warnings),
        }
    }

    /// Whether a `#pragma warning` silences this warning at this offset.
    pub fn suppresses(&self, code: Code, offset: u32) -> bool {
        let earlier = &self.warning_pragmas[..self.warning_pragmas.partition_point(|pragma| pragma.offset <= offset)];
        earlier.iter().rfind(|pragma| pragma.code.is_none_or(|it| it == code)).is_some_and(|pragma| pragma.disable)
    }
}
