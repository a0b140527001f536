//! Whether a member's modifiers make sense together, and in the type that it is in.

use super::{Checker, Complaint};
use crate::*;

impl Checker<'_> {
    pub(super) fn check_modifiers(&mut self, member: Member) {
        let function = matches!(member, Member::Method(_) | Member::Property(_) | Member::Event(_))
            .then(|| self.dispatch_mistake(member));
        if let Some(complaint) = function.flatten().or_else(|| self.placement_mistake(member)) {
            self.complain(member, complaint);
        }
    }

    fn dispatch_mistake(&self, member: Member) -> Option<Complaint> {
        let MemberHeader { modifiers, accessibility, .. } = self.symbols.header(member);
        let owner = self.symbols[self.owner].modifiers;
        let has = |wanted| modifiers.contains(wanted);
        let is_in_interface = self.owner_kind() == TypeDefKind::Interface;
        Some(match () {
            _ if modifiers.is_virtual() && accessibility == Accessibility::Private && !has(Modifiers::EXPLICIT) => {
                errors::private_virtual
            }
            _ if modifiers.is_virtual() && modifiers.is_static() && !is_in_interface => errors::static_virtual,
            _ if modifiers.is_override() && modifiers.intersects(Modifiers::NEW | Modifiers::VIRTUAL) => {
                errors::override_with_new_or_virtual
            }
            _ if has(Modifiers::SEALED) && !modifiers.is_override() => errors::sealed_without_override,
            _ if has(Modifiers::ABSTRACT | Modifiers::EXTERN) => errors::abstract_and_extern,
            _ if has(Modifiers::ABSTRACT | Modifiers::SEALED) => errors::abstract_and_sealed,
            _ if has(Modifiers::ABSTRACT | Modifiers::VIRTUAL) => errors::abstract_and_virtual,
            _ if has(Modifiers::STATIC | Modifiers::READONLY) => errors::static_readonly_member,
            _ if modifiers.is_abstract() && !owner.is_abstract() => errors::abstract_in_concrete_class,
            _ if has(Modifiers::VIRTUAL) && owner.contains(Modifiers::SEALED) => errors::virtual_in_sealed_class,
            _ => return None,
        })
    }

    fn placement_mistake(&self, member: Member) -> Option<Complaint> {
        use Accessibility::*;
        let symbols = self.symbols;
        let (header, owner) = (symbols.header(member), symbols[self.owner].modifiers);
        let kind = member.as_method().map(|method| symbols[method].kind);
        let is_instance = !header.modifiers.is_static() && member.as_type().is_none();
        let is_protected = matches!(header.accessibility, Protected | ProtectedInternal | PrivateProtected)
            && !header.modifiers.is_override();
        Some(match (self.owner_kind(), kind) {
            (TypeDefKind::Struct | TypeDefKind::Interface, Some(MethodKind::Destructor)) => {
                errors::finalizer_outside_class
            }
            (TypeDefKind::Interface, Some(MethodKind::Constructor)) => errors::constructor_in_interface,
            (TypeDefKind::Interface, _) if is_instance && matches!(member, Member::Field(_)) => {
                errors::field_in_interface
            }
            (TypeDefKind::Struct, _) if is_protected => errors::protected_in_struct,
            (_, Some(MethodKind::Constructor)) if owner.is_static() => errors::constructor_in_static_class,
            (_, Some(MethodKind::Destructor)) if owner.is_static() => errors::finalizer_in_static_class,
            (_, Some(MethodKind::Operator | MethodKind::Conversion)) if owner.is_static() => {
                errors::operator_in_static_class
            }
            _ if owner.is_static() && symbols.is_indexer(member) => errors::indexer_in_static_class,
            _ if owner.is_static() && is_protected && member.as_type().is_none() => errors::protected_in_static_class,
            _ if owner.is_static() && is_instance => errors::instance_member_in_static_class,
            _ if owner.contains(Modifiers::SEALED) && is_protected => errors::protected_in_sealed_class,
            _ => return None,
        })
    }
}
