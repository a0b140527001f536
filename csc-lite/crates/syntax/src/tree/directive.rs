//! What preprocessing directives leave behind for later stages.

use clr_lite_diagnostics::{Code, Span};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::LanguageVersion;

#[derive(Debug, Default)]
pub struct Directives {
    /// The symbols defined in this file, after its `#define` and `#undef` lines. `[Conditional]` asks for them.
    pub defined: FxHashSet<String>,
    pub language_version: LanguageVersion,
    /// The pragmas for each code, and under `None` those for all codes, in the order of their offsets.
    pub(crate) warning_pragmas: FxHashMap<Option<Code>, Vec<WarningPragma>>,
    pub(crate) nullable: Vec<NullableDirective>,
    /// A generated file starts with nullability off, whatever the compilation's setting.
    pub is_generated: bool,
    /// The text after each `#:`, as in `#:package Name@1.0`.
    pub tool_lines: Vec<Span>,
    /// Each `///` line and each `/** */`, with the start of the token that follows it.
    pub documentation_comments: Vec<(Span, u32)>,
}

/// `#pragma warning disable` or `restore`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WarningPragma {
    pub offset: u32,
    pub disables: bool,
}

/// What is in force after a `#nullable` directive.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct NullableDirective {
    pub offset: u32,
    pub annotations: NullableSetting,
    pub warnings: NullableSetting,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum NullableSetting {
    /// No directive has spoken of it yet.
    #[default]
    Initial,
    Enabled,
    Disabled,
    Restored,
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
        let last = earlier.last().copied().unwrap_or_default();
        let is_on = |setting, default: bool| match setting {
            NullableSetting::Initial => default && !self.is_generated,
            NullableSetting::Enabled => true,
            NullableSetting::Disabled => false,
            NullableSetting::Restored => default,
        };
        NullableContext {
            annotations: is_on(last.annotations, default.annotations),
            warnings: is_on(last.warnings, default.warnings),
        }
    }

    /// Whether a `#nullable` directive turns warnings on anywhere in the file.
    pub fn enables_nullable_warnings(&self) -> bool {
        self.nullable.iter().any(|directive| directive.warnings == NullableSetting::Enabled)
    }

    /// Whether a `#pragma warning` silences this warning at this offset.
    pub fn suppresses(&self, code: &Code, offset: u32) -> bool {
        let last_for = |code| {
            let pragmas = self.warning_pragmas.get(&code)?;
            pragmas[..pragmas.partition_point(|pragma| pragma.offset <= offset)].last()
        };
        let candidates = [Some(code.clone()), None].into_iter().filter_map(last_for);
        candidates.max_by_key(|pragma| pragma.offset).is_some_and(|pragma| pragma.disables)
    }
}
