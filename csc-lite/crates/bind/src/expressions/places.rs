//! Whether a bound expression is a variable (ECMA-334 9), and if so whether the code around it may write to it.

use clr_lite_symbols::FieldRef;

use super::Access;
use crate::binder::ThisAccess;
use crate::prelude::*;

pub(super) enum Place {
    Writable,
    ReadOnly(ReadOnly),
    /// A field of a struct that is not a variable.
    InValue(Copied),
    Value,
}

#[derive(Clone, Copy)]
pub(super) struct ReadOnly {
    pub reason: Reason,
    /// Whether the reason applies to a struct of which this is only a part.
    pub is_member: bool,
}

/// Why a variable cannot be written.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    Field(FieldRef),
    /// The variable of a `foreach`, `using` or `fixed` statement.
    Statement(LocalId, &'static str),
    /// Reached through a read-only reference.
    Reference,
    This,
}

/// A struct that is not a variable, so that changing it would change only a copy.
#[derive(Clone, Copy)]
pub(super) struct Copied {
    pub span: Span,
    pub is_unboxed: bool,
}

/// Which members count as initialising their object.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Initializers {
    Constructors,
    AlsoInitAccessors,
}

impl Place {
    fn read_only(reason: Reason) -> Place {
        Place::ReadOnly(ReadOnly { reason, is_member: false })
    }

    /// What a result or a variable of this kind stands for.
    fn behind(kind: RefKind) -> Place {
        match kind {
            RefKind::None => Place::Value,
            kind if kind.is_readonly() => Place::read_only(Reason::Reference),
            _ => Place::Writable,
        }
    }
}

impl ReadOnly {
    pub fn member(self) -> ReadOnly {
        ReadOnly { is_member: true, ..self }
    }
}

impl Copied {
    pub fn of(value: &Expr) -> Copied {
        let is_unboxed = matches!(value.kind, ExprKind::Convert { kind: ConversionKind::Unbox, .. });
        Copied { span: value.span, is_unboxed }
    }
}

impl Binder<'_> {
    pub(super) fn is_being_created(&self, receiver: Option<&Expr>) -> bool {
        let Some(&Expr { kind: ExprKind::Placeholder(id), .. }) = receiver else { return false };
        self.context.created_object == Some(id)
    }

    /// Whether the current function initialises `this`.
    pub(super) fn is_initializer(&self, counted: Initializers) -> bool {
        self.method().filter(|_| self.context.function == FunctionId::MEMBER).is_some_and(|method| {
            self.symbols[method].kind == MethodKind::Constructor
                || counted == Initializers::AlsoInitAccessors && self.symbols.is_init_only(method)
        })
    }

    /// Whether this is code that initialises the current type's own read-only members on a receiver.
    pub(super) fn is_initializing(&self, receiver: Option<&Expr>, counted: Initializers) -> bool {
        if let Some(receiver) = receiver {
            return matches!(receiver.kind, ExprKind::This) && self.is_initializer(counted);
        }
        let is_static_constructor =
            self.method().is_some_and(|method| self.symbols[method].kind == MethodKind::StaticConstructor);
        self.context.function == FunctionId::MEMBER
            && (is_static_constructor || self.context.this == ThisAccess::FieldInitializer { is_static: true })
    }

    /// Whether an expression is a variable that may be changed here.
    pub fn is_writable(&self, expression: &Expr) -> bool {
        matches!(self.place(expression), Place::Writable)
    }

    pub fn is_variable(&self, expression: &Expr) -> bool {
        !matches!(self.place(expression), Place::Value | Place::InValue(_))
    }

    pub(super) fn place(&self, expression: &Expr) -> Place {
        let symbols = self.symbols;

        match &expression.kind {
            &ExprKind::Local(local) => self.local_place(local),
            ExprKind::This if symbols.is_struct(expression.ty) => {
                let is_read_only = self.method().is_some_and(|method| symbols.is_readonly(method))
                    && !self.is_initializer(Initializers::AlsoInitAccessors);
                if is_read_only { Place::read_only(Reason::This) } else { Place::Writable }
            }
            ExprKind::Field { receiver, field } => self.field_place(receiver.as_deref(), *field),
            ExprKind::ArrayElement { .. } | ExprKind::Indirection(_) | ExprKind::Error(_) => Place::Writable,
            ExprKind::Placeholder(_) if self.is_being_created(Some(expression)) => Place::Writable,
            ExprKind::Call(call) => Place::behind(symbols.definition_signature(call.method.definition).return_ref_kind),
            ExprKind::Property(access) => {
                Place::behind(symbols.property_definition_signature(access.property.definition).return_ref_kind)
            }
            ExprKind::CallPointer { pointer, .. } => self
                .call_signature(pointer.ty)
                .map_or(Place::Value, |signature| Place::behind(signature.result.ref_kind)),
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

    fn local_place(&self, local: LocalId) -> Place {
        let Local { kind, ref_kind, .. } = self.tables[local];
        match kind {
            _ if ref_kind.is_by_ref() => Place::behind(ref_kind),
            LocalKind::ForEach => Place::read_only(Reason::Statement(local, "foreach variable")),
            LocalKind::Using => Place::read_only(Reason::Statement(local, "using variable")),
            LocalKind::Fixed => Place::read_only(Reason::Statement(local, "fixed variable")),
            _ => Place::Writable,
        }
    }

    fn field_place(&self, receiver: Option<&Expr>, field: FieldRef) -> Place {
        match self.symbols.field_signature(field.definition).ref_kind {
            RefKind::None => self.storage_place(receiver, field),
            kind => Place::behind(kind),
        }
    }

    /// The field itself, as opposed to what it refers to if it is a `ref` field.
    fn storage_place(&self, receiver: Option<&Expr>, field: FieldRef) -> Place {
        let is_initialized_here =
            || field.owner == self.containing_type() && self.is_initializing(receiver, Initializers::AlsoInitAccessors);
        if self.symbols[field.definition].modifiers.contains(Modifiers::READONLY) && !is_initialized_here() {
            return Place::read_only(Reason::Field(field));
        }
        let Some(whole) = receiver.filter(|receiver| self.symbols.is_value_type(receiver.ty)) else {
            return Place::Writable;
        };
        match self.place(whole) {
            Place::ReadOnly(read_only) => Place::ReadOnly(read_only.member()),
            Place::Value => Place::InValue(Copied::of(whole)),
            place => place,
        }
    }

    /// The kind of reference that `target = ref ...` would rebind.
    pub(super) fn rebindable_kind(&mut self, target: &Expr) -> Option<RefKind> {
        let kind = match &target.kind {
            &ExprKind::Local(local) if self.tables[local].kind != LocalKind::ForEach => self.tables[local].ref_kind,
            ExprKind::Field { receiver, field } => {
                if let Place::ReadOnly(read_only) = self.storage_place(receiver.as_deref(), *field) {
                    self.report(self.read_only_error(
                        ReadOnly { is_member: false, ..read_only },
                        Access::Assign,
                        target.span,
                    ));
                }
                self.symbols.field_signature(field.definition).ref_kind
            }
            _ => RefKind::None,
        };
        kind.is_by_ref().then_some(kind)
    }
}
