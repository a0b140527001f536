//! Whether an expression may be read, assigned, or referred to (ECMA-334 9 and 12.21.2).

use clr_lite_symbols::{FieldRef, MethodBody};

use super::Meaning;
use super::method_groups::protected_through;
use super::places::{Copied, Initializers, Place};
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    Assign,
    /// `++` or `--`.
    Increment,
    /// A reference that can be written through.
    Reference,
    ReadOnlyReference,
    Address,
}

impl Access {
    pub fn by_ref(kind: RefKind) -> Access {
        if kind.is_readonly() { Access::ReadOnlyReference } else { Access::Reference }
    }

    fn writes(self) -> bool {
        !matches!(self, Access::ReadOnlyReference | Access::Address)
    }

    pub(super) fn assigns(self) -> bool {
        matches!(self, Access::Assign | Access::Increment)
    }
}

impl<'a> Binder<'a> {
    pub fn bind_variable(&mut self, expression: ExpressionId, access: Access) -> Expr {
        let span = self.tree()[expression].span;
        let operand = match self.bind_meaning(expression) {
            Meaning::Type(ty) if !ty.is_error() => {
                self.fail(errors::type_as_variable(span, self.symbols.display(ty))).into()
            }
            meaning => self.evaluate(meaning, span),
        };
        self.operand_as_variable(operand, access)
    }

    pub fn operand_as_variable(&mut self, operand: Operand<'a>, access: Access) -> Expr {
        match operand {
            Operand::Value(value) => self.require_variable(value, access),
            operand => {
                let diagnostic = match operand.method_group() {
                    Some(group) => {
                        errors::read_only_assigned(operand.span(), self.text(group.name.name), "method group")
                    }
                    _ => not_a_variable(access, operand.span()),
                };
                self.reject(diagnostic, vec![operand])
            }
        }
    }

