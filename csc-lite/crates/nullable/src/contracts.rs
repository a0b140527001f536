//! What declarations promise and accept, by their types and by the attributes of `System.Diagnostics.CodeAnalysis`.

use clr_lite_bound::{Expr, ExprKind, LocalId};
use clr_lite_symbols::{
    AttributeValue, Constant, ConstraintKinds, Member, MemberRef, MethodId, MethodKind, Modifiers, Origin, Symbol,
    Symbols, TypeId, WellKnownType,
};

use crate::Walk;
use crate::slots::Nullness;

impl Walk<'_> {
    /// What a value of a type may be, if the type's `?` can be believed.
    pub(crate) fn of_type(&self, ty: TypeId) -> Nullness {
        let symbols = self.symbols;
        if symbols.annotations(ty).is_nullable || symbols.is_nullable(ty) {
            return Nullness::MaybeNull;
        }
        let is_open = symbols.as_type_parameter(ty).is_some_and(|parameter| {
            let constraints = symbols.constraints(parameter);
            let excludes_null = ConstraintKinds::CLASS | ConstraintKinds::STRUCT | ConstraintKinds::NOT_NULL;
            constraints.types.is_empty()
                && !constraints.kinds.intersects(excludes_null)
                && self.is_annotated(symbols[parameter].origin)
        });
        if is_open { Nullness::AsArgument } else { Nullness::NotNull }
    }

    /// What a member, an element or a call is declared to give.
    pub(crate) fn declared(&self, expr: &Expr) -> Nullness {
        let symbols = self.symbols;
        let (receiver, member): (_, MemberRef) = match &expr.kind {
            ExprKind::Field { receiver, field } => (receiver.as_deref(), (*field).into()),
            ExprKind::Property(access) => (access.receiver.as_ref(), access.property.into()),
            ExprKind::Call(call) => (call.receiver.as_ref(), call.method.into()),
            ExprKind::Await(node) if self.has_written_type(&node.get_awaiter) => return self.of_type(expr.ty),
            ExprKind::ArrayElement { array, .. } if self.has_written_type(array) => return self.of_type(expr.ty),
            _ => return if symbols.is_nullable(expr.ty) { Nullness::MaybeNull } else { Nullness::NotNull },
        };
        if !self.can_be_null(expr.ty) {
            return Nullness::NotNull;
        }
        // An override may promise more than what it overrides, as most of `ToString` do.
        let member = receiver.map_or(member, |receiver| symbols.most_derived_override(member, receiver.ty)).definition;
        let written = match member {
            Member::Method(method) => symbols.definition_signature(method).return_type,
            _ => symbols.member_type(symbols.reference(member)),
        };
        if self.result_has(member, WellKnownType::NotNullAttribute) {
            return Nullness::NotNull;
        }
        if self.result_has(member, WellKnownType::MaybeNullAttribute) {
            return Nullness::MaybeNull;
        }
        if symbols.is_type_parameter(written) {
            self.substituted(written, expr.ty, receiver)
        } else {
            self.of_type(written)
        }
    }

    /// What a value may be whose type is `written` in a definition, and is `ty` as seen through `receiver`.
    pub(crate) fn substituted(&self, written: TypeId, ty: TypeId, receiver: Option<&Expr>) -> Nullness {
        let is_believed = match self.symbols.as_type_parameter(written) {
            Some(parameter) if !self.symbols.annotations(written).is_nullable && !self.symbols.is_nullable(ty) => {
                !self.symbols[parameter].is_of_method && receiver.is_none_or(|receiver| self.has_written_type(receiver))
            }
            _ => true,
        };
        if is_believed { self.of_type(ty) } else { Nullness::NotNull }
    }

    /// Whether the expression's type arguments are as someone wrote them, and were not inferred.
    pub(crate) fn has_written_type(&self, expr: &Expr) -> bool {
        match &expr.kind {
            ExprKind::Local(local) => self.has_written_local_type(*local) || self.well_typed.contains(local),
            ExprKind::Call(call) => {
                call.method.arguments.is_empty() && call.receiver.as_ref().is_none_or(|it| self.has_written_type(it))
            }
            ExprKind::New { constructor, .. } => {
                let is_anonymous = self.symbols.is_anonymous_type(self.symbols[constructor.definition].owner);
                !is_anonymous && self.symbols.tuple_elements(expr.ty).is_none()
            }
            ExprKind::Initialize { creation, .. } => self.has_written_type(creation),
            ExprKind::Field { receiver, .. } => receiver.as_deref().is_none_or(|it| self.has_written_type(it)),
            ExprKind::Property(access) => access.receiver.as_ref().is_none_or(|it| self.has_written_type(it)),
            kind => matches!(kind, ExprKind::This | ExprKind::Base),
        }
    }

    pub(crate) fn has_written_local_type(&self, local: LocalId) -> bool {
        self.tables[local].name.is_some() && !self.tables[local].is_implicitly_typed
    }

    pub(crate) fn can_be_null(&self, ty: TypeId) -> bool {
        let symbols = self.symbols;
        !ty.is_error() && !symbols.is_pointer(ty) && (!symbols.is_value_type(ty) || symbols.is_nullable(ty))
    }

    /// Whether something of type `ty`, declared where annotations have meaning, refuses a value.
    pub(crate) fn refuses(&self, ty: TypeId, value: Nullness) -> bool {
        self.can_be_null(ty)
            && value > self.of_type(ty)
            && (value == Nullness::MaybeNull || !self.symbols.is_type_parameter(ty))
    }

    /// Whether a source declaration is where `?` has meaning, so that its absence does too.
    pub(crate) fn is_annotated(&self, origin: Origin) -> bool {
        origin.span().is_some_and(|span| self.context(span).annotations)
    }

    pub(crate) fn is_member_annotated(&self, member: Member) -> bool {
        match self.symbols.header(member).origin {
            _ if member.as_method().is_some_and(|method| is_record_boilerplate(self.symbols, method)) => false,
            Origin::Imported { .. } => !self.symbols.is_imported_oblivious(member),
            origin => self.is_annotated(origin),
        }
    }

    /// Whether a member's value has an attribute, on the member or on the return value of its getter.
    pub(crate) fn result_has(&self, member: Member, attribute: WellKnownType) -> bool {
        let symbols = self.symbols;
        let method = match member {
            Member::Property(property) => symbols[property].getter,
            _ => member.as_method(),
        };
        symbols.has_attribute(member, attribute)
            || method.is_some_and(|method| {
                symbols.has_attribute(symbols.definition_signature(method).return_value, attribute)
            })
    }

    /// The `bool` that an attribute such as `[NotNullWhen(true)]` is given.
    pub(crate) fn condition_of(&self, symbol: impl Into<Symbol>, attribute: WellKnownType) -> Option<bool> {
        Some(self.symbols.find_attributes(symbol, attribute).first()?.argument(0) == Some(&Constant::Bool(true)))
    }

    /// The members that a method says it leaves not null: always, or when it returns the given value.
    pub(crate) fn members_not_null(&self, method: MethodId) -> Vec<(Option<bool>, Member)> {
        let symbols = self.symbols;
        let declarations = std::iter::once(method.into()).chain(symbols[method].associated());
        let classes = [WellKnownType::MemberNotNullAttribute, WellKnownType::MemberNotNullWhenAttribute];
        let mut members = Vec::new();
        for attribute in
            declarations.flat_map(|it: Member| classes.map(|class| symbols.find_attributes(it, class))).flatten()
        {
            let when = attribute
                .argument(0)
                .filter(|it| matches!(it, Constant::Bool(_)))
                .map(|it| *it == Constant::Bool(true));
            let values = attribute.arguments.iter().flat_map(|argument| match argument {
                AttributeValue::Array { values, .. } => values.as_slice(),
                single => std::slice::from_ref(single),
            });
            for name in values.filter_map(|value| value.constant()?.to_text()) {
                members.extend(
                    symbols.members_named(symbols[method].owner, symbols.name(&name)).iter().map(|&it| (when, it)),
                );
            }
        }
        members
    }
}

/// The methods that a record is given have no annotations to go by.
pub fn is_record_boilerplate(symbols: &Symbols, method: MethodId) -> bool {
    let method = &symbols[method];
    method.modifiers.contains(Modifiers::IMPLICIT)
        && matches!(method.kind, MethodKind::Ordinary | MethodKind::Operator)
        && symbols[method.owner].modifiers.contains(Modifiers::RECORD)
}
