//! Member access (ECMA-334 12.8.7), and what a field, property or event that has been found stands for.

use clr_lite_symbols::{FieldRef, LookupOptions, NamespaceOrType, PropertyRef};

use super::{EventAccess, Meaning, MethodGroup, NameUse, Receiver};
use crate::binder::ThisAccess;
use crate::prelude::*;

impl<'a> Binder<'a> {
    pub(super) fn bind_member_access(
        &mut self,
        target: ExpressionId,
        name: &syntax::SimpleName,
        usage: NameUse,
        span: Span,
    ) -> Meaning<'a> {
        let target_span = self.tree()[target].span;
        let (meaning, diagnostics) = self.quietly(|binder| match binder.bind_target(target) {
            meaning @ (Meaning::Namespace(_) | Meaning::Type(_)) => meaning,
            meaning => Meaning::Operand(binder.read(meaning, target_span)),
        });
        if let Meaning::Operand(Operand::Value(value)) = &meaning
            && self.names_own_type(target, value.ty)
        {
            return self.bind_member_of(Receiver::ValueOrType(value.clone(), diagnostics), name, usage, span);
        }
        self.diagnostics.extend(diagnostics);
        let receiver = match meaning {
            Meaning::Namespace(namespace) => return self.bind_qualified(NamespaceOrType::Namespace(namespace), name),
            Meaning::Type(ty) => Receiver::Type(ty),
            meaning => {
                let operand = self.evaluate(meaning, target_span);
                Receiver::Value(self.receiver_value(operand, "."))
            }
        };
        self.bind_member_of(receiver, name, usage, span)
    }

    fn bind_qualified(&mut self, left: NamespaceOrType, name: &syntax::SimpleName) -> Meaning<'a> {
        self.symbols.resolve_qualified(self.context.scope, left, name, &mut self.diagnostics).into()
    }

    /// Whether a value is written as a simple name that also names its type, as in `Color Color` (ECMA-334 12.8.7.2).
    fn names_own_type(&self, expression: ExpressionId, ty: TypeId) -> bool {
        let ExpressionKind::Name(name) = &self.tree()[expression].kind else { return false };
        let is_namesake =
            self.symbols.definition(ty).is_some_and(|definition| self.symbols[definition].name == name.identifier.name);
        (is_namesake || self.symbols.is_alias(self.context.scope, name.identifier.name))
            && self.symbols.names_type(self.context.scope, name)
            && self.symbols.resolve_simple_name(self.context.scope, name, &mut Vec::new()) == NamespaceOrType::Type(ty)
    }

    /// What precedes `.`, `?.` or `[`.
    pub(super) fn receiver_value(&mut self, operand: Operand<'a>, operator: &str) -> Expr {
        let diagnostic = match operand.form() {
            Some(Form::Methods(group)) => errors::not_valid_here(group.name.span, self.text(group.name.name), "method"),
            Some(Form::Null | Form::Lambda(_)) => {
                errors::bad_unary_operand(operand.span(), operator, operand.describe(self.symbols))
            }
            _ if operand.ty() == Some(TypeId::VOID) => errors::bad_unary_operand(operand.span(), operator, "void"),
            _ => return self.natural(operand),
        };
        self.reject(diagnostic, vec![operand])
    }

    pub(super) fn bind_member_of(
        &mut self,
        receiver: Receiver,
        name: &syntax::SimpleName,
        usage: NameUse,
        span: Span,
    ) -> Meaning<'a> {
        let identifier = name.identifier;
        let Some(ty) = receiver.ty().filter(|ty| !ty.is_error() && identifier.name != Name::EMPTY) else {
            return build::error(receiver.into_value().into_iter().collect(), span).into();
        };
        if let Some(position) = self.named_element(ty, identifier.name, usage).filter(|_| receiver.value().is_some()) {
            let tuple = self.receiver_as_value(receiver);
            return self.tuple_element(tuple, position, span).into();
        }
        let arity = Some(name.type_arguments.len()).filter(|&count| count > 0);
        let options = LookupOptions {
            arity,
            invoked: usage == NameUse::Invoked,
            ..self.lookup_options(receiver.protected_through())
        };
        match self.symbols.lookup_members(ty, identifier.name, options) {
            Lookup::Member(MemberRef { definition: Member::Type(_), .. })
                if !matches!(receiver, Receiver::Value(_)) =>
            {
                self.bind_qualified(NamespaceOrType::Type(ty), name)
            }
            lookup if lookup.is_viable() => self.bind_lookup(lookup, receiver, name, span),
            failure => self.bind_extension_member(failure, receiver, name, usage, span),
        }
    }

    /// The position of the element that a name means, if a type is a tuple.
    fn named_element(&self, tuple: TypeId, name: Name, usage: NameUse) -> Option<usize> {
        let position = self.symbols.tuple_element_position(tuple, name)?;
        let suits =
            usage == NameUse::Mentioned || self.call_signature(self.symbols.tuple_elements(tuple)?[position]).is_some();
        suits.then_some(position)
    }

    /// What a name means after the lookup of the type's own members has failed.
    fn bind_extension_member(
        &mut self,
        failure: Lookup,
        receiver: Receiver,
        name: &syntax::SimpleName,
        usage: NameUse,
        span: Span,
    ) -> Meaning<'a> {
        let identifier = name.identifier;
        let property =
            name.type_arguments.is_empty().then(|| self.find_extension_property(&receiver, identifier)).flatten();
        match property.filter(|found| usage == NameUse::Mentioned || found.is_invocable(self.symbols)) {
            Some(_)
                if usage == NameUse::Mentioned
                    && receiver.value().is_some()
                    && self.has_extension_for(&receiver, identifier.name) =>
            {
                self.fail(errors::ambiguous_extension(span, self.text(identifier.name))).into()
            }
            Some(found) => self.extension_property(found, receiver, span).into(),
            None if self.has_extension_methods(&receiver, identifier.name) => {
                let group = MethodGroup::new(identifier, Vec::new(), self.bind_type_arguments(name), receiver);
                Meaning::Operand(self.pending(
                    Form::Methods(MethodGroup { failed_lookup: failure, ..group }),
                    None,
                    span,
                ))
            }
            None => self.bind_lookup(failure, receiver, name, span),
        }
    }

    fn has_extension_methods(&self, receiver: &Receiver, name: Name) -> bool {
        receiver.value().is_some() && !self.symbols.extension_methods(self.context.scope, name).is_empty()
            || !matches!(receiver, Receiver::Value(_)) && self.has_static_extension_methods(name)
    }

    pub(super) fn bind_lookup(
        &mut self,
        lookup: Lookup,
        receiver: Receiver,
        name: &syntax::SimpleName,
        span: Span,
    ) -> Meaning<'a> {
        match lookup {
            Lookup::Methods(methods) => {
                let group = MethodGroup::new(name.identifier, methods, self.bind_type_arguments(name), receiver);
                Meaning::Operand(self.pending(Form::Methods(group), None, span))
            }
            Lookup::Member(member) => self.bind_member(member, receiver, span),
            failure => {
                let diagnostic = self.lookup_error(&failure, &receiver, name.identifier);
                self.fail_with(diagnostic, receiver.into_value().into_iter().collect()).into()
            }
        }
    }

    /// A field, a property or an event.
    pub fn bind_member(&mut self, member: MemberRef, receiver: Receiver, span: Span) -> Meaning<'a> {
        if matches!(member.definition, Member::Type(_)) {
            return self.fail(errors::type_through_value(span, self.symbols.display(member))).into();
        }
        self.check_obsolete(member.definition, span);
        let constrained_to = self.static_dispatch(member, &receiver, span);
        let receiver = self.instance_for(member, receiver, span);
        if let Some(field) = member.field() {
            self.field(receiver, field, span).into()
        } else if let Some(property) = member.property() {
            self.property(receiver, property, constrained_to, Arguments::default(), span).into()
        } else {
            let event = member.event().expect("lookup finds methods only as groups");
            Meaning::Event(EventAccess { receiver, event, constrained_to })
        }
    }

    /// The instance that a member is accessed on, if it needs one.
    pub fn instance_for(&mut self, member: MemberRef, receiver: Receiver, span: Span) -> Option<Expr> {
        let is_static = self.symbols.header(member.definition).modifiers.is_static();
        match receiver {
            Receiver::Value(value) if is_static && !self.context.is_in_nameof => {
                self.report(errors::static_member_through_value(value.span.to(span), self.symbols.display(member)));
                None
            }
            Receiver::None => None,
            _ if is_static => None,
            Receiver::Value(value) => Some(value),
            Receiver::ValueOrType(value, diagnostics) => {
                self.diagnostics.extend(diagnostics);
                Some(value)
            }
            _ if self.context.is_in_nameof => None,
            Receiver::Implicit(owner)
                if owner == self.containing_type() && self.context.this == ThisAccess::Available =>
            {
                Some(self.this(span))
            }
            Receiver::Implicit(_) if matches!(self.context.this, ThisAccess::FieldInitializer { .. }) => {
                Some(self.fail(errors::instance_member_in_initializer(span, self.symbols.display(member))))
            }
            Receiver::Implicit(_) | Receiver::Type(_) => {
                Some(self.fail(errors::instance_needed(span, self.symbols.display(member))))
            }
        }
    }

    /// The type parameter that supplies a static abstract or virtual member.
    pub fn static_dispatch(&mut self, member: MemberRef, receiver: &Receiver, span: Span) -> Option<TypeId> {
        let modifiers = self.symbols.header(member.definition).modifiers;
        let is_dispatched = modifiers.is_static() && modifiers.is_virtual();
        match *receiver {
            Receiver::Type(ty) if self.symbols.is_type_parameter(ty) && is_dispatched => return Some(ty),
            _ if self.context.is_in_nameof => {}
            Receiver::Type(ty) if self.symbols.is_type_parameter(ty) => {
                self.report(errors::member_of_type_parameter(span, self.symbols.display(ty)))
            }
            _ if is_dispatched => self.report(errors::static_abstract_needs_type_parameter(span)),
            _ => {}
        }
        None
    }

    pub fn field(&mut self, receiver: Option<Expr>, field: FieldRef, span: Span) -> Expr {
        let (ty, modifiers) = (self.symbols.field_type(field), self.symbols[field.definition].modifiers);
        if modifiers.contains(Modifiers::CONST) && !self.context.is_in_nameof {
            return self.constant_field(field, span);
        }
        self.check_pointer_use(ty, span);
        let access = build::field(self.symbols, receiver, field, span);
        match self.symbols.pointer_element(ty).filter(|_| modifiers.contains(Modifiers::FIXED)) {
            Some(element) => Expr { ty: element, ..access }.wrap(ty, ExprKind::AddressOf),
            None => access,
        }
    }

    pub fn property(
        &mut self,
        receiver: Option<Expr>,
        property: PropertyRef,
        constrained_to: Option<TypeId>,
        arguments: Arguments,
        span: Span,
    ) -> Expr {
        let (symbols, ty) = (self.symbols, self.symbols.property_type(property));
        let is_length = property.owner == TypeId::ARRAY && symbols[property.definition].name == Name::LENGTH;
        let receiver = match receiver {
            Some(array) if is_length && symbols.vector_element(array.ty).is_some() => {
                return array.wrap(ty, ExprKind::ArrayLength).at(span);
            }
            receiver => receiver,
        };
        self.check_pointer_use(ty, span);
        let accessor =
            |accessor: Option<MethodRef>| accessor.map(|accessor| self.dispatched(accessor, receiver.as_ref()));
        let (getter, setter) = (accessor(symbols.getter(property)), accessor(symbols.setter(property)));
        let ty = getter.map_or(ty, |getter| symbols.return_type(getter));
        let access = PropertyAccess { receiver, property, getter, setter, constrained_to, arguments };
        Expr::new(ExprKind::Property(Box::new(access)), ty, span)
    }

    /// The method that a call names. That is the nearest override if it narrows the result, and also through `base`,
    /// where there is no virtual dispatch.
    pub fn dispatched(&self, method: MethodRef, receiver: Option<&Expr>) -> MethodRef {
        let symbols = self.symbols;
        let Some(receiver) = receiver.filter(|receiver| receiver.ty != method.owner) else { return method };
        let is_base = matches!(receiver.kind, ExprKind::Base);
        let result = symbols.return_type(method);
        if !is_base && (!symbols.is_reference_type(result) || result == TypeId::STRING) {
            return method;
        }
        let nearest = symbols.most_derived_override(method.into(), receiver.ty).method();
        let nearest = MethodRef { arguments: method.arguments, ..nearest.unwrap_or(method) };
        if is_base || symbols.return_type(nearest) != result { nearest } else { method }
    }

    /// Reads the instance property or field of a value that has a name, if there is one.
    pub fn read_member(&mut self, value: Expr, name: Name) -> Option<Expr> {
        let span = value.span;
        if let Some(position) = self.symbols.tuple_element_position(value.ty, name) {
            return Some(self.tuple_element(value, position, span));
        }
        let Lookup::Member(member) = self.lookup(value.ty, name) else {
            return self.bind_extension_property(value, Identifier { name, span });
        };
        let meaning = self.bind_member(member, Receiver::Value(value), span);
        let operand = self.read(meaning, span);
        Some(self.natural(operand))
    }
}
