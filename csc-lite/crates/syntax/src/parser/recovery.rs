//! Gets the parser going again after a syntax error.
//!
//! It tries small repairs (insert a few tokens, delete one, read a keyword as a name) on a copy of the automaton, and
//! makes the one that lets it read furthest. If none helps, it gives up the statement or member that it is in.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::Parser;
use super::automaton::Automaton;
use super::complaint::{Complaint, starts_line};
use crate::token::{Kind, Token};
use crate::{MAX_ERRORS, TooDeep};

/// What may be inserted, the likeliest first.
const INSERTABLE: [Kind; 16] = {
    use Kind::*;
    [
        CloseParen,
        CloseBracket,
        Semicolon,
        Comma,
        MissingExpression,
        MissingType,
        Identifier,
        CloseBrace,
        OpenBrace,
        OpenParen,
        Colon,
        Greater,
        In,
        Arrow,
        Equal,
        While,
    ]
};

/// What a wrong token may have been written for.
const REPLACEMENTS: [Kind; 5] = [Kind::Identifier, Kind::Comma, Kind::Semicolon, Kind::In, Kind::Equal];

const MAX_INSERTIONS: usize = 3;

/// How many tokens a repair is followed for.
const HORIZON: usize = 12;

/// Errors closer together than this many tokens are taken to have one cause.
const QUIET_TOKENS: usize = 3;

#[derive(Clone, Default)]
pub struct Repair {
    pub deletes: bool,
    pub inserted: SmallVec<[Kind; MAX_INSERTIONS]>,
}

/// A repair, and the automaton as it would be after it.
#[derive(Clone)]
struct Trial<'a> {
    repair: Repair,
    automaton: Automaton<'a>,
}

