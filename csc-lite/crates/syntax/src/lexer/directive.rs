//! Preprocessing directives (ECMA-334 §6.5). A section that a condition excludes is skipped line by line, unlexed.

use std::sync::Arc;

use clr_lite_diagnostics::{Code, LineDirective, Renumbering, Span, is_line_break};

use super::condition::{Words, is_symbol};
use super::{Lexer, is_blank};
use crate::tree::{NullableDirective, NullableSetting, WarningPragma};
use crate::{Directives, Feature, ParseOptions, errors};

/// The highest line number that debug information can hold.
const MAX_LINE: u32 = 16_707_565;

pub(super) struct Preprocessor {
    directives: Directives,
    lines: Vec<LineDirective>,
    open: Vec<Section>,
}

#[derive(Clone, Copy)]
enum Section {
    Region { is_active: bool },
    Conditional { branch: Branch, has_else: bool },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Branch {
    Active,
    /// No condition has held yet.
    Waiting,
    /// An earlier branch was taken, or the whole `#if` is in a skipped section.
    Done,
}

impl Preprocessor {
    pub(super) fn new(options: &ParseOptions) -> Preprocessor {
        let directives = Directives { defined: options.defines.iter().cloned().collect(), ..Directives::default() };
        Preprocessor { directives, lines: Vec::new(), open: Vec::new() }
    }

    fn is_active(&self) -> bool {
        match self.open.last() {
            Some(Section::Region { is_active }) => *is_active,
            Some(Section::Conditional { branch, .. }) => *branch == Branch::Active,
            None => true,
        }
    }
}

impl Lexer<'_> {
    /// Obeys the directive whose `#` is at `start`, and moves to the next active line.
    pub(super) fn directive(&mut self, start: usize) {
        let before = self.text[..start].trim_end_matches(is_blank);
        if !before.is_empty() && !before.ends_with(is_line_break) {
            self.report(errors::directive_not_first(self.span_from(start)));
            self.position = self.line_end();
            return;
        }
        self.directive_line();
        while !self.preprocessor.is_active() && !self.rest().is_empty() {
            self.position = self.text.len() - self.rest().trim_start().len();
            if self.eat("#") {
                self.directive_line();
            }
            self.position = self.line_end();
        }
    }

    pub(super) fn finish_directives(&mut self) -> Directives {
        let end = self.span_from(self.position);
        match self.preprocessor.open.last() {
            Some(Section::Region { .. }) => self.report(errors::missing_endregion(end)),
            Some(Section::Conditional { .. }) => self.report(errors::missing_endif(end)),
            None => {}
        }
        self.file.set_line_directives(std::mem::take(&mut self.preprocessor.lines));
        std::mem::take(&mut self.preprocessor.directives)
    }

    /// The position is after the `#`.
    fn directive_line(&mut self) {
        let start = self.position;
        self.position = self.line_end();
        let span = self.span_from(start - 1);
        let mut words = Words(&self.text[start..self.position]);
        let is_active = self.preprocessor.is_active();
        match words.word() {
            "if" => {
                let branch = Some(self.branch(&mut words, span)).filter(|_| is_active).unwrap_or(Branch::Done);
                self.preprocessor.open.push(Section::Conditional { branch, has_else: false });
            }
            name @ ("elif" | "else" | "endif") => self.continue_conditional(name, &mut words, span),
            "region" => self.preprocessor.open.push(Section::Region { is_active }),
            "endregion" => match self.preprocessor.open.last() {
                Some(Section::Region { .. }) => _ = self.preprocessor.open.pop(),
                Some(Section::Conditional { .. }) => self.report(errors::missing_endif(span)),
                None => self.report(errors::unexpected_directive(span, "endregion")),
            },
            "define" | "undef" if !is_active && !is_symbol(words.word()) => {
                self.report(errors::expected_identifier(span))
            }
            "define" | "undef" | "error" | "warning" | "line" | "pragma" | "nullable" if !is_active => {}
            "define" => {
                let symbol = self.defined_symbol(&mut words, span);
                self.preprocessor.directives.defined.extend(symbol.map(str::to_owned));
            }
            "undef" => {
                if let Some(symbol) = self.defined_symbol(&mut words, span) {
                    self.preprocessor.directives.defined.remove(symbol);
                }
            }
            "error" => self.report(errors::error_directive(span, words.0.trim())),
            "warning" => self.report(errors::warning_directive(span, words.0.trim())),
            "line" => self.line(&mut words, span),
            "pragma" => self.pragma(&mut words, span),
            "nullable" => self.nullable(&mut words, span),
            "" if span.start == 0 && words.eat("!") => {}
            "" if words.eat(":") => match self.tokens.is_empty() {
                true => self.preprocessor.directives.tool_lines.push(self.span_from(self.position - words.0.len())),
                false => self.report(errors::late_tool_line(span)),
            },
            _ => self.report(errors::unknown_directive(span)),
        }
    }

