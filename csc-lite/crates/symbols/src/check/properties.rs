//! The rules of properties, indexers and events (ECMA-334 15.7 to 15.9).

use super::{Checker, Complaint};
use crate::*;

impl Checker<'_> {
    pub(super) fn check_property(&mut self, property: PropertyId) {
        if let Some(complaint) = self
            .property_mistake(property)
            .or_else(|| self.storage_mistake(property))
            .or_else(|| self.readonly_mistake(property))
        {
            self.complain(property, complaint);
        }
        self.check_field_is_used(property);
        for accessor in self.symbols.accessors_of(property.into()) {
            self.check_body(accessor);
            if let Some(complaint) = self.accessor_mistake(accessor, property) {
                self.complain(accessor, complaint);
            }
        }
    }

    /// Where one accessor uses the backing field, the other most likely means to.
    fn check_field_is_used(&mut self, property: PropertyId) {
        let (symbols, declared) = (self.symbols, &self.symbols[property]);
        let Some(syntax) = declared.backing_field.and(declared.syntax).and_then(|it| symbols.property_syntax(it))
        else {
            return;
        };
        for accessor in syntax.accessors.iter().filter(|it| it.body.is_some() && !it.uses_backing_field) {
            self.report(errors::accessor_ignores_field(accessor.keyword, symbols.display(property)));
        }
    }

    fn property_mistake(&self, property: PropertyId) -> Option<Complaint> {
        let (symbols, declared) = (self.symbols, &self.symbols[property]);
        let signature = symbols.property_definition_signature(property);
        let accessors: Vec<_> = symbols.accessors_of(property.into()).collect();
        let restricted =
            accessors.iter().filter(|&&accessor| symbols[accessor].accessibility != declared.accessibility).count();
        let is_unusual = |parameter: &Parameter| matches!(parameter.ref_kind, RefKind::Ref | RefKind::Out);
        Some(match () {
            _ if signature.return_type == TypeId::VOID && declared.is_indexer => errors::void_indexer,
            _ if signature.return_type == TypeId::VOID => errors::void_property,
            _ if declared.is_indexer && signature.parameters.is_empty() => errors::indexer_without_parameters,
            _ if signature.parameters.iter().any(is_unusual) => errors::by_reference_not_allowed,
            _ if declared.setter.is_some()
                && signature.parameters.iter().any(|parameter| parameter.name == clr_lite_syntax::Name::VALUE) =>
            {
                errors::parameter_named_value
            }
            _ if accessors.is_empty() => errors::property_without_accessors,
            _ if restricted == 2 => errors::both_accessors_restricted,
            _ if restricted == accessors.len() && !declared.modifiers.is_override() => errors::only_accessor_restricted,
            _ if signature.return_ref_kind.is_by_ref() && declared.backing_field.is_some() => {
                errors::automatic_ref_property
            }
            _ if signature.return_ref_kind.is_by_ref() && declared.getter.is_none() => {
                errors::ref_property_without_getter
            }
            _ => return None,
        })
    }

    /// `readonly` goes on one accessor of two, or else on the whole property.
    fn readonly_mistake(&self, property: PropertyId) -> Option<Complaint> {
        let (symbols, declared) = (self.symbols, &self.symbols[property]);
        let accessors = &symbols.property_syntax(declared.syntax?)?.accessors;
        let mut marked =
            accessors.iter().filter(|accessor| accessor.modifiers.contains(clr_lite_syntax::Modifiers::READONLY));
        let first = marked.next().filter(|_| self.owner_kind() == TypeDefKind::Struct)?;
        Some(match accessors.len() {
            _ if declared.modifiers.contains(Modifiers::READONLY) => errors::readonly_property_and_accessor,
            _ if first.kind == clr_lite_syntax::AccessorKind::Init => errors::readonly_init_accessor,
            1 => errors::only_accessor_readonly,
            _ if marked.next().is_some() => errors::both_accessors_readonly,
            _ => return None,
        })
    }

    fn storage_mistake(&self, property: PropertyId) -> Option<Complaint> {
        let (symbols, declared) = (self.symbols, &self.symbols[property]);
        let syntax = symbols.property_syntax(declared.syntax?)?;
        let Some(field) = declared.backing_field else {
            let is_interface_instance = self.owner_kind() == TypeDefKind::Interface && !declared.modifiers.is_static();
            return Some(match syntax.initializer {
                _ if is_interface_instance && syntax.uses_backing_field() => errors::field_in_interface,
                Some(_) if is_interface_instance => errors::interface_property_with_initializer,
                Some(_) => errors::initializer_without_storage,
                None => return None,
            });
        };
        let is_automatic = |accessor: MethodId| matches!(symbols.method_body(accessor), MethodBody::Automatic(_));
        let is_mutable = declared.setter.is_some_and(|setter| is_automatic(setter) && !symbols.is_init_only(setter))
            && !declared.modifiers.is_static();
        let this = symbols.reference(property);
        let inherits_accessor = declared.getter.is_none() && symbols.getter(this).is_some()
            || declared.setter.is_none() && symbols.setter(this).is_some();
        Some(match () {
            _ if inherits_accessor => errors::automatic_override_lacks_accessor,
            _ if declared.getter.is_none() && declared.setter.is_some_and(is_automatic) => {
                errors::automatic_property_without_getter
            }
            _ if is_mutable && symbols[self.owner].modifiers.contains(Modifiers::READONLY) => {
                errors::mutable_property_in_readonly_struct
            }
            _ if is_mutable && declared.modifiers.contains(Modifiers::READONLY) => {
                errors::readonly_property_with_setter
            }
            _ if self.is_misplaced_ref_struct(symbols.field_signature(field).ty, declared.modifiers) => {
                errors::ref_struct_field
            }
            _ => return None,
        })
    }

    fn accessor_mistake(&self, accessor: MethodId, property: PropertyId) -> Option<Complaint> {
        let (symbols, declared) = (self.symbols, &self.symbols[accessor]);
        let is_narrowed = declared.accessibility != symbols[property].accessibility;
        let is_setter = declared.kind == MethodKind::Setter;
        let is_own_readonly = (declared.modifiers - symbols[property].modifiers).contains(Modifiers::READONLY);
        Some(match declared.accessibility {
            Accessibility::Private if is_narrowed && declared.modifiers.is_abstract() => {
                errors::private_abstract_accessor
            }
            Accessibility::Protected if is_narrowed && self.owner_kind() == TypeDefKind::Struct => {
                errors::protected_in_struct
            }
            Accessibility::Protected if is_narrowed && symbols[self.owner].modifiers.is_static() => {
                errors::protected_in_static_class
            }
            _ if declared.modifiers.contains(Modifiers::INIT | Modifiers::STATIC) => errors::static_init_accessor,
            _ if is_setter && symbols.property_definition_signature(property).return_ref_kind.is_by_ref() => {
                errors::ref_property_with_setter
            }
            _ if is_own_readonly && declared.modifiers.is_static() => errors::static_readonly_member,
            _ if is_own_readonly && is_setter && matches!(symbols.method_body(accessor), MethodBody::Automatic(_)) => {
                errors::readonly_automatic_setter
            }
            _ => return None,
        })
    }

    pub(super) fn check_event(&mut self, event: EventId) {
        let (symbols, declared) = (self.symbols, &self.symbols[event]);
        let ty = symbols.event_type(symbols.reference(event));
        if !symbols.is_delegate(ty) && !ty.is_error() {
            self.complain(event, errors::event_type_not_delegate);
        }
        let has_accessor_list = declared.syntax.and_then(|syntax| symbols.property_syntax(syntax)).is_some();
        let is_mutable = declared.backing_field.is_some() && !declared.modifiers.is_static();
        match () {
            _ if has_accessor_list && declared.modifiers.is_abstract() => {
                return self.complain(event, errors::abstract_event_with_accessors);
            }
            _ if declared.adder.is_none() || declared.remover.is_none() => {
                self.complain(event, errors::event_needs_both_accessors)
            }
            _ if is_mutable && symbols[self.owner].modifiers.contains(Modifiers::READONLY) => {
                self.complain(event, errors::event_in_readonly_struct)
            }
            _ if is_mutable && declared.modifiers.contains(Modifiers::READONLY) => {
                self.complain(event, errors::readonly_event_with_field)
            }
            _ if is_mutable && self.owner_kind() == TypeDefKind::Interface => {
                self.complain(event, errors::event_needs_both_accessors)
            }
            _ => {}
        }
        for accessor in symbols.accessors_of(event.into()) {
            match symbols.method_body(accessor) {
                MethodBody::None if has_accessor_list => self.complain(accessor, errors::event_accessor_without_body),
                _ if has_accessor_list || declared.modifiers.contains(Modifiers::EXTERN) => self.check_body(accessor),
                _ => {}
            }
        }
    }
}
