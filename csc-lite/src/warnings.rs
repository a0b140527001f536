//! Which warnings are shown, and which of them count as errors.

use std::collections::HashMap;
use std::sync::Arc;

use clr_lite_diagnostics::{Code, Diagnostic, FileId, Severity};

/// What a configuration file makes of a warning.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Treatment {
    Silence,
    Warning,
    Error,
}

pub type Treatments = HashMap<Code, Treatment>;

/// What all the configuration files say.
#[derive(Debug, Clone, Default)]
pub struct Configured {
    pub everywhere: Treatments,
    /// These come first. A project may configure hundreds of codes, so files that are treated alike share theirs.
    pub by_file: HashMap<FileId, Arc<Treatments>>,
}

impl Configured {
    fn treatment_of(&self, diagnostic: &Diagnostic) -> Option<Treatment> {
        let of_file = diagnostic.span.and_then(|span| self.by_file.get(&span.file)?.get(&diagnostic.code));
        of_file.or_else(|| self.everywhere.get(&diagnostic.code)).copied()
    }
}

#[derive(Debug, Clone)]
pub struct Warnings {
    /// Warnings of a higher level are not shown.
    pub level: u32,
    pub silenced: Vec<Code>,
    pub are_errors: bool,
    /// Codes for which `are_errors` is otherwise. The last entry for a code counts.
    pub exceptions: Vec<(Code, bool)>,
    /// `silenced` and `exceptions` overrule these.
    pub configured: Configured,
}

impl Default for Warnings {
    fn default() -> Self {
        Self {
            level: 4,
            silenced: Vec::new(),
            are_errors: false,
            exceptions: Vec::new(),
            configured: Configured::default(),
        }
    }
}

impl Warnings {
    pub fn apply(&self, diagnostics: &mut Vec<Diagnostic>) {
        diagnostics.retain_mut(|diagnostic| {
            let (level, is_strict) = match diagnostic.severity {
                Severity::Error => return true,
                Severity::Warning { level } => (level, false),
                Severity::StrictWarning => (0, true),
            };
            let exception = self.exceptions.iter().rfind(|(code, _)| *code == diagnostic.code);
            let configured = self.configured.treatment_of(diagnostic);
            let is_usually_error = self.are_errors || configured.map_or(is_strict, |it| it == Treatment::Error);
            if exception.map_or(is_usually_error, |&(_, is_error)| is_error) {
                diagnostic.severity = Severity::Error;
            }
            let is_silenced = self.silenced.contains(&diagnostic.code)
                || exception.is_none() && configured == Some(Treatment::Silence);
            u32::from(level) <= self.level && !is_silenced
        });
    }
}