    fn expect_line_end(&mut self, words: &Words, span: Span) {
        if !words.is_finished() {
            self.report(errors::text_after_directive(span));
        }
    }

    fn branch(&mut self, words: &mut Words, span: Span) -> Branch {
        let value = words.condition(&self.preprocessor.directives.defined);
        match value {
            Some(_) => self.expect_line_end(words, span),
            None => self.report(errors::invalid_condition(span)),
        }
        if value == Some(true) { Branch::Active } else { Branch::Waiting }
    }

    fn continue_conditional(&mut self, name: &str, words: &mut Words, span: Span) {
        let previous = match self.preprocessor.open.last() {
            Some(&Section::Conditional { branch, has_else }) if !has_else || name == "endif" => branch,
            Some(Section::Region { .. }) => return self.report(errors::missing_endregion(span)),
            Some(Section::Conditional { .. }) => return self.report(errors::missing_endif(span)),
            None => return self.report(errors::unexpected_directive(span, name)),
        };
        self.preprocessor.open.pop();
        let branch = if name == "elif" {
            self.branch(words, span)
        } else {
            self.expect_line_end(words, span);
            Branch::Active
        };
        if name != "endif" {
            let branch = if previous == Branch::Waiting { branch } else { Branch::Done };
            self.preprocessor.open.push(Section::Conditional { branch, has_else: name == "else" });
        }
    }

    /// The symbol of a `#define` or an `#undef`.
    fn defined_symbol<'t>(&mut self, words: &mut Words<'t>, span: Span) -> Option<&'t str> {
        let symbol = words.word();
        if !self.tokens.is_empty() {
            self.report(errors::late_definition(span));
        } else if !is_symbol(symbol) {
            self.report(errors::expected_identifier(span));
        } else {
            self.expect_line_end(words, span);
            return Some(symbol);
        }
        None
    }

    fn line(&mut self, words: &mut Words, span: Span) {
        let earlier = self.preprocessor.lines.last().and_then(|last| last.renumbering.clone());
        // The form `(line, column) - (line, column) offset "file"` is honoured as far as its first line.
        let has_range = words.eat("(");
        let (is_hidden, renumbering) = match words.word() {
            "hidden" => (true, earlier),
            "default" => (false, None),
            number => {
                let Some(line) = number.parse().ok().filter(|line| (1..=MAX_LINE).contains(line)) else {
                    return self.report(errors::invalid_line_number(span));
                };
                if has_range {
                    words.0 = words.0.trim_start_matches(|character| character != '"');
                }
                let is_apart = has_range || words.0.starts_with(is_blank);
                let path = is_apart.then(|| words.quoted()).flatten().map(Arc::from);
                if path.is_none() && !words.is_finished() {
                    return self.report(errors::invalid_line_file(span));
                }
                (false, Some(Renumbering { offset: span.start, line, path: path.or_else(|| earlier?.path) }))
            }
        };
        self.expect_line_end(words, span);
        self.preprocessor.lines.push(LineDirective { offset: span.start, is_hidden, renumbering });
    }

    fn pragma(&mut self, words: &mut Words, span: Span) {
        self.note(span, Feature::Pragmas);
        let disables = match (words.word(), words.word()) {
            ("warning", "disable") => true,
            ("warning", "restore") => false,
            ("warning", _) => return self.report(errors::invalid_warning_action(span)),
            ("checksum", _) => return,
            _ => return self.report(errors::unknown_pragma(span)),
        };
        let mut codes = Vec::new();
        if words.is_finished() {
            codes.push(None);
        } else {
            codes.extend(Code::parse(words.word()).map(Some));
            while words.eat(",") {
                codes.extend(Code::parse(words.word()).map(Some));
            }
        }
        if !words.is_finished() {
            self.report(errors::text_after_pragma(span));
        }
        for code in codes {
            let pragmas = self.preprocessor.directives.warning_pragmas.entry(code).or_default();
            pragmas.push(WarningPragma { offset: span.end, disables });
        }
    }

    fn nullable(&mut self, words: &mut Words, span: Span) {
        let setting = match words.word() {
            "enable" => NullableSetting::Enabled,
            "disable" => NullableSetting::Disabled,
            "restore" => NullableSetting::Restored,
            _ => return self.report(errors::invalid_nullable_setting(span)),
        };
        let earlier = self.preprocessor.directives.nullable.last().copied().unwrap_or_default();
        let (annotations, warnings) = match words.word() {
            "" => (setting, setting),
            "annotations" => (setting, earlier.warnings),
            "warnings" => (earlier.annotations, setting),
            _ => return self.report(errors::invalid_nullable_target(span)),
        };
        self.expect_line_end(words, span);
        self.note(span, Feature::NullableReferences);
        self.preprocessor.directives.nullable.push(NullableDirective { offset: span.end, annotations, warnings });
    }
}
