//! The parser's tables run without building anything, to answer "what if this came next?".

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::tables;
use crate::token::{Kind, Token};

pub type State = i16;

#[derive(Clone, Copy)]
pub enum Action {
    Shift(State),
    Reduce(Rule),
    Refuse,
}

#[derive(Clone, Copy)]
pub struct Rule {
    pub number: usize,
    /// How many symbols it takes.
    pub length: usize,
    pub nonterminal: usize,
    /// Whether it only passes its one symbol on, as each level of precedence does for most operands.
    pub is_identity: bool,
}

impl Action {
    /// `terminal` is a column of the table.
    #[inline]
    pub fn of(state: State, terminal: usize) -> Self {
        Self::decode(tables::action(state, terminal))
    }

    pub fn at_end(state: State) -> Self {
        Self::decode(tables::action_at_end(state))
    }

    #[inline]
    fn decode(action: i16) -> Self {
        match action {
            0 => Self::Refuse,
            1.. => Self::Shift(action - 1),
            _ => {
                let number = !action as usize;
                let (length, nonterminal, is_identity) = tables::RULES[number];
                Self::Reduce(Rule { number, length: length.into(), nonterminal: nonterminal.into(), is_identity })
            }
        }
    }
}

/// The column of the action table for a kind of token.
#[inline]
pub fn terminal(kind: Kind) -> usize {
    tables::terminal(&Token::new(kind, 0, 0)).expect("the lexer and the classifier make only terminals")
}

/// Remembers where runs of identity rules have led. Most operands climb a dozen levels of precedence by one.
pub struct Chains(Box<[([State; 3], State); Self::SIZE]>);

impl Default for Chains {
    fn default() -> Self {
        Self(Box::new([([0; 3], 0); Self::SIZE]))
    }
}

impl Chains {
    const SIZE: usize = 1 << 10;

    /// The state that replaces `top`, which is not the first state, once no identity rule applies.
    #[inline]
    pub fn follow(&mut self, below: State, top: State, terminal: usize) -> State {
        let key = [below, top, terminal as State];
        let (known, end) = &mut self.0
            [FxBuildHasher.hash_one((below as usize) << 32 | (top as usize) << 16 | terminal) as usize % Self::SIZE];
        if *known != key {
            (*known, *end) = (key, top);
            while let Action::Reduce(rule @ Rule { is_identity: true, .. }) = Action::of(*end, terminal) {
                *end = tables::goto(below, rule.nonterminal);
            }
        }
        *end
    }
}

/// A stack of states that shares its bottom with the real parser's.
pub struct Automaton<'a> {
    shared: &'a [State],
    own: SmallVec<[State; 8]>,
    top: State,
}

impl Clone for Automaton<'_> {
    fn clone(&self) -> Self {
        Automaton { own: SmallVec::from_slice(&self.own), ..*self }
    }
}

impl<'a> Automaton<'a> {
    #[inline]
    pub fn new(states: &'a [State]) -> Self {
        let (&top, shared) = states.split_last().expect("the first state is never popped");
        Automaton { shared, own: SmallVec::new(), top }
    }

    /// Whether the token could be shifted. The table alone cannot say, since its states merge lookaheads.
    #[inline(always)]
    pub fn accepts(&self, kind: Kind) -> bool {
        match Action::of(self.top, terminal(kind)) {
            Action::Shift(_) => true,
            Action::Reduce(_) => self.clone().shift(kind),
            Action::Refuse => false,
        }
    }

    /// Shifts the token if it is acceptable. If it is not, this automaton is of no more use.
    pub fn shift(&mut self, kind: Kind) -> bool {
        let (terminal, mut below) = (terminal(kind), self.below());
        loop {
            match Action::of(self.top, terminal) {
                Action::Refuse => return false,
                Action::Shift(state) => {
                    self.own.push(std::mem::replace(&mut self.top, state));
                    return true;
                }
                Action::Reduce(rule) => {
                    if rule.length != 1 {
                        self.own.push(self.top);
                        let from_own = rule.length.min(self.own.len());
                        self.own.truncate(self.own.len() - from_own);
                        self.shared = &self.shared[..self.shared.len() - (rule.length - from_own)];
                        below = self.below();
                    }
                    self.top = tables::goto(below, rule.nonterminal);
                }
            }
        }
    }

    /// The state under the top one.
    #[inline]
    fn below(&self) -> State {
        self.own.last().or(self.shared.last()).copied().unwrap_or_default()
    }
}