    /// An operand that may be written `ref variable`. Whether the variable may be written is left to the consumer.
    pub fn bind_operand_or_ref(&mut self, expression: ExpressionId) -> Operand<'a> {
        match self.tree()[expression].kind {
            ExpressionKind::Ref(variable) => {
                self.bind_variable(variable, Access::ReadOnlyReference).by_ref(RefKind::Ref).into()
            }
            _ => self.bind_operand_or_throw(expression),
        }
    }

    /// Checks a `ref variable` against the reference that is to hold it.
    pub fn convert_reference(&mut self, variable: Expr, kind: RefKind, ty: TypeId) -> Expr {
        if variable.ty != ty && !variable.ty.is_error() && !ty.is_error() {
            self.report(errors::reference_type_mismatch(variable.span, self.symbols.display(ty)));
        }
        self.require_variable(variable, Access::by_ref(kind)).by_ref(kind)
    }

    /// Warns that a reference or a pointer to a variable does not keep its being volatile.
    pub fn check_not_volatile(&mut self, variable: &Expr) {
        if let ExprKind::Field { field, .. } = variable.kind
            && self.symbols[field.definition].modifiers.contains(Modifiers::VOLATILE)
        {
            self.report(errors::volatile_by_ref(variable.span, self.symbols.display(field)));
        }
    }

    pub fn require_readable(&mut self, value: Expr) -> Expr {
        match &value.kind {
            _ if self.context.is_in_nameof => {}
            ExprKind::Property(access) => match access.getter {
                None => self.report(errors::no_getter(value.span, self.symbols.display(access.property))),
                Some(getter) if !self.can_call_accessor(getter, access) => {
                    self.report(errors::getter_inaccessible(value.span, self.symbols.display(access.property)))
                }
                Some(getter) => self.check_method_use(getter, access.receiver.as_ref(), value.span),
            },
            ExprKind::AddressOf(buffer) if self.is_fixed_buffer(buffer) && self.is_movable(buffer) => {
                self.report(errors::buffer_not_pinned(value.span))
            }
            _ => {}
        }
        value
    }

    fn can_call_accessor(&self, accessor: MethodRef, access: &PropertyAccess) -> bool {
        self.is_accessible(accessor.definition, access.receiver.as_ref().and_then(protected_through))
    }

    pub fn require_variable(&mut self, target: Expr, access: Access) -> Expr {
        let diagnostic = match (&target.kind, self.place(&target)) {
            _ if target.ty.is_error() => return target,
            _ if let Some(error) = self.range_variable_error(&target, access) => error,
            (ExprKind::Property(_), Place::Value) if access.assigns() => return self.require_settable(target),
            (_, Place::Writable) => return target,
            (_, Place::ReadOnly(_)) if !access.writes() => return target,
            (_, Place::ReadOnly(read_only)) => self.read_only_error(read_only, access, target.span),
            (_, Place::InValue(value)) if access.writes() => self.copy_error(value),
            (ExprKind::Property(_) | ExprKind::ArrayLength(_), _) if access == Access::Reference => {
                errors::property_by_ref(target.span)
            }
            (ExprKind::ArrayLength(_), _) if access.assigns() => errors::no_setter(target.span, "Array.Length"),
            (ExprKind::This, _) if access.assigns() => errors::this_assigned(target.span),
            (ExprKind::This, _) if access == Access::Reference => errors::this_by_ref(target.span),
            _ => not_a_variable(access, target.span),
        };
        self.fail_with(diagnostic, vec![target])
    }

    fn require_settable(&mut self, target: Expr) -> Expr {
        let ExprKind::Property(access) = &target.kind else { return target };
        if let Some(field) = self.initialized_backing_field(access) {
            return self.field(access.receiver.clone(), field, target.span);
        }
        match self.setter_error(access, target.span) {
            Some(error) => self.fail_with(error, vec![target]),
            None => target,
        }
    }

    /// A constructor stores straight into the field of a property that has no setter, or in a struct an automatic one.
    fn initialized_backing_field(&self, access: &PropertyAccess) -> Option<FieldRef> {
        let (symbols, receiver) = (self.symbols, access.receiver.as_ref());
        if !self.is_initializing(receiver, Initializers::Constructors) {
            return None;
        }
        // Lookup finds the original declaration, but the storage is an override's.
        let owner = self.containing_type();
        let property =
            symbols.most_derived_override(access.property.into(), owner).property().filter(|it| it.owner == owner)?;
        let is_bypassed = |setter: MethodRef| {
            symbols.is_struct(owner) && matches!(symbols.method_body(setter.definition), MethodBody::Automatic(_))
        };
        let definition = symbols[property.definition].backing_field?;
        access.setter.is_none_or(is_bypassed).then_some(FieldRef { definition, owner })
    }

    fn setter_error(&mut self, access: &PropertyAccess, span: Span) -> Option<Diagnostic> {
        let (symbols, receiver) = (self.symbols, access.receiver.as_ref());
        let Some(setter) = access.setter else {
            return Some(errors::no_setter(span, symbols.display(access.property)));
        };
        if !self.can_call_accessor(setter, access) {
            return Some(errors::setter_inaccessible(span, symbols.display(access.property)));
        }
        self.check_method_use(setter, receiver, span);
        if symbols.is_init_only(setter.definition) {
            let is_own = matches!(receiver, Some(Expr { kind: ExprKind::This | ExprKind::Base, .. }));
            let is_allowed =
                is_own && self.is_initializer(Initializers::AlsoInitAccessors) || self.is_being_created(receiver);
            return (!is_allowed).then(|| errors::init_only_assigned(span, symbols.display(access.property)));
        }
        // An extension property's receiver is its first argument, which a setter could only change a copy of.
        if let (None, [value]) = (receiver, &access.arguments.values[..]) {
            let is_copy =
                symbols.is_value_type(value.ty) && !matches!(value.kind, ExprKind::Ref(..)) && !self.is_variable(value);
            return is_copy.then(|| errors::not_assignable(span));
        }
        let changed = receiver.filter(|it| symbols.is_value_type(it.ty) && !symbols.is_readonly(setter.definition))?;
        match self.place(changed) {
            Place::Writable => None,
            Place::ReadOnly(whole) => Some(self.read_only_error(whole.member(), Access::Assign, span)),
            Place::Value | Place::InValue(_) => Some(self.copy_error(Copied::of(changed))),
        }
    }
}

fn not_a_variable(access: Access, span: Span) -> Diagnostic {
    match access {
        Access::Assign => errors::not_assignable(span),
        Access::Increment => errors::not_incrementable(span),
        Access::Reference => errors::not_referable(span),
        Access::ReadOnlyReference => errors::not_referable_read_only(span),
        Access::Address => errors::no_address(span),
    }
}