impl Parser<'_> {
    /// Breaks if the file cannot be finished.
    pub(super) fn recover(&mut self) -> Result<ControlFlow<()>, TooDeep> {
        if let Some(at) = self.classifier.type_too_deep_from(self.position) {
            return Err(TooDeep(self.builder.span_of(self.classifier.token(at))));
        }
        self.errors += 1;
        if self.errors == MAX_ERRORS {
            return Ok(ControlFlow::Break(()));
        }
        self.builder.stuck_at.push(self.classifier.token(self.position).start);
        let is_at_end = self.classifier.kind(self.position) == Kind::End;
        let repair = if is_at_end { self.closing_repair() } else { self.best_repair() };
        if is_at_end || self.last_error.is_none_or(|last| self.position >= last + QUIET_TOKENS) {
            let automaton = Automaton::new(&self.states);
            let complaint =
                Complaint { file: self.file, tokens: &self.classifier, at: self.position, parser: &automaton };
            let diagnostics = complaint.diagnostics(repair.as_ref());
            diagnostics.into_iter().for_each(|diagnostic| self.builder.report(diagnostic));
        }
        match repair {
            Some(Repair { deletes, inserted }) => {
                self.position += usize::from(deletes);
                inserted.into_iter().try_for_each(|kind| self.insert(kind))?;
            }
            None => self.abandon_construct()?,
        }
        self.last_error = Some(self.position);
        Ok(ControlFlow::Continue(()))
    }

    fn insert(&mut self, kind: Kind) -> Result<(), TooDeep> {
        let at = self.classifier.token(self.position).start;
        self.shift(Token::new(kind, at, at)).map(drop)
    }

    /// At the end of the file there is nothing to read on to, so whatever is open is closed.
    fn closing_repair(&self) -> Option<Repair> {
        use Kind::*;
        let automaton = Automaton::new(&self.states);
        let closers = [CloseParen, CloseBracket, CloseBrace, OpenBrace, Semicolon, MissingExpression, Identifier];
        let kind = closers.into_iter().find(|&kind| automaton.accepts(kind))?;
        Some(Repair { deletes: false, inserted: [kind].into_iter().collect() })
    }

    fn best_repair(&self) -> Option<Repair> {
        let unchanged = Trial { repair: Repair::default(), automaton: Automaton::new(&self.states) };
        let deletion = Trial { repair: Repair { deletes: true, ..Repair::default() }, ..unchanged.clone() };
        let is_keyword = self.classifier.kind(self.position).is_reserved_word();
        let replacements = REPLACEMENTS.into_iter().filter(|&kind| (kind == Kind::Identifier) == is_keyword);
        let replacements: Vec<_> = replacements.filter_map(|kind| self.extend(&deletion, kind)).collect();
        let mut longest = self.extensions(&unchanged);
        let mut trials = [longest.clone(), vec![deletion], replacements].concat();
        for _ in 1..MAX_INSERTIONS {
            longest = longest.iter().flat_map(|trial| self.extensions(trial)).collect();
            trials.extend_from_slice(&longest);
        }
        let scored = trials.into_iter().map(|trial| (self.progress(&trial.repair, trial.automaton), trial.repair));
        // Of equals, `min_by_key` keeps the first, which is the likeliest.
        let (progress, repair) = scored.min_by_key(|&(progress, _)| Reverse(progress))?;
        (progress > 1).then_some(repair)
    }

    fn extensions<'s>(&self, trial: &Trial<'s>) -> Vec<Trial<'s>> {
        // Between two operands on one line, a missing comma is likelier than the end of a list.
        let found = self.classifier.kind(self.position);
        let prefers_comma = (found.starts_operand() || found == Kind::OpenParen)
            && !trial.automaton.accepts(Kind::Semicolon)
            && !starts_line(self.file, &self.classifier, self.position);
        let kinds = prefers_comma.then_some(Kind::Comma).into_iter().chain(INSERTABLE);
        kinds.filter_map(|kind| self.extend(trial, kind)).collect()
    }

    fn extend<'s>(&self, trial: &Trial<'s>, kind: Kind) -> Option<Trial<'s>> {
        let Trial { mut repair, mut automaton } = trial.clone();
        // A brace lets almost anything follow for a while, so it needs more evidence than that.
        let is_plausible = match kind {
            Kind::CloseBrace => self.classifier.lacks_brace || repair.inserted.contains(&Kind::OpenBrace),
            Kind::OpenBrace
            | Kind::OpenParen
            | Kind::MissingExpression
            | Kind::Identifier
            | Kind::MissingType
            | Kind::While => !automaton.accepts(Kind::Skipped),
            _ => true,
        };
        repair.inserted.push(kind);
        (is_plausible && automaton.shift(kind)).then_some(Trial { repair, automaton })
    }

    /// How many tokens can be read after a repair, up to the horizon.
    fn progress(&self, repair: &Repair, mut automaton: Automaton) -> usize {
        let start = self.position + usize::from(repair.deletes);
        let mut at = start;
        while at < self.position + HORIZON {
            let reading = self.classifier.read(at, &automaton);
            if !automaton.shift(reading.token.kind) {
                return at - start;
            }
            if reading.token.kind == Kind::End {
                break;
            }
            at += reading.length;
        }
        HORIZON
    }

    /// Drops what has been read of the innermost statement or member, and skips the rest of it.
    fn abandon_construct(&mut self) -> Result<(), TooDeep> {
        let depth =
            (1..=self.states.len()).rfind(|&depth| Automaton::new(&self.states[..depth]).accepts(Kind::Skipped));
        let depth = depth.unwrap_or(1);
        let first_dropped = self.symbols.get(depth - 1).map_or(u32::MAX, |symbol| symbol.0);
        self.states.truncate(depth);
        self.symbols.truncate(depth - 1);
        self.heights.truncate(depth - 1);
        // Skipping starts again from the construct's first token, so that brackets are stepped over whole.
        let error = self.position;
        while self.position > 0 && self.classifier.token(self.position - 1).start >= first_dropped {
            self.position -= 1;
        }
        let start = self.position;
        loop {
            let kind = self.classifier.kind(self.position);
            let is_past_error = self.position >= error;
            if kind == Kind::End || (kind == Kind::CloseBrace && is_past_error && self.position > start) {
                break;
            }
            self.position = self.classifier.after_brackets(self.position).unwrap_or(self.position + 1);
            let ends_in_block = kind == Kind::OpenBrace && self.classifier.kind(self.position) != Kind::Semicolon;
            if self.position > error && (kind == Kind::Semicolon || ends_in_block) {
                break;
            }
        }
        self.insert(Kind::Skipped)
    }
}
