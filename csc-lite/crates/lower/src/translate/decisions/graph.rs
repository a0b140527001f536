//! The decision graph. A node stands for what is left of the cases, and asks the first question of the first of them,
//! or else the middle one of the many that cut the same integer into ranges.
//! Each answer settles all that follows from it, in every case, and ways that leave the same behind meet again.
//!
//! Such a graph can be exponentially larger than its patterns. Past a budget it is built again from fewer cases at a
//! time, and in the end it gives way to a [`plain`] one.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::cases::Cases;
use super::formula::Formula;
use super::plain;
use super::questions::{Ask, Key, Question, QuestionId};
use super::values::ValueId;

/// How many nodes a graph may have for each question and case.
const NODES_FOR_EACH: usize = 8;
/// How many questions all its states may hold between them, besides some for each question and case.
const FIXED_WORK: usize = 1 << 20;
const WORK_FOR_EACH: usize = 64;
/// How many boundaries between ranges are worth a binary search.
const BOUNDARIES_TO_SEARCH: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct NodeId(pub usize);

pub(super) enum Node {
    Ask {
        question: QuestionId,
        yes: NodeId,
        no: NodeId,
    },
    Read {
        value: ValueId,
        next: NodeId,
    },
    /// Chooses among the constants, which are sorted, that a value is compared with.
    Choose {
        value: ValueId,
        keys: Vec<(Key, NodeId)>,
        otherwise: NodeId,
    },
    /// The case's pattern matches. If it has a guard, and that fails, the search goes on.
    Matched {
        case: usize,
        refused: Option<NodeId>,
    },
    Unmatched,
}

pub(super) struct Graph {
    pub nodes: Vec<Node>,
    pub order: Vec<NodeId>,
}

impl Node {
    pub fn successors(&self) -> Vec<NodeId> {
        match self {
            Node::Ask { yes, no, .. } => vec![*yes, *no],
            Node::Read { next, .. } => vec![*next],
            Node::Choose { keys, otherwise, .. } => keys.iter().map(|(_, node)| *node).chain([*otherwise]).collect(),
            Node::Matched { refused, .. } => Vec::from_iter(*refused),
            Node::Unmatched => Vec::new(),
        }
    }
}

impl Graph {
    /// The nodes, each before those that it leads to. They come singly, apart from those in which the same case has
    /// matched, which share its guard.
    pub fn groups(&self) -> impl Iterator<Item = &[NodeId]> {
        self.order.chunk_by(|first, second| match (&self.nodes[first.0], &self.nodes[second.0]) {
            (Node::Matched { case: first, .. }, Node::Matched { case: second, .. }) => first == second,
            _ => false,
        })
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    /// The cases that are under way and may still match, by their positions.
    open: Vec<(usize, Formula)>,
    /// The first case that is not under way yet.
    waiting: usize,
}

impl State {
    fn size(&self) -> usize {
        self.open.iter().map(|(_, formula)| formula.size() + 1).sum()
    }
}

pub(super) fn build(cases: &Cases) -> Graph {
    let fewer = |&count: &usize| (count > 1).then(|| count.div_ceil(4));
    let attempt = |at_once| Builder { cases, at_once, states: Vec::new(), ids: FxHashMap::default(), work: 0 }.finish();
    std::iter::successors(Some(cases.all.len().max(1)), fewer).find_map(attempt).unwrap_or_else(|| plain::build(cases))
}

struct Builder<'a> {
    cases: &'a Cases<'a, 'a>,
    /// How many cases get under way together.
    at_once: usize,
    states: Vec<Rc<State>>,
    ids: FxHashMap<Rc<State>, NodeId>,
    work: usize,
}

