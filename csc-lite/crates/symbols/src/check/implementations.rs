//! That a type implements each member of its interfaces, and does so properly (ECMA-334 18.6).

use clr_lite_diagnostics::{Diagnostic, Span};
use rustc_hash::FxHashSet;

use super::Checker;
use crate::members::Unimplemented;
use crate::*;

impl Checker<'_> {
    pub(super) fn check_implementations(&mut self) {
        let (symbols, this) = (self.symbols, self.this);
        let map = symbols.interface_map(self.owner);
        // The two accessors of a missing property give the same error.
        let mut reported = FxHashSet::default();
        for &(method, why) in
            map.unimplemented.iter().filter(|(method, _)| !symbols.has_erroneous_signature(method.definition.into()))
        {
            let error = self.unimplemented(method, why);
            if reported.insert(error.message.clone()) {
                self.report(error);
            }
        }
        let mut implemented = FxHashSet::default();
        for implementation @ &Implementation { interface_method, method, .. } in &map.implemented {
            if !implemented.insert(interface_method) {
                self.compare(self.owner, interface_method.into(), errors::implemented_twice);
            } else if method.owner == this {
                self.check_implementation(implementation);
            } else if !self.have_same_constraints(method, interface_method) {
                let span = self.listing_of(interface_method.owner);
                self.report(errors::implementation_constraints_differ(
                    span,
                    symbols.display(method),
                    symbols.display(interface_method),
                ));
            }
        }
    }

    /// Where the type lists an interface, or the first one that inherits it.
    fn listing_of(&self, interface: TypeId) -> Option<Span> {
        let (symbols, listed) = (self.symbols, self.symbols.listed_bases(self.owner));
        let inherits = |&&(base, _): &&(TypeId, Span)| {
            symbols.is_interface(base) && symbols.all_interfaces(base).contains(&interface)
        };
        listed
            .iter()
            .find(|(base, _)| *base == interface)
            .or_else(|| listed.iter().find(inherits))
            .map(|&(_, span)| span)
    }

    fn unimplemented(&self, method: MethodRef, why: Unimplemented) -> Diagnostic {
        let symbols = self.symbols;
        let (span, owner) = (self.listing_of(method.owner), symbols.display(self.owner));
        let whole = symbols[method.definition]
            .associated()
            .map_or(method.into(), |definition| Ref { definition, owner: method.owner });
        match why {
            Unimplemented::NoMostSpecific => {
                return errors::no_most_specific_implementation(span, owner, symbols.display(whole));
            }
            Unimplemented::DefaultWouldBox => {
                return errors::ref_struct_uses_default(span, owner, symbols.display(whole));
            }
            Unimplemented::Missing => {}
        }
        let near_miss =
            symbols.base_types(self.this).find_map(|class| symbols.implementation_candidates(class, method).next());
        let Some(candidate) = near_miss else {
            let has_counterpart = |class| symbols.counterparts_with_signature(whole, class).next().is_some();
            let lacks_only_accessor = whole.method().is_none() && symbols.base_types(self.this).any(has_counterpart);
            return errors::interface_member_not_implemented(
                span,
                owner,
                symbols.display(if lacks_only_accessor { method.into() } else { whole }),
            );
        };
        let (declared, like) = (&symbols[candidate.definition], candidate.definition.into());
        let candidate_whole = declared.associated().unwrap_or(like);
        let error = match declared.modifiers.is_static() {
            true if !symbols[method.definition].modifiers.is_static() => errors::implementation_is_static,
            false if symbols[method.definition].modifiers.is_static() => errors::implementation_is_not_static,
            _ if symbols.header(candidate_whole).accessibility != Accessibility::Public => {
                errors::implementation_not_public
            }
            _ if declared.accessibility != Accessibility::Public => {
                return errors::accessor_implementation_not_public(
                    span,
                    owner,
                    symbols.display(method),
                    symbols.display(candidate),
                );
            }
            _ if symbols.result_like(candidate.into(), like).1 == symbols.result_like(method.into(), like).1 => {
                errors::implementation_ref_return
            }
            _ => errors::implementation_return_type,
        };
        error(span, owner, symbols.display(whole), symbols.display(candidate_whole))
    }

    fn check_implementation(&mut self, &Implementation { interface_method, method, is_explicit }: &Implementation) {
        let (symbols, method) = (self.symbols, method.definition);
        if symbols.is_init_only(method) != symbols.is_init_only(interface_method.definition) {
            let span = self.listing_of(interface_method.owner);
            self.report(errors::implementation_init_differs(
                span,
                symbols.display(method),
                symbols.display(interface_method),
            ));
        }
        let has_params = |method| symbols.definition_signature(method).parameters.iter().any(Parameter::is_params);
        if is_explicit && has_params(method) && !has_params(interface_method.definition) {
            self.compare(method, interface_method.into(), errors::implementation_adds_params);
        }
        if !is_explicit && symbols.has_attribute(method, WellKnownType::ConditionalAttribute) {
            self.compare(method, interface_method.into(), errors::conditional_implementation);
        }
        if symbols.has_attribute(method, WellKnownType::UnmanagedCallersOnlyAttribute) {
            self.compare(method, interface_method.into(), errors::callback_as_implementation);
        } else if symbols.is_unscoped(method) && !symbols.is_unscoped(interface_method.definition) {
            self.compare(method, interface_method.into(), errors::implementation_is_unscoped);
        }
        self.check_scopes(method.into(), interface_method.into());
        if symbols.renames_tuple_elements(method.into(), interface_method.into()) {
            self.compare(method, interface_method.into(), errors::implementation_changes_tuple_names);
        }
        if !is_explicit && !self.have_same_constraints(symbols.method_ref(method), interface_method) {
            self.compare(method, interface_method.into(), errors::implementation_constraints_differ);
        }
    }

    fn have_same_constraints(&self, method: MethodRef, other: MethodRef) -> bool {
        let [ours, theirs] = [method, other].map(|each| self.symbols.constraints_like(each, method.definition));
        ours.iter().zip(&theirs).all(|(ours, theirs)| ours.is_same_as(theirs))
    }
}
