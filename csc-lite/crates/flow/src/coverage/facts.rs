//! What the outcomes of some tests imply about others.

use std::ops::ControlFlow;
use std::rc::Rc;

use clr_lite_symbols::{Symbols, TypeId};
use rustc_hash::FxHashSet;

use super::formula::{Formula, Subject, Test};
use super::values::Values;

/// What is known on one branch of the search.
#[derive(Clone)]
pub struct Facts<'a> {
    symbols: &'a Symbols,
    lengths: &'a FxHashSet<Subject>,
    pub nulls: Vec<(Subject, bool)>,
    types: Vec<(Subject, TypeId, bool)>,
    pub values: Vec<(Subject, TypeId, Rc<Values>)>,
}

impl<'a> Facts<'a> {
    pub fn new(symbols: &'a Symbols, lengths: &'a FxHashSet<Subject>) -> Facts<'a> {
        Facts { symbols, lengths, nulls: Vec::new(), types: Vec::new(), values: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.nulls.len() + self.types.len() + self.values.len()
    }

    /// The formula's value, or else the first test on which it depends.
    pub fn evaluate<'f>(&self, formula: &'f Formula) -> ControlFlow<&'f Test, bool> {
        let (parts, decisive) = match formula {
            Formula::Test(test) => return self.decide(test).map_or(ControlFlow::Break(test), ControlFlow::Continue),
            Formula::Not(inner) => return self.evaluate(inner).map_continue(|value| !value),
            Formula::All(parts) => (parts, false),
            Formula::Any(parts) => (parts, true),
        };
        let mut result = ControlFlow::Continue(!decisive);
        for part in parts {
            match self.evaluate(part) {
                ControlFlow::Continue(value) if value == decisive => return ControlFlow::Continue(decisive),
                open @ ControlFlow::Break(_) if result.is_continue() => result = open,
                _ => {}
            }
        }
        result
    }

    fn decide(&self, test: &Test) -> Option<bool> {
        match *test {
            Test::Null(subject) => self.nulls.iter().find(|fact| fact.0 == subject).map(|fact| fact.1),
            Test::OfType(subject, ty) => self
                .types
                .iter()
                .filter(|fact| fact.0 == subject)
                .find_map(|&(_, known, holds)| self.relate(known, holds, ty)),
            Test::Within(subject, ty, ref interval) => match self.position(subject, ty) {
                Some(index) => self.values[index].2.are_within(interval),
                None => self.domain(subject, ty).are_within(interval),
            },
        }
    }

    /// Whether a value is a `ty`, given whether it is a `known`.
    fn relate(&self, known: TypeId, holds: bool, ty: TypeId) -> Option<bool> {
        let symbols = self.symbols;
        if !holds {
            return symbols.implicit_type_conversion(ty, known).map(|_| false);
        }
        match symbols.classify_conversion(known, ty) {
            Some(conversion) => conversion.is_implicit().then_some(true),
            None => [known, ty]
                .iter()
                .all(|&it| !symbols.contains_type_parameters(it) && !symbols.is_array(it))
                .then_some(false),
        }
    }

    pub fn learn(&mut self, test: &Test, holds: bool) {
        match *test {
            Test::Null(subject) => self.nulls.push((subject, holds)),
            Test::OfType(subject, ty) => self.types.push((subject, ty, holds)),
            Test::Within(subject, ty, ref interval) => {
                let index = self.position(subject, ty).unwrap_or_else(|| {
                    self.values.push((subject, ty, Rc::new(self.domain(subject, ty))));
                    self.values.len() - 1
                });
                let values = &mut self.values[index].2;
                if holds { *values = Rc::new(values.within(interval)) } else { Rc::make_mut(values).remove(interval) }
            }
        }
    }

    fn position(&self, subject: Subject, ty: TypeId) -> Option<usize> {
        self.values.iter().position(|fact| fact.0 == subject && fact.1 == ty)
    }

    fn domain(&self, subject: Subject, ty: TypeId) -> Values {
        if self.lengths.contains(&subject) {
            return Values::of_length();
        }
        Values::of_type(self.symbols.enum_underlying(ty).unwrap_or(ty).special())
    }
}
