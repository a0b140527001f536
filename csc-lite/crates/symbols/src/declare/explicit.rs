//! Explicit interface member implementations (ECMA-334 18.6.2).

use clr_lite_diagnostics::Diagnostic;
use clr_lite_syntax::TypeSyntaxId;

use rustc_hash::FxHashSet;

use super::members::Declarer;
use crate::members::RefMatch;
use crate::*;

impl Declarer<'_> {
    /// The interface before a member's name, or the error type if it is not one that the type lists.
    pub fn explicit_interface(&mut self, scope: ScopeId, syntax: TypeSyntaxId) -> TypeId {
        let (symbols, span) = (self.symbols, self.symbols.scope_tree(scope)[syntax].span);
        let interface = symbols.resolve_type(scope, syntax, self.diagnostics);
        if symbols.contains_error(interface) {
            return TypeId::ERROR;
        } else if !symbols.is_interface(interface) {
            self.report(errors::explicit_name_not_interface(span, symbols.display(interface)));
            return TypeId::ERROR;
        } else if !symbols.emitted_interfaces(self.owner).contains(&interface) {
            self.report(errors::interface_not_listed(span, symbols.display(self.owner), symbols.display(interface)));
        }
        interface
    }
}

impl Symbols {
    /// The interface member that an explicit implementation in source, or an accessor of one, implements.
    pub(crate) fn explicitly_implemented(&self, member: Member) -> Option<MemberRef> {
        self.explicitly_implemented.get(&member).copied()
    }

    pub(super) fn link_explicit_implementations(&self, definition: TypeDefId, diagnostics: &mut Vec<Diagnostic>) {
        let explicit = self
            .members(definition)
            .iter()
            .filter(|&&member| self.header(member).modifiers.contains(Modifiers::EXPLICIT));
        for &member in explicit {
            let Some(&interface) = self.explicit_interfaces.get(&member).filter(|interface| !interface.is_error())
            else {
                continue;
            };
            match self.find_explicit_target(member, interface) {
                Ok(target) => {
                    self.explicitly_implemented.get_or_insert_with(member, || target);
                    self.link_accessors(member, target, diagnostics);
                }
                Err(error) => diagnostics.extend(error),
            }
        }
    }

    fn find_explicit_target(&self, member: Member, interface: TypeId) -> Result<MemberRef, Option<Diagnostic>> {
        let (header, this) = (self.header(member), self.reference(member));
        let name = self.text(header.name);
        let name = self.name(name.rsplit_once('.').map_or(name, |(_, name)| name));
        let alike = self
            .counterparts_named(member, name, interface)
            .filter(|&it| self.have_same_parameters(this, it, RefMatch::Passing));
        if alike.map(|candidate| self.have_same_signature(this, candidate)).collect::<FxHashSet<_>>().len() > 1 {
            return Err(Some(errors::explicit_target_ambiguous(
                header.origin.span(),
                self.display(member),
                self.display(interface),
            )));
        }
        let candidates: Vec<_> = self
            .counterparts_named(member, name, interface)
            .filter(|&candidate| {
                let modifiers = self.header(candidate.definition).modifiers;
                modifiers.is_virtual()
                    && modifiers.is_static() == header.modifiers.is_static()
                    && self.have_same_signature(this, candidate)
            })
            .collect();
        let has_same_result =
            |&candidate: &MemberRef| self.result_like(candidate, member) == self.result_like(this, member);
        let span = header.origin.span();
        candidates.iter().copied().find(has_same_result).ok_or_else(|| match candidates.first() {
            _ if self.has_erroneous_signature(member) => None,
            Some(&candidate) => {
                let error = if member.as_method().is_some() {
                    errors::explicit_return_type_differs
                } else {
                    errors::explicit_type_differs
                };
                Some(error(span, self.display(member), self.display(self.result_like(candidate, member).1)))
            }
            None => Some(errors::no_such_interface_member(span, self.display(member), self.display(interface))),
        })
    }

    fn link_accessors(&self, member: Member, target: MemberRef, diagnostics: &mut Vec<Diagnostic>) {
        for accessor in self.accessors_of(member) {
            match self.accessor_like(accessor, target) {
                Some(implemented) => {
                    _ = self.explicitly_implemented.get_or_insert_with(accessor.into(), || implemented.into());
                }
                None => diagnostics.push(errors::explicit_accessor_extra(
                    self[accessor].origin.span(),
                    self.display(accessor),
                    self.display(target),
                )),
            }
        }
        let required = self.accessors_of(target.definition).filter(|&accessor| self[accessor].modifiers.is_virtual());
        for missing in required.filter(|&accessor| self.accessor_like(accessor, self.reference(member)).is_none()) {
            let missing = self.display(MethodRef::new(missing, target.owner));
            diagnostics.push(errors::explicit_accessor_missing(
                self.header(member).origin.span(),
                self.display(member),
                missing,
            ));
        }
    }
}
