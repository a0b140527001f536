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

use self::automaton::{Action, Automaton, Chains, Rule, State};
use self::build::Builder;
use self::classify::{Classifier, Reading};
use crate::lexer::Lexed;
use crate::token::{Kind, Token};
use crate::tree::Arenas;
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
    let Lexed { tokens, literals, directives, features, diagnostics } = lexed;
    let tree = SyntaxTree {
        file: file.id(),
        directives,
        lexical_features: features,
        arenas: Arenas::for_tokens(tokens.len()),
        ..SyntaxTree::default()
    };
    let mut parser = Parser {
        file,
        builder: Builder::new(file, names, tree, literals, diagnostics),
        classifier: Classifier::new(&tokens),
        position: 0,
        states: vec![0],
        symbols: Vec::new(),
        heights: Vec::new(),
        chains: Chains::default(),
        last_error: None,
        errors: 0,
    };
    Ok(parser.run(attempt)?.then(|| parser.builder.finish()))
}

struct Parser<'a> {
    file: &'a SourceFile,
    builder: Builder<'a>,
    classifier: Classifier<'a>,
    /// The index of the next token.
    position: usize,
    states: Vec<State>,
    /// Each with its start and its end.
    symbols: Vec<(u32, tables::Symbol, u32)>,
    /// For each symbol, the height of the tallest tree in it.
    heights: Vec<u32>,
    chains: Chains,
    /// The position of the last syntax error, and how many there have been.
    last_error: Option<usize>,
    errors: usize,
}

impl Parser<'_> {
    /// Says whether it has read all that it will.
    fn run(&mut self, attempt: Attempt) -> Result<bool, TooDeep> {
        loop {
            let automaton = Automaton::new(&self.states);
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
        let terminal = automaton::terminal(token.kind);
        loop {
            match Action::of(self.state(), terminal) {
                Action::Reduce(rule)
                    if rule.is_identity
                        && let [.., below, top] = &mut self.states[..] =>
                {
                    *top = self.chains.follow(*below, *top, terminal);
                }
                Action::Refuse => return Ok(false),
                Action::Reduce(rule) => self.reduce(rule, token.start)?,
                Action::Shift(state) => {
                    self.states.push(state);
                    self.symbols.push((token.start, tables::symbol(token), token.end));
                    self.heights.push(0);
                    return Ok(true);
                }
            }
        }
    }

    fn reduce_file(&mut self) -> Result<(), TooDeep> {
        match Action::at_end(self.state()) {
            Action::Reduce(rule) => self.reduce(rule, 0),
            Action::Shift(_) | Action::Refuse => Ok(()),
        }
    }

    #[inline(always)]
    fn reduce(&mut self, rule: Rule, next: u32) -> Result<(), TooDeep> {
        let first = self.symbols.len() - rule.length;
        // Markers and absent options have no width, and must not stretch a span to a neighbouring token.
        let (mut extent, mut height) = (None, 0);
        for (&(start, _, end), &own_height) in self.symbols[first..].iter().zip(&self.heights[first..]) {
            height = height.max(own_height);
            if start < end {
                extent = Some((extent.map_or(start, |(first_start, _)| first_start), end));
            }
        }
        let (start, end) = extent.unwrap_or((next, next));
        let span = Span::new(self.file.id(), start, end);
        self.builder.begin_rule(span);
        tables::reduce(&mut self.builder, rule.number, &mut self.states, &mut self.symbols);
        (self.symbols[first].0, self.symbols[first].2) = (start, end);
        height += self.builder.levels_built();
        self.heights.truncate(first);
        self.heights.push(height);
        if height > MAX_TREE_HEIGHT { Err(TooDeep(span)) } else { Ok(()) }
    }

    fn state(&self) -> State {
        self.states[self.states.len() - 1]
    }
}
