//! The checks on a type where it is written. They need constraints, members and attributes, so those of types in
//! declarations wait until all of these exist.

use std::sync::atomic::{AtomicBool, Ordering};

use clr_lite_diagnostics::{Diagnostic, Span};
use parking_lot::Mutex;

use crate::*;

#[derive(Clone, Copy)]
pub(super) enum Use {
    /// The name of a type that may be obsolete.
    Name(TypeDefId, ScopeId),
    /// A type whose own arguments must satisfy their constraints.
    Construction(TypeId),
    ArrayElement(TypeId),
    PointerTarget(TypeId),
    /// A member or a type that a constant, a default value, an attribute or an alias uses, and which may be obsolete.
    Member(Member, ScopeId),
}

#[derive(Default)]
pub(crate) struct DeferredUses {
    uses: Mutex<Vec<(Use, Span)>>,
    is_over: AtomicBool,
    are_attributes_bound: AtomicBool,
}

impl DeferredUses {
    /// Keeps a use of a member for later, if its attributes may not be known yet.
    pub(super) fn defer_member(&self, member: Member, scope: ScopeId, span: Span) -> bool {
        let is_early = !self.are_attributes_bound.load(Ordering::Relaxed);
        if is_early {
            self.uses.lock().push((Use::Member(member, scope), span));
        }
        is_early
    }

    /// From now on, a type is checked as it is resolved.
    pub fn stop_deferring(&self) {
        self.is_over.store(true, Ordering::Relaxed);
    }
}

impl Symbols {
    pub(super) fn check_named_type(
        &self,
        ty: TypeId,
        scope: ScopeId,
        span: Span,
        is_bound: bool,
        diagnostics: &mut Vec<Diagnostic>,
    ) {
        let Some(definition) = self.definition(ty) else { return };
        self.check_use(Use::Name(definition, scope), span, diagnostics);
        if is_bound && self[definition].arity > 0 {
            self.check_use(Use::Construction(ty), span, diagnostics);
        }
    }

    /// To use an alias is to use each type that its target is made of.
    pub(super) fn check_aliased_type(&self, ty: TypeId, scope: ScopeId, span: Span, diagnostics: &mut Vec<Diagnostic>) {
        self.any_component(ty, &mut |part| {
            if let Some(definition) = self.ordinary_definition(part) {
                self.check_use(Use::Member(definition.into(), scope), span, diagnostics);
            }
            false
        });
    }

    pub(super) fn check_use(&self, used: Use, span: Span, diagnostics: &mut Vec<Diagnostic>) {
        if !self.deferred_uses.is_over.load(Ordering::Relaxed) {
            return self.deferred_uses.uses.lock().push((used, span));
        }
        match used {
            Use::Name(definition, scope) => {
                self.check_obsolete(definition, scope, span, diagnostics);
                diagnostics.extend(self.shadowed_import(definition).map(|hidden| {
                    errors::type_shadows_import(
                        span,
                        self.display(definition),
                        self.assembly_name_of(self[hidden].origin),
                    )
                }));
            }
            Use::Member(member, scope) => self.check_obsolete(member, scope, span, diagnostics),
            Use::Construction(ty) => {
                self.check_type_constraints(ty, span, diagnostics);
                let parameters = self.definition(ty).map_or(&[][..], |it| self[it].own_type_parameters());
                self.check_argument_nullability(parameters, &self.substitution_of_type(ty), span, diagnostics);
            }
            Use::ArrayElement(element) if self.is_ref_like(element) => {
                diagnostics.push(errors::ref_struct_array_element(span, self.display(element)));
            }
            Use::ArrayElement(element) if self.is_static_class(element) => {
                diagnostics.push(errors::static_array_element(span, self.display(element)));
            }
            Use::PointerTarget(target) if !self.is_unmanaged(target) => {
                diagnostics.push(errors::pointer_to_managed(span, self.display(target)));
            }
            Use::ArrayElement(_) | Use::PointerTarget(_) => {}
        }
    }

    /// The referenced type that has the full name of one in source, and so cannot be named.
    fn shadowed_import(&self, definition: TypeDefId) -> Option<TypeDefId> {
        let declared = &self[definition];
        if declared.origin.is_imported() || declared.enclosing.is_some() || declared.modifiers.contains(Modifiers::FILE)
        {
            return None;
        }
        let mut namesakes = self.types_named(declared.namespace, declared.name);
        namesakes.find(|&other| {
            self[other].origin.is_imported()
                && self[other].arity == declared.arity
                && self.is_accessible(other, None, None)
        })
    }

    pub(crate) fn check_deferred_uses(&self, diagnostics: &mut Vec<Diagnostic>) {
        self.deferred_uses.are_attributes_bound.store(true, Ordering::Relaxed);
        let uses = std::mem::take(&mut *self.deferred_uses.uses.lock());
        for (used, span) in uses {
            self.check_use(used, span, diagnostics);
        }
    }
}
