//! Explicit interface member implementations (ECMA-334 18.6.2).

use clr_lite_diagnostics::Diagnostic;
use clr_lite_syntax::TypeSyntaxId;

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
        let (span, qualified) = (header.origin.span(), self.text(header.name));
        let name = self.name(qualified.rsplit_once('.').map_or(qualified, |(_, name)| name));
        let (mut candidates, passed_otherwise): (Vec<_>, Vec<_>) = self
            .counterparts_with_parameters(this, name, interface, RefMatch::Passing)
            .partition(|&candidate| self.have_same_signature(this, candidate));
        if !candidates.is_empty() && !passed_otherwise.is_empty() {
            return Err(Some(errors::explicit_target_ambiguous(span, self.display(member), self.display(interface))));
        }
        candidates.retain(|candidate| {
            let modifiers = self.header(candidate.definition).modifiers;
            modifiers.is_virtual() && modifiers.is_static() == header.modifiers.is_static()
        });
        let result_of = |each| self.result_like(each, member);
        candidates.iter().copied().find(|&it| result_of(it) == result_of(this)).ok_or_else(|| {
            match candidates.first() {
                _ if self.has_erroneous_signature(member) => None,
                Some(&candidate) => {
                    let error = match member {
                        Member::Method(_) => errors::explicit_return_type_differs,
                        _ => errors::explicit_type_differs,
                    };
                    Some(error(span, self.display(member), self.display(result_of(candidate).1)))
                }
                None => Some(errors::no_such_interface_member(span, self.display(member), self.display(interface))),
            }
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
