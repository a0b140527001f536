//! The rules of methods, constructors and finalizers (ECMA-334 15.6 and 15.11 to 15.13).

use clr_lite_syntax::Name;

use super::{Checker, Complaint};
use crate::*;

impl Checker<'_> {
    pub(super) fn check_method(&mut self, method: MethodId) {
        let (symbols, declared) = (self.symbols, &self.symbols[method]);
        let signature = symbols.definition_signature(method);
        self.check_body(method);
        self.check_extension_method(method);
        if declared.modifiers.intersects(Modifiers::OVERRIDE | Modifiers::EXPLICIT) {
            self.check_restated_constraints(method);
        } else {
            self.check_type_parameters(&declared.type_parameters, method.into());
        }
        let is_parameterless = signature.parameters.is_empty();
        match declared.kind {
            MethodKind::Operator | MethodKind::Conversion => self.check_operator(method, None),
            MethodKind::Ordinary if let Some(conversion) = self.conversion_like(method) => {
                self.compare(method, conversion, errors::duplicate_signature)
            }
            MethodKind::StaticConstructor if !is_parameterless => {
                self.complain(method, errors::static_constructor_with_parameters)
            }
            MethodKind::Constructor
                if is_parameterless
                    && self.owner_kind() == TypeDefKind::Struct
                    && declared.accessibility != Accessibility::Public =>
            {
                self.complain(method, errors::struct_constructor_not_public);
            }
            MethodKind::Ordinary
                if is_parameterless && declared.name == Name::FINALIZE && signature.return_type == TypeId::VOID =>
            {
                self.complain(method, errors::method_named_finalize);
            }
            _ => {}
        }
    }

    /// The conversion operator that has an ordinary method's name and parameters.
    fn conversion_like(&self, method: MethodId) -> Option<MemberRef> {
        let (symbols, name) = (self.symbols, self.symbols[method].name);
        let namesakes =
            [Name::OP_IMPLICIT, Name::OP_EXPLICIT].contains(&name).then(|| symbols.methods_named(self.this, name))?;
        let mut conversions =
            namesakes.filter(|other| symbols[other.definition].kind == MethodKind::Conversion).map(MemberRef::from);
        conversions.find(|&other| symbols.have_same_signature(other, symbols.method_ref(method).into()))
    }

    /// Exactly those methods and accessors that are neither abstract nor external have bodies.
    pub(super) fn check_body(&mut self, method: MethodId) {
        let (symbols, modifiers) = (self.symbols, self.symbols[method].modifiers);
        let is_external = modifiers.contains(Modifiers::EXTERN);
        let complaint: Complaint = match symbols.method_body(method) {
            MethodBody::Written { .. } if is_external => errors::extern_with_body,
            MethodBody::Written { .. } if modifiers.is_abstract() => errors::abstract_with_body,
            MethodBody::None if modifiers.contains(Modifiers::ASYNC) => errors::async_without_body,
            MethodBody::None if is_external && !modifiers.is_abstract() && !self.has_any_attribute(method) => {
                match symbols[method].kind {
                    MethodKind::Constructor | MethodKind::StaticConstructor => errors::extern_constructor,
                    _ => errors::extern_without_attribute,
                }
            }
            MethodBody::None if self.owner_kind() == TypeDefKind::Struct && self.says_abstract(method) => return,
            MethodBody::None if !modifiers.intersects(Modifiers::ABSTRACT | Modifiers::EXTERN | Modifiers::PARTIAL) => {
                errors::missing_body
            }
            _ => return,
        };
        self.complain(method, complaint);
    }

    /// Whether `abstract` was written, though it may have been refused.
    fn says_abstract(&self, method: MethodId) -> bool {
        matches!(self.symbols[method].syntax.get(), Some(&MethodSyntax::Whole(declared))
            if self.symbols.declaration(declared).modifiers.contains(clr_lite_syntax::Modifiers::ABSTRACT))
    }

    fn has_any_attribute(&self, method: MethodId) -> bool {
        let associated = self.symbols[method].associated();
        [method.into()].into_iter().chain(associated).any(|member: Member| !self.symbols.attributes(member).is_empty())
    }

    pub(super) fn check_extension_method(&mut self, method: MethodId) {
        let symbols = self.symbols;
        let parameters = &symbols.definition_signature(method).parameters;
        let Some(receiver) = parameters.first().filter(|first| first.flags.contains(ParameterFlags::THIS)) else {
            return;
        };
        let owner = &symbols[self.owner];
        let complaint: Complaint = match receiver.ref_kind {
            _ if symbols[method].kind == MethodKind::LocalFunction => errors::extension_in_wrong_class,
            _ if symbols[method].kind != MethodKind::Ordinary || receiver.ty.is_error() => return,
            _ if symbols.is_pointer(receiver.ty) => errors::extension_of_pointer,
            RefKind::Ref | RefKind::In | RefKind::RefReadonly if symbols.is_extension_implementation(method) => return,
            RefKind::Ref if !symbols.is_value_type(receiver.ty) => errors::ref_extension_of_class,
            RefKind::In | RefKind::RefReadonly
                if symbols.is_type_parameter(receiver.ty) || !symbols.is_value_type(receiver.ty) =>
            {
                errors::in_extension_of_class
            }
            _ if !owner.modifiers.is_static() || !owner.type_parameters.is_empty() => return,
            _ if owner.enclosing.is_some() => errors::extension_in_nested_class,
            _ if !symbols[method].modifiers.is_static() => errors::extension_not_static,
            _ => return,
        };
        self.complain(method, complaint);
    }
}
