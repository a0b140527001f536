//! The parser's tables run without building anything, to answer "what if this came next?".

use lalrpop_util::state_machine::{ParserAction, ParserDefinition, SimulatedReduce};
use smallvec::SmallVec;

use crate::token::{Kind, Token};

pub type State = i16;

pub trait Tables:
    ParserDefinition<
        Location = u32,
        Token = Token,
        TokenIndex = usize,
        StateIndex = State,
        Action = State,
        ReduceIndex = State,
    >
{
}

impl<T> Tables for T where
    T: ParserDefinition<
            Location = u32,
            Token = Token,
            TokenIndex = usize,
            StateIndex = State,
            Action = State,
            ReduceIndex = State,
        >
{
}

/// The column of the action table for a kind of token.
#[inline]
pub fn terminal(tables: &impl Tables, kind: Kind) -> usize {
    tables.token_to_index(&Token::new(kind, 0, 0)).expect("the lexer and the classifier make only terminals")
}

/// How many symbols a rule takes, and the nonterminal that it makes, which the start rule does not.
#[inline]
pub fn shape<T: Tables>(tables: &T, rule: State) -> (usize, Option<T::NonterminalIndex>) {
    match tables.simulate_reduce(rule) {
        SimulatedReduce::Reduce { states_to_pop, nonterminal_produced } => (states_to_pop, Some(nonterminal_produced)),
        SimulatedReduce::Accept => (1, None),
    }
}

/// A stack of states that shares its bottom with the real parser's.
pub struct Automaton<'a, T> {
    tables: &'a T,
    shared: &'a [State],
    own: SmallVec<[State; 8]>,
}

impl<T> Clone for Automaton<'_, T> {
    fn clone(&self) -> Self {
        Automaton { own: SmallVec::from_slice(&self.own), ..*self }
    }
}

impl<'a, T: Tables> Automaton<'a, T> {
    pub fn new(tables: &'a T, states: &'a [State]) -> Self {
        Automaton { tables, shared: states, own: SmallVec::new() }
    }

    /// Whether the token could be shifted. The table alone cannot say, since its states merge lookaheads.
    #[inline]
    pub fn accepts(&self, kind: Kind) -> bool {
        let action = self.tables.action(self.state(), terminal(self.tables, kind));
        ParserAction::<T>::is_shift(action) || (ParserAction::<T>::is_reduce(action) && self.clone().shift(kind))
    }

    /// Shifts the token if it is acceptable. If it is not, this automaton is of no more use.
    pub fn shift(&mut self, kind: Kind) -> bool {
        let terminal = terminal(self.tables, kind);
        loop {
            let action = self.tables.action(self.state(), terminal);
            let Some(rule) = ParserAction::<T>::as_reduce(action) else {
                return ParserAction::<T>::as_shift(action).map(|state| self.own.push(state)).is_some();
            };
            let (length, Some(nonterminal)) = shape(self.tables, rule) else { return false };
            let from_own = length.min(self.own.len());
            self.own.truncate(self.own.len() - from_own);
            self.shared = &self.shared[..self.shared.len() - (length - from_own)];
            self.own.push(self.tables.goto(self.state(), nonterminal));
        }
    }

    #[inline]
    fn state(&self) -> State {
        self.own.last().or(self.shared.last()).copied().unwrap_or_default()
    }
}
