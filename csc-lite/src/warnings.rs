//! Which warnings are shown, and which of them count as errors.

use clr_lite_diagnostics::{Code, Diagnostic, Severity};

#[derive(Debug, Clone)]
pub struct Warnings {
    /// Warnings of a higher level are not shown.
    pub level: u32,
    pub silenced: Vec<Code>,
    pub are_errors: bool,
    /// Codes for which `are_errors` is otherwise. The last entry for a code counts.
    pub exceptions: Vec<(Code, bool)>,
}

impl Default for Warnings {
    fn default() -> Self {
        Self { level: 4, silenced: Vec::new(), are_errors: false, exceptions: Vec::new() }
    }
}

impl Warnings {
    pub fn apply(&self, diagnostics: &mut Vec<Diagnostic>) {
        diagnostics.retain_mut(|diagnostic| {
            let Severity::Warning { level } = diagnostic.severity else { return true };
            let exception = self.exceptions.iter().rfind(|(code, _)| *code == diagnostic.code);
            if exception.map_or(self.are_errors, |&(_, is_error)| is_error) {
                diagnostic.severity = Severity::Error;
            }
            u32::from(level) <= self.level && !self.silenced.contains(&diagnostic.code)
        });
    }
}
