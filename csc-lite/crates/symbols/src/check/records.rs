//! The rules of records, of the members that they may declare for themselves, and of primary constructors.

use clr_lite_syntax::{DeclarationKind, Name};

use super::{Checker, Complaint};
use crate::*;

impl Checker<'_> {
    pub(super) fn check_record(&mut self) {
        let (symbols, this) = (self.symbols, self.this);
        let is_record = symbols[self.owner].modifiers.contains(Modifiers::RECORD);
        let base = symbols
            .listed_bases(self.owner)
            .iter()
            .find(|&&(base, _)| symbols.is_class(base) && base != TypeId::OBJECT);
        if let Some(&(base, span)) = base.filter(|&&(base, _)| symbols.is_record_class(base) != is_record) {
            let error = if is_record { errors::record_derives_from_class } else { errors::class_derives_from_record };
            self.report(error(span, symbols.display(base)));
        }
        self.check_base_arguments();
        self.check_stored_parameters();
        if !is_record {
            return;
        }
        for member in self.written_members() {
            if let Some(complaint) = self.record_member_mistake(member) {
                self.complain(member, complaint);
            }
        }
        self.check_positional_parameters();
        let is_written = |method: &MethodRef| !symbols[method.definition].modifiers.contains(Modifiers::IMPLICIT);
        let equals = symbols.find_method(this, "Equals", &[this]).filter(is_written);
        if let Some(equals) =
            equals.filter(|_| symbols.find_method(this, "GetHashCode", &[]).filter(is_written).is_none())
        {
            self.complain(equals.definition, errors::record_equals_without_hash_code);
        }
    }

    fn check_positional_parameters(&mut self) {
        let symbols = self.symbols;
        let Some(primary) = symbols.primary_constructor(self.owner) else { return };
        if self.owner_kind() == TypeDefKind::Class && symbols.takes(symbols.method_ref(primary.method), &[self.this]) {
            self.complain(self.owner, errors::primary_constructor_is_copy);
        }
        for parameter in &symbols.definition_signature(primary.method).parameters {
            let complaint: Complaint = match symbols.text(parameter.name) {
                "Clone" => errors::record_member_named_clone,
                _ if parameter.name == symbols[self.owner].name => errors::member_named_as_type,
                _ if symbols.is_pointer(parameter.ty) => errors::record_pointer_field,
                _ => continue,
            };
            self.report(complaint(self.span(parameter.id), symbols.display(parameter.name)));
        }
    }

    /// The type that a member must have, if it takes the place of one that the compiler would supply and use.
    fn supplied_type(&self, member: Member) -> Option<TypeId> {
        let symbols = self.symbols;
        let takes = |ty| member.as_method().is_some_and(|method| symbols.takes(symbols.method_ref(method), &[ty]));
        match symbols.text(symbols.header(member).name) {
            "Equals" if takes(self.this) => Some(TypeId::BOOL),
            "PrintMembers" if takes(symbols.well_known_type(WellKnownType::StringBuilder, &[])) => Some(TypeId::BOOL),
            "EqualityContract" if self.owner_kind() == TypeDefKind::Class => {
                Some(symbols.well_known_type(WellKnownType::Type, &[]))
            }
            "Deconstruct" if symbols.is_positional_deconstructor(member.as_method()?) => Some(TypeId::VOID),
            _ => None,
        }
    }

    fn record_member_mistake(&self, member: Member) -> Option<Complaint> {
        let (symbols, header) = (self.symbols, self.symbols.header(member));
        let takes = |types: &[TypeId]| {
            member.as_method().is_some_and(|method| symbols.takes(symbols.method_ref(method), types))
        };
        let is_sealed = symbols.is_sealed(self.this);
        let is_overridable = header.modifiers.is_virtual() && !header.modifiers.contains(Modifiers::SEALED);
        let (supplied, hook) = (self.supplied_type(member), symbols.record_hook(self.owner));
        let is_hook = supplied.is_some() && ![Name::EQUALS_METHOD, Name::DECONSTRUCT].contains(&header.name);
        Some(match header.name {
            name if symbols.text(name) == "Clone" => errors::record_member_named_clone,
            _ if supplied.is_some() && header.modifiers.is_static() => errors::record_member_static,
            _ if supplied.is_some_and(|ty| ty != symbols.member_type(symbols.reference(member))) => {
                errors::record_member_type
            }
            _ if is_hook && matches!(member, Member::Property(it) if symbols[it].getter.is_none()) => {
                errors::record_contract_without_getter
            }
            _ if is_hook && hook.modifiers.is_override() && !header.modifiers.is_override() => match member {
                Member::Method(_) => errors::record_method_not_override,
                _ => errors::record_contract_not_override,
            },
            Name::DECONSTRUCT if supplied.is_some() && header.accessibility != Accessibility::Public => {
                errors::record_member_not_public
            }
            Name::GET_HASH_CODE if takes(&[]) && !is_sealed && header.modifiers.contains(Modifiers::SEALED) => {
                errors::record_member_sealed
            }
            Name::EQUALS_METHOD if takes(&[self.this]) && header.accessibility != Accessibility::Public => {
                errors::record_member_not_public
            }
            Name::EQUALS_METHOD if takes(&[self.this]) && !is_sealed && !is_overridable => {
                errors::record_member_not_overridable
            }
            Name::GET_HASH_CODE | Name::TO_STRING if takes(&[]) && !header.modifiers.is_override() => {
                errors::record_member_not_override
            }
            Name::CONSTRUCTOR
                if takes(&[self.this])
                    && !is_sealed
                    && !matches!(header.accessibility, Accessibility::Public | Accessibility::Protected) =>
            {
                errors::copy_constructor_accessibility
            }
            _ if is_hook && header.accessibility != hook.accessibility => {
                if hook.accessibility == Accessibility::Private {
                    errors::record_member_not_private
                } else {
                    errors::record_member_not_protected
                }
            }
            _ if is_hook && !is_sealed && !is_overridable => errors::record_member_not_overridable,
            _ if matches!(member, Member::Field(_))
                && !header.modifiers.is_static()
                && symbols.is_pointer(symbols.member_type(symbols.reference(member))) =>
            {
                errors::record_pointer_field
            }
            _ => return None,
        })
    }

    fn check_base_arguments(&mut self) {
        let symbols = self.symbols;
        let has_class = symbols.listed_bases(self.owner).iter().any(|&(listed, _)| symbols.is_class(listed));
        let error =
            if has_class { errors::base_arguments_without_parameters } else { errors::unexpected_base_arguments };
        for (scope, part) in symbols.declarations_of(self.owner.into()) {
            let DeclarationKind::Type(syntax) = &part.kind else { continue };
            if syntax.base_arguments.is_some()
                && (syntax.parameters.is_none() || !has_class)
                && !symbols.has_unknown_base(self.this)
            {
                self.report(error(syntax.bases.first().map(|&base| symbols.scope_tree(scope)[base].span)));
            }
        }
    }

    /// A field cannot hold a parameter that is a `ref struct`.
    fn check_stored_parameters(&mut self) {
        let symbols = self.symbols;
        let Some(primary) = symbols.primary_constructor(self.owner) else { return };
        let is_record = symbols[self.owner].modifiers.contains(Modifiers::RECORD);
        let error = if is_record { errors::ref_struct_field } else { errors::captured_ref_struct };
        for (parameter, field) in symbols.definition_signature(primary.method).parameters.iter().zip(&primary.storage) {
            if field.is_some() && symbols.is_ref_like(parameter.ty) {
                self.report(error(self.span(parameter.id), symbols.text(parameter.name)));
            }
        }
    }
}
