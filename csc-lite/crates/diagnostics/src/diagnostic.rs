//! One error or warning, and the macro that declares a crate's table of them.

use std::fmt;

use crate::Span;

/// The number in `CS0103`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(pub u16);

impl Code {
    /// Reads a code as `/nowarn` and `#pragma warning` spell it: `CS0168`, `0168` or `168`.
    pub fn parse(text: &str) -> Option<Code> {
        let digits = text.strip_prefix("CS").or_else(|| text.strip_prefix("cs")).unwrap_or(text);
        digits.parse().ok().map(Code)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CS{:04}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Severity {
    Error,
    /// Shown when `/warn:` is at least `level`.
    Warning {
        level: u8,
    },
}

/// Another place that is involved, such as the earlier of two clashing declarations.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Label {
    pub span: Span,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use = "a diagnostic does nothing until it is reported"]
pub struct Diagnostic {
    pub code: Code,
    pub severity: Severity,
    /// Absent for what concerns the whole compilation, such as a missing entry point.
    pub span: Option<Span>,
    pub message: String,
    pub labels: Vec<Label>,
    pub notes: Vec<String>,
}

impl Diagnostic {
    pub fn new(code: Code, severity: Severity, span: Option<Span>, message: String) -> Diagnostic {
        Diagnostic { code, severity, span, message, labels: Vec::new(), notes: Vec::new() }
    }

    pub fn with_label(mut self, span: Span, message: impl Into<String>) -> Diagnostic {
        self.labels.push(Label { span, message: message.into() });
        self
    }

    pub fn with_note(mut self, note: impl Into<String>) -> Diagnostic {
        self.notes.push(note.into());
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// Declares a table of diagnostics. Each row becomes a function from a span (or `None`) and its `Display` arguments
/// to a [`Diagnostic`]. Codes are written without leading zeros; a warning gives its level.
///
/// ```text
/// diagnostics! {
///     error 103 name_not_found(name) = "nothing named '{name}' is in scope";
///     warning(3) 168 unused_variable(name) = "the variable '{name}' is never used";
/// }
/// ```
#[macro_export]
macro_rules! diagnostics {
    (@severity error) => { $crate::Severity::Error };
    (@severity warning $level:literal) => { $crate::Severity::Warning { level: $level } };
    ($(
        $(#[$attribute:meta])*
        $severity:ident $(($level:literal))? $code:literal $name:ident($($argument:ident),*) = $message:literal;
    )*) => {$(
        $(#[$attribute])*
        #[doc = $message]
        #[cold]
        pub fn $name(
            at: impl Into<Option<$crate::Span>> $(, $argument: impl ::std::fmt::Display)*
        ) -> $crate::Diagnostic {
            let severity = $crate::diagnostics!(@severity $severity $($level)?);
            let message = ::std::fmt::format(format_args!($message $(, $argument = $argument)*));
            $crate::Diagnostic::new($crate::Code($code), severity, at.into(), message)
        }
    )*};
}