impl Builder<'_> {
    fn finish(mut self) -> Option<Graph> {
        self.reach_state(Vec::new(), 0)?;
        let mut nodes = Vec::new();
        while let Some(state) = self.states.get(nodes.len()).cloned() {
            nodes.push(self.node(&state)?);
        }
        // Each edge drops the first case, or makes it smaller, or else makes the others smaller.
        let progress = |state: &State| {
            state.open.first().map_or((usize::MAX, Reverse((0, 0))), |(case, formula)| {
                (*case, Reverse((formula.size(), state.size())))
            })
        };
        let mut order: Vec<_> = (0..nodes.len()).map(NodeId).collect();
        order.sort_by_cached_key(|node| progress(&self.states[node.0]));
        Some(Graph { nodes, order })
    }

    fn is_over_budget(&self) -> bool {
        let size = self.cases.question_count() + self.cases.all.len() + 1;
        self.states.len() > NODES_FOR_EACH * size || self.work > FIXED_WORK + WORK_FOR_EACH * size
    }

    /// The node for what is left, unless that is past the budget.
    fn reach_state(&mut self, left: impl IntoIterator<Item = (usize, Formula)>, waiting: usize) -> Option<NodeId> {
        let (all, mut state) = (&self.cases.all, State { open: Vec::new(), waiting });
        self.admit(&mut state, left);
        while state.open.is_empty() && state.waiting < all.len() {
            let first = state.waiting;
            state.waiting = all.len().min(first + self.at_once);
            let next = (first..state.waiting).map(|case| (case, all[case].formula.clone()));
            self.admit(&mut state, next);
        }
        self.work += state.size();
        let id = *self.ids.entry(Rc::new(state)).or_insert_with_key(|state| {
            self.states.push(state.clone());
            NodeId(self.states.len() - 1)
        });
        (!self.is_over_budget()).then_some(id)
    }

    /// Adds the cases that may match, up to one that is sure to be chosen.
    fn admit(&self, state: &mut State, cases: impl IntoIterator<Item = (usize, Formula)>) {
        for (case, formula) in cases.into_iter().filter(|(_, formula)| *formula != Formula::Constant(false)) {
            let is_sure = formula == Formula::Constant(true) && self.cases.all[case].choice.guard.is_none();
            state.open.push((case, formula));
            if is_sure {
                state.waiting = self.cases.all.len();
                return;
            }
        }
    }

    fn node(&mut self, state: &State) -> Option<Node> {
        let Some(&(case, ref formula)) = state.open.first() else { return Some(Node::Unmatched) };
        let Some(question) = formula.first_question() else {
            let refused = match self.cases.all[case].choice.guard {
                Some(_) => Some(self.reach_state(state.open[1..].iter().cloned(), state.waiting)?),
                None => None,
            };
            return Some(Node::Matched { case, refused });
        };
        let asked = self.cases.question(question);
        if asked.ask == Ask::Read {
            return Some(Node::Read {
                value: asked.about,
                next: self.answered(&state.open, state.waiting, question, true)?,
            });
        }
        let question = match self.middle_boundary(state, asked) {
            Some(middle) => middle,
            None if asked.ask.key().is_some() => return self.choose(state, asked.about),
            None => question,
        };
        let yes = self.answered(&state.open, state.waiting, question, true)?;
        Some(Node::Ask { question, yes, no: self.answered(&state.open, state.waiting, question, false)? })
    }

    /// The question that halves the ranges of the value which `first` compares. Since that value is about to be
    /// compared anyway, it can be asked out of turn.
    fn middle_boundary(&self, state: &State, first: Question) -> Option<QuestionId> {
        let Ask::Compare(..) = first.ask else { return None };
        let mut boundaries = BTreeMap::new();
        for (_, formula) in &state.open {
            formula.for_each_question(&mut |question| {
                let asked = self.cases.question(question);
                boundaries.extend(asked.ask.boundary().filter(|_| asked.about == first.about).map(|at| (at, question)));
            });
        }
        let count = boundaries.len();
        boundaries.into_values().nth(count / 2).filter(|_| count >= BOUNDARIES_TO_SEARCH)
    }

    fn answered<'s>(
        &mut self,
        open: impl IntoIterator<Item = &'s (usize, Formula)>,
        waiting: usize,
        question: QuestionId,
        answer: bool,
    ) -> Option<NodeId> {
        let cases = self.cases;
        let mut known = |other| cases.implied(question, answer, other);
        self.reach_state(open.into_iter().map(|(case, formula)| (*case, formula.given(&mut known))), waiting)
    }

    /// Asks at once about all the constants that the open cases compare a value with.
    fn choose(&mut self, state: &State, value: ValueId) -> Option<Node> {
        let (cases, chosen) = (self.cases, self.cases.values[value]);
        let key_of = |question| {
            let asked = cases.question(question);
            let about = cases.values[asked.about];
            (about.subject == chosen.subject && about.ty == chosen.ty).then(|| asked.ask.key())?
        };
        // A case that needs one of the constants only matters for those that it names, which keeps this linear.
        let mut mentions = BTreeMap::<Key, (QuestionId, BTreeSet<usize>)>::new();
        let (mut unnamed, mut named, mut survivors) = (Vec::new(), Vec::new(), BTreeSet::new());
        for (position, (case, formula)) in state.open.iter().enumerate() {
            formula.for_each_question(&mut |question| {
                if let Some(key) = key_of(question) {
                    mentions.entry(key).or_insert((question, BTreeSet::new())).1.insert(position);
                }
            });
            let left = formula.given(&mut |question| key_of(question).map(|_| false));
            survivors.extend((left != Formula::Constant(false)).then_some(position));
            unnamed.push((*case, left));
            // A list of constants holds for each that it names, and need not be gone through again for each.
            let is_list = formula
                .alternatives()
                .iter()
                .all(|it| matches!(*it, Formula::Answer(it, true) if key_of(it).is_some()));
            named.push((*case, if is_list { Formula::Constant(true) } else { formula.clone() }));
        }
        let otherwise = self.reach_state(unnamed, state.waiting)?;
        let mut keys = Vec::new();
        for (key, (question, positions)) in mentions {
            let open = positions.union(&survivors).map(|&position| &named[position]);
            keys.push((key, self.answered(open, state.waiting, question, true)?));
        }
        Some(Node::Choose { value, keys, otherwise })
    }
}
