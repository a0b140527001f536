//! The codes by which options and pragmas name diagnostics.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Code {
    /// The number in `CS0103`.
    Cs(u16),
    /// One that a library chooses for the uses of its obsolete or experimental parts, such as `SYSLIB0011`.
    Custom(CustomCode),
}

/// Letter case does not count, since the keys of an `.editorconfig` file have none.
#[derive(Clone, Debug, Eq)]
pub struct CustomCode(Arc<str>);

impl Code {
    /// Reads a code as `/nowarn` and `#pragma warning` spell it: `CS0168`, `0168`, `168` or any other word.
    pub fn parse(text: &str) -> Option<Code> {
        let digits = text.strip_prefix("CS").or_else(|| text.strip_prefix("cs")).unwrap_or(text);
        let is_word = !text.is_empty() && !text.contains(char::is_whitespace);
        digits.parse().ok().map(Code::Cs).or_else(|| is_word.then(|| Code::Custom(CustomCode(text.into()))))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Code::Cs(number) => write!(formatter, "CS{number:04}"),
            Code::Custom(CustomCode(text)) => formatter.write_str(text),
        }
    }
}

impl PartialEq for CustomCode {
    fn eq(&self, other: &Self) -> bool {
        self.0.eq_ignore_ascii_case(&other.0)
    }
}

impl Hash for CustomCode {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.to_ascii_uppercase().hash(state);
    }
}
