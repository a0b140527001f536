//! Tokens to a tree. LALRPOP makes the tables and the reductions; the loop that runs them is ours, so that the
//! classifier can ask what the parser would accept, and recovery can try out a repair before making it.

mod automaton;
mod build;
mod classify;
mod complaint;
mod mistakes;
mod recovery;

#[allow(clippy::all, clippy::undocumented_unsafe_blocks, dead_code, unused_imports)]
mod tables {
    include!(concat!(env!("OUT_DIR"), "/tables.rs"));
}

use clr_lite_diagnostics::{Diagnostic, SourceFile, Span};
use lalrpop_util::state_machine::{ParserAction, SymbolTriple};

use self::automaton::{Automaton, State, Tables};
use self::build::Builder;
use self::classify::{Classifier, Reading};
use crate::lexer::Lexed;
use crate::token::{Kind, Token};
use crate::{Interner, MAX_TREE_HEIGHT, SyntaxTree, TooDeep};

/// Recovery wants the stack as it is before any reduction that the offending token would cause, and finding that out
/// for every token doubles the work on the tables. Most files have no syntax error, so the first attempt does not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    /// Gives up at the first syntax error.
    Hopeful,
    Recovering,
}

/// Gives nothing if a hopeful attempt meets a syntax error.
pub fn parse(
    file: &SourceFile,
    names: &Interner,
    lexed: Lexed,
    attempt: Attempt,
) -> Result<Option<(SyntaxTree, Vec<Diagnostic>)>, TooDeep> {
    let Lexed { tokens, literals, directives, diagnostics } = lexed;
    let tree = SyntaxTree { file: file.id(), directives, ..SyntaxTree::default() };
    let mut builder = Builder::new(file, names, tree, literals, diagnostics);
    let mut parser = Parser {
        file,
        tables: tables::definition(&mut builder),
        classifier: Classifier::new(&tokens),
        position: 0,
        states: vec![0],
        symbols: Vec::new(),
        heights: Vec::new(),
        last_error: None,
        errors: 0,
    };
    let is_finished = parser.run(attempt)?;
    drop(parser);
    Ok(is_finished.then(|| builder.finish()))
}

struct Parser<'a, T: Tables> {
    file: &'a SourceFile,
    tables: T,
    classifier: Classifier<'a>,
    /// The index of the next token.
    position: usize,
    states: Vec<State>,
    symbols: Vec<SymbolTriple<T>>,
    /// For each symbol, the height of the tallest tree in it.
    heights: Vec<u32>,
    /// The position of the last syntax error, and how many there have been.
    last_error: Option<usize>,
    errors: usize,
}

impl<'a, 'b, T: Tables + AsMut<Builder<'b>>> Parser<'a, T> {
    /// Says whether it has read all that it will.
    fn run(&mut self, attempt: Attempt) -> Result<bool, TooDeep> {
        loop {
            let automaton = Automaton::new(&self.tables, &self.states);
            let Reading { token, length } = self.classifier.read(self.position, &automaton);
            if attempt == Attempt::Recovering && !automaton.accepts(token.kind) {
                if self.recover()?.is_break() {
                    return Ok(true);
                }
                continue;
            }
            if !self.shift(token)? {
                return Ok(false);
            }
            self.position += length;
            if token.kind == Kind::End {
                return self.reduce_file().map(|()| true);
            }
        }
    }

    /// Makes the reductions that a token calls for, and pushes it unless it is unacceptable.
    fn shift(&mut self, token: Token) -> Result<bool, TooDeep> {
        let terminal = automaton::terminal(&self.tables, token.kind);
        let mut action = self.tables.action(self.state(), terminal);
        while let Some(rule) = ParserAction::<T>::as_reduce(action) {
            self.reduce(rule, token.start)?;
            action = self.tables.action(self.state(), terminal);
        }
        let Some(state) = ParserAction::<T>::as_shift(action) else { return Ok(false) };
        self.states.push(state);
        self.symbols.push((token.start, self.tables.token_to_symbol(terminal, token), token.end));
        self.heights.push(0);
        Ok(true)
    }

    fn reduce_file(&mut self) -> Result<(), TooDeep> {
        let rule = ParserAction::<T>::as_reduce(self.tables.eof_action(self.state()));
        rule.map_or(Ok(()), |rule| self.reduce(rule, 0))
    }

    fn reduce(&mut self, rule: State, next: u32) -> Result<(), TooDeep> {
        let (length, _) = automaton::shape(&self.tables, rule);
        let first = self.symbols.len() - length;
        // Markers and absent options have no width, and must not stretch a span to a neighbouring token.
        let mut present =
            self.symbols[first..].iter().map(|symbol| (symbol.0, symbol.2)).filter(|(start, end)| start < end);
        let (start, end) = present.next().unwrap_or((next, next));
        let span = Span::new(self.file.id(), start, present.next_back().map_or(end, |last| last.1));
        self.tables.as_mut().begin_rule(span);
        self.tables.reduce(rule, None, &mut self.states, &mut self.symbols);
        if let Some(symbol) = self.symbols.last_mut() {
            (symbol.0, symbol.2) = (span.start, span.end);
        }
        let height = self.heights.drain(first..).max().unwrap_or(0) + self.tables.as_mut().levels_built();
        self.heights.push(height);
        if height > MAX_TREE_HEIGHT { Err(TooDeep(span)) } else { Ok(()) }
    }

    fn state(&self) -> State {
        self.states[self.states.len() - 1]
    }
}
