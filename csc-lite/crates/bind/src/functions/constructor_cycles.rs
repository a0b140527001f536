//! Constructors that call each other with `this(...)`, round and round.
//!
//! Bodies are bound apart, so one of them looks for its type's cycles on behalf of all: the last that has `this(...)`.

use clr_lite_symbols::{MethodBody, ScopeId};
use rustc_hash::FxHashMap;
use syntax::ConstructorInitializer;

use super::constructors::Chain;
use crate::prelude::*;

/// The `this(...)` of a constructor, and the scope that it is in.
fn own_initializer(symbols: &Symbols, constructor: MethodId) -> Option<(&ConstructorInitializer, ScopeId)> {
    let MethodBody::Written { scope, initializer, .. } = symbols.method_body(constructor) else { return None };
    Some((initializer.filter(|it| !it.is_base)?, scope))
}

impl Binder<'_> {
    pub(super) fn check_constructor_cycles(&mut self, current: MethodId) {
        let symbols = self.symbols;
        let members = symbols.members_named(symbols[current].owner, Name::CONSTRUCTOR).iter();
        let mut chaining = members.filter_map(|it| it.as_method()).filter(|&it| own_initializer(symbols, it).is_some());
        if chaining.next_back() != Some(current) {
            return;
        }
        // Each constructor is met on one walk only. To meet it again on the same walk is to have gone round.
        let mut walks = FxHashMap::default();
        for (walk, start) in chaining.enumerate() {
            let mut caller = start;
            while !walks.contains_key(&caller)
                && let Some((called, span)) = self.chained_from(caller)
            {
                walks.insert(caller, walk);
                self.diagnostics.extend((walks.get(&called) == Some(&walk)).then(|| errors::constructor_cycle(span)));
                caller = called;
            }
        }
    }

    /// The constructor that another one calls with `this(...)`, and where. Any errors belong to that one's own body.
    fn chained_from(&self, constructor: MethodId) -> Option<(MethodId, Span)> {
        let (initializer, scope) = own_initializer(self.symbols, constructor)?;
        let mut binder = Binder::for_expression(self.symbols, &self.options, scope);
        binder.declare_signature(constructor);
        let call =
            binder.bind_constructor_initializer(constructor, Chain::This, &initializer.arguments, initializer.span)?;
        Some((call.as_call()?.method.definition, initializer.span))
    }
}
