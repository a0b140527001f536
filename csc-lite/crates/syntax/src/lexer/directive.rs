//! Preprocessing directives (ECMA-334 §6.5). A section that a condition excludes is skipped line by line, unlexed.

use clr_lite_diagnostics::{Code, LineDirective, LineMapping, Span, is_line_break};

use super::condition::{Words, is_symbol};
use super::{Lexer, is_blank};
use crate::{Directives, NullableDirective, ParseOptions, WarningPragma, errors};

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
        let directives = Directives { defined: options.defines.clone(), ..Directives::default() };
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
            name @ ("define" | "undef") => self.define(name == "define", &mut words, span),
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

    fn define(&mut self, is_defined: bool, words: &mut Words, span: Span) {
        let symbol = words.word();
        if !self.tokens.is_empty() {
            return self.report(errors::late_definition(span));
        }
        if !is_symbol(symbol) {
            return self.report(errors::expected_identifier(span));
        }
        self.expect_line_end(words, span);
        let defined = &mut self.preprocessor.directives.defined;
        defined.retain(|it| it != symbol);
        defined.extend(is_defined.then(|| symbol.to_owned()));
    }

    fn line(&mut self, words: &mut Words, span: Span) {
        // The form `(line, column) - (line, column) offset "file"` is honoured as far as its first line.
        let has_range = words.eat("(");
        let mapping = match words.word() {
            "hidden" => LineMapping::Hidden,
            "default" => LineMapping::Default,
            number => {
                let Some(line) = number.parse().ok().filter(|line| (1..=MAX_LINE).contains(line)) else {
                    return self.report(errors::invalid_line_number(span));
                };
                if has_range {
                    words.0 = words.0.trim_start_matches(|character| character != '"');
                }
                let is_apart = has_range || words.0.starts_with(is_blank);
                let path = is_apart.then(|| words.quoted()).flatten().map(str::to_owned);
                if path.is_none() && !words.is_finished() {
                    return self.report(errors::invalid_line_file(span));
                }
                let inherited =
                    || match &self.preprocessor.lines.iter().rfind(|it| it.mapping != LineMapping::Hidden)?.mapping {
                        LineMapping::Renumber { path, .. } => path.clone(),
                        _ => None,
                    };
                LineMapping::Renumber { line, path: path.or_else(inherited) }
            }
        };
        self.expect_line_end(words, span);
        self.preprocessor.lines.push(LineDirective { offset: span.start, mapping });
    }

    fn pragma(&mut self, words: &mut Words, span: Span) {
        let disable = match (words.word(), words.word()) {
            ("warning", "disable") => true,
            ("warning", "restore") => false,
            ("warning", _) => return self.report(errors::invalid_warning_action(span)),
            ("checksum", _) => return,
            _ => return self.report(errors::unknown_pragma(span)),
        };
        let pragmas = &mut self.preprocessor.directives.warning_pragmas;
        let pragma = |code| WarningPragma { offset: span.end, disable, code };
        if words.is_finished() {
            return pragmas.push(pragma(None));
        }
        loop {
            // What is not one of our codes belongs to an analyser.
            pragmas.extend(Code::parse(words.word()).map(Some).map(pragma));
            if !words.eat(",") {
                break;
            }
        }
    }

    fn nullable(&mut self, words: &mut Words, span: Span) {
        let enable = match words.word() {
            "enable" => Some(true),
            "disable" => Some(false),
            "restore" => None,
            _ => return self.report(errors::invalid_nullable_setting(span)),
        };
        let (annotations, warnings) = match words.word() {
            "" => (true, true),
            "annotations" => (true, false),
            "warnings" => (false, true),
            _ => return self.report(errors::invalid_nullable_target(span)),
        };
        self.expect_line_end(words, span);
        self.preprocessor.directives.nullable.push(NullableDirective {
            offset: span.end,
            enable,
            annotations,
            warnings,
        });
    }
}
