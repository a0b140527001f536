//! Whether an expression may be read, assigned, or referred to (ECMA-334 9 and 12.21.2).

use clr_lite_symbols::FieldRef;

use super::Meaning;
use super::calls::protected_through;
use crate::binder::ThisAccess;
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

    fn assigns(self) -> bool {
        matches!(self, Access::Assign | Access::Increment)
    }
}

/// Why a variable cannot be written.
enum ReadOnly {
    Field(FieldRef),
    /// The variable of a `foreach`, `using` or `fixed` statement.
    Statement(LocalId, &'static str),
    /// Reached through a read-only reference.
    Reference,
    This,
}

/// A struct that is not a variable, so that changing it would change only a copy.
#[derive(Clone, Copy)]
struct Copied {
    span: Span,
    is_unboxed: bool,
}

impl Copied {
    fn of(value: &Expr) -> Copied {
        Copied {
            span: value.span,
            is_unboxed: matches!(value.kind, ExprKind::Convert { kind: ConversionKind::Unbox, .. }),
        }
    }
}

enum Place {
    Writable,
    ReadOnly(ReadOnly),
    /// A field of a struct that is read-only.
    InReadOnly(ReadOnly),
    /// A field of a struct that is not a variable.
    InValue(Copied),
    Value,
}

impl<'a> Binder<'a> {
    pub fn bind_variable(&mut self, expression: ExpressionId, access: Access) -> Expr {
        let span = self.tree()[expression].span;
        let operand = match self.bind_meaning(expression, false) {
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
                let diagnostic = match operand.form() {
                    Some(Form::Methods(group)) => {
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

    pub fn require_readable(&mut self, value: Expr) -> Expr {
        match &value.kind {
            _ if self.context.is_in_nameof => {}
            ExprKind::Property(access) => match access.getter {
                None => self.report(errors::no_getter(value.span, self.symbols.display(access.property))),
                Some(getter) if !self.can_call_accessor(getter, access) => {
                    self.report(errors::getter_inaccessible(value.span, self.symbols.display(access.property)))
                }
                Some(getter) => self.check_not_abstract_base(getter, access.receiver.as_ref(), value.span),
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
            _ if let Some(error) = self.range_variable_error(&target, access.assigns()) => error,
            (ExprKind::Property(_), Place::Value) if access.assigns() => return self.require_settable(target),
            (_, Place::Writable) => return target,
            (_, Place::ReadOnly(_) | Place::InReadOnly(_)) if !access.writes() => return target,
            (_, Place::ReadOnly(reason)) => self.read_only_error(reason, access, false, target.span),
            (_, Place::InReadOnly(reason)) => self.read_only_error(reason, access, true, target.span),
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
        let (symbols, span) = (self.symbols, target.span);
        let ExprKind::Property(access) = &target.kind else { return target };
        let receiver = access.receiver.as_ref();
        // Lookup finds the original declaration, but the storage is an override's.
        let nearest =
            receiver.and_then(|receiver| symbols.most_derived_override(access.property.into(), receiver.ty).property());
        let property = nearest.unwrap_or(access.property);
        if let Some(definition) = symbols[property.definition].backing_field
            && (access.setter.is_none() || symbols.is_struct(property.owner) && self.is_automatic(access.setter))
            && self.is_initializing(receiver, property.owner, false)
        {
            return self.field(receiver.cloned(), FieldRef { definition, owner: property.owner }, span);
        }
        let diagnostic = match access.setter {
            None => errors::no_setter(span, symbols.display(property)),
            Some(setter) if !self.can_call_accessor(setter, access) => {
                errors::setter_inaccessible(span, symbols.display(property))
            }
            Some(setter) if symbols.is_init_only(setter.definition) => {
                let is_own = matches!(receiver, Some(Expr { kind: ExprKind::This | ExprKind::Base, .. }))
                    && self.is_initializer(true);
                if is_own || self.is_being_created(receiver) {
                    return target;
                }
                errors::init_only_assigned(span, symbols.display(property))
            }
            // An extension property's receiver is its first argument, which a setter could only change a copy of.
            Some(_)
                if let (None, [value]) = (receiver, &access.arguments.values[..])
                    && symbols.is_value_type(value.ty)
                    && !matches!(value.kind, ExprKind::Ref(..))
                    && !self.is_variable(value) =>
            {
                errors::not_assignable(span)
            }
            Some(setter) => {
                self.check_not_abstract_base(setter, receiver, span);
                let changed = receiver
                    .filter(|receiver| symbols.is_value_type(receiver.ty) && !symbols.is_readonly(setter.definition));
                match changed.map(|receiver| (Copied::of(receiver), self.place(receiver))) {
                    None | Some((_, Place::Writable)) => return target,
                    Some((_, Place::ReadOnly(reason) | Place::InReadOnly(reason))) => {
                        self.read_only_error(reason, Access::Assign, true, span)
                    }
                    Some((value, _)) => self.copy_error(value),
                }
            }
        };
        self.fail_with(diagnostic, vec![target])
    }

    fn is_automatic(&self, accessor: Option<MethodRef>) -> bool {
        accessor.is_some_and(|accessor| {
            matches!(self.symbols.method_body(accessor.definition), clr_lite_symbols::MethodBody::Automatic(_))
        })
    }

    fn is_being_created(&self, receiver: Option<&Expr>) -> bool {
        matches!(receiver, Some(&Expr { kind: ExprKind::Placeholder(id), .. }) if Some(id) == self.context.created_object)
    }

    /// Whether the current function is an instance constructor, or perhaps an `init` accessor.
    fn is_initializer(&self, counts_init: bool) -> bool {
        let method = self.member.and_then(Member::as_method).filter(|_| self.context.function == FunctionId::MEMBER);
        method.is_some_and(|method| {
            self.symbols[method].kind == MethodKind::Constructor || counts_init && self.symbols.is_init_only(method)
        })
    }

    /// Whether this is code that initialises the read-only members of `owner` on this receiver.
    fn is_initializing(&self, receiver: Option<&Expr>, owner: TypeId, counts_init: bool) -> bool {
        let is_static_constructor = || {
            let method = self.member.and_then(Member::as_method);
            method.is_some_and(|method| self.symbols[method].kind == MethodKind::StaticConstructor)
                || self.context.this == ThisAccess::FieldInitializer { is_static: true }
        };
        owner == self.containing_type()
            && match receiver {
                Some(receiver) => matches!(receiver.kind, ExprKind::This) && self.is_initializer(counts_init),
                None => self.context.function == FunctionId::MEMBER && is_static_constructor(),
            }
    }

    /// Whether an expression is a variable that may be changed here.
    pub fn is_writable(&self, expression: &Expr) -> bool {
        matches!(self.place(expression), Place::Writable)
    }

    pub fn is_variable(&self, expression: &Expr) -> bool {
        !matches!(self.place(expression), Place::Value | Place::InValue(_))
    }

    fn place(&self, expression: &Expr) -> Place {
        let symbols = self.symbols;
        let returned = |kind: RefKind| match kind {
            RefKind::None => Place::Value,
            kind if kind.is_readonly() => Place::ReadOnly(ReadOnly::Reference),
            _ => Place::Writable,
        };
        match &expression.kind {
            &ExprKind::Local(local) => match self.tables[local].kind {
                _ if self.tables[local].ref_kind.is_by_ref() => returned(self.tables[local].ref_kind),
                LocalKind::ForEach => Place::ReadOnly(ReadOnly::Statement(local, "foreach variable")),
                LocalKind::Using => Place::ReadOnly(ReadOnly::Statement(local, "using variable")),
                LocalKind::Fixed => Place::ReadOnly(ReadOnly::Statement(local, "fixed variable")),
                _ => Place::Writable,
            },
            ExprKind::This if symbols.is_struct(expression.ty) => {
                let is_read_only =
                    self.member.and_then(Member::as_method).is_some_and(|method| symbols.is_readonly(method));
                if is_read_only && !self.is_initializer(true) {
                    Place::ReadOnly(ReadOnly::This)
                } else {
                    Place::Writable
                }
            }
            ExprKind::Field { receiver, field } => self.field_place(receiver.as_deref(), *field),
            ExprKind::ArrayElement { .. } | ExprKind::Indirection(_) | ExprKind::Error(_) => Place::Writable,
            ExprKind::Placeholder(_) if self.is_being_created(Some(expression)) => Place::Writable,
            ExprKind::Call(call) => returned(symbols.definition_signature(call.method.definition).return_ref_kind),
            ExprKind::Property(access) => {
                returned(symbols.property_definition_signature(access.property.definition).return_ref_kind)
            }
            ExprKind::CallPointer { pointer, .. } => {
                self.invocation_signature(pointer.ty).map_or(Place::Value, |(_, (kind, _))| returned(kind))
            }
            ExprKind::Conditional { when_true, when_false, .. } => match (&when_true.kind, &when_false.kind) {
                (ExprKind::Ref(_, first), ExprKind::Ref(_, second)) => match self.place(first) {
                    Place::Writable => self.place(second),
                    place => place,
                },
                _ => Place::Value,
            },
            ExprKind::Assign { target, value } if matches!(value.kind, ExprKind::Ref(..)) => self.place(target),
            ExprKind::Sequence { value, .. } if !matches!(value.kind, ExprKind::Local(_)) => self.place(value),
            _ => Place::Value,
        }
    }

    fn field_place(&self, receiver: Option<&Expr>, field: FieldRef) -> Place {
        match self.symbols.field_signature(field.definition).ref_kind {
            RefKind::None => self.storage_place(receiver, field),
            kind if kind.is_readonly() => Place::ReadOnly(ReadOnly::Reference),
            _ => Place::Writable,
        }
    }

    /// The field itself, as opposed to what it refers to if it is a `ref` field.
    fn storage_place(&self, receiver: Option<&Expr>, field: FieldRef) -> Place {
        if self.symbols[field.definition].modifiers.contains(Modifiers::READONLY)
            && !self.is_initializing(receiver, field.owner, true)
        {
            return Place::ReadOnly(ReadOnly::Field(field));
        }
        match receiver
            .filter(|receiver| self.symbols.is_value_type(receiver.ty))
            .map(|receiver| (receiver, self.place(receiver)))
        {
            Some((_, Place::ReadOnly(reason))) => Place::InReadOnly(reason),
            Some((receiver, Place::Value)) => Place::InValue(Copied::of(receiver)),
            Some((_, place)) => place,
            None => Place::Writable,
        }
    }

    /// The kind of reference that `target = ref ...` would rebind.
    pub(super) fn rebindable_kind(&mut self, target: &Expr) -> Option<RefKind> {
        let kind = match &target.kind {
            &ExprKind::Local(local) if self.tables[local].kind != LocalKind::ForEach => self.tables[local].ref_kind,
            ExprKind::Field { receiver, field } => {
                if let Place::ReadOnly(reason) | Place::InReadOnly(reason) =
                    self.storage_place(receiver.as_deref(), *field)
                {
                    self.report(self.read_only_error(reason, Access::Assign, false, target.span));
                }
                self.symbols.field_signature(field.definition).ref_kind
            }
            _ => RefKind::None,
        };
        kind.is_by_ref().then_some(kind)
    }

    /// The primary constructor's parameter that a hidden field keeps.
    fn captured_parameter_name(&self, field: FieldRef) -> Option<&'a str> {
        self.text(self.symbols[field.definition].name).strip_prefix('<')?.strip_suffix(">P")
    }

    fn copy_error(&self, Copied { span, is_unboxed }: Copied) -> Diagnostic {
        if is_unboxed {
            errors::unboxed_copy_modified(span)
        } else {
            errors::copy_modified(span, self.options.sources.text(span))
        }
    }

    fn read_only_error(&self, reason: ReadOnly, access: Access, is_member: bool, span: Span) -> Diagnostic {
        let symbols = self.symbols;
        match (reason, access.assigns(), is_member) {
            (ReadOnly::Field(field), assigns, _) if let Some(name) = self.captured_parameter_name(field) => {
                match (assigns, is_member) {
                    (true, false) => errors::readonly_parameter_assigned(span, name),
                    (false, false) => errors::readonly_parameter_by_ref(span, name),
                    (true, true) => errors::readonly_parameter_member_assigned(span, name),
                    (false, true) => errors::readonly_parameter_member_by_ref(span, name),
                }
            }
            (ReadOnly::Field(field), assigns, _) => {
                let name = symbols.display(field);
                match (symbols[field.definition].modifiers.is_static(), assigns, is_member) {
                    (false, true, false) => errors::readonly_field_assigned(span, name),
                    (false, false, false) => errors::readonly_field_by_ref(span, name),
                    (true, true, false) => errors::static_readonly_field_assigned(span, name),
                    (true, false, false) => errors::static_readonly_field_by_ref(span, name),
                    (false, true, true) => errors::readonly_field_member_assigned(span, name),
                    (false, false, true) => errors::readonly_field_member_by_ref(span, name),
                    (true, true, true) => errors::static_readonly_field_member_assigned(span, name),
                    (true, false, true) => errors::static_readonly_field_member_by_ref(span, name),
                }
            }
            (ReadOnly::Statement(local, kind), assigns, _) => {
                let name = self.text(self.tables[local].name.unwrap_or(Name::EMPTY));
                match (assigns, is_member) {
                    (true, false) => errors::read_only_assigned(span, name, kind),
                    (false, false) => errors::read_only_by_ref(span, name, kind),
                    (true, true) => errors::read_only_member_assigned(span, name, kind),
                    (false, true) => errors::read_only_member_by_ref(span, name, kind),
                }
            }
            (ReadOnly::Reference, true, false) => errors::readonly_reference_assigned(span),
            (ReadOnly::Reference, true, true) => errors::readonly_reference_member_assigned(span),
            (ReadOnly::Reference, false, false) => errors::readonly_reference_by_ref(span),
            (ReadOnly::Reference, false, true) => errors::readonly_reference_member_by_ref(span),
            (ReadOnly::This, true, _) => errors::this_assigned(span),
            (ReadOnly::This, false, _) => errors::this_by_ref(span),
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
