//! One error or warning, and the macro that declares a crate's table of them.

use crate::{Code, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Severity {
    Error,
    /// Shown when `/warn:` is at least `level`.
    Warning {
        level: u8,
    },
    /// An error that options and pragmas can silence or lower, as they can a warning.
    StrictWarning,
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
    (@severity strict_warning) => { $crate::Severity::StrictWarning };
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
            $crate::Diagnostic::new($crate::Code::Cs($code), severity, at.into(), message)
        }
    )*};
}
