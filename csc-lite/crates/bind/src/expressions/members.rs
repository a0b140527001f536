//! Member access (ECMA-334 12.8.7), and what a field, property or event that has been found stands for.

use clr_lite_symbols::{EventRef, FieldRef, LookupOptions, NamespaceOrType, PropertyRef};

use super::{Meaning, MethodGroup, Receiver};
use crate::binder::ThisAccess;
use crate::prelude::*;

impl<'a> Binder<'a> {
    pub(super) fn bind_member_access(
        &mut self,
        target: ExpressionId,
        name: &syntax::SimpleName,
        is_invoked: bool,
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
            return self.bind_member_of(Receiver::ValueOrType(value.clone(), diagnostics), name, is_invoked, span);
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
        self.bind_member_of(receiver, name, is_invoked, span)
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
            && matches!(self.symbols.resolve_simple_name(self.context.scope, name, &mut Vec::new()), NamespaceOrType::Type(named) if named == ty)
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

    pub fn bind_member_of(
        &mut self,
        receiver: Receiver,
        name: &syntax::SimpleName,
        is_invoked: bool,
        span: Span,
    ) -> Meaning<'a> {
        let Some(ty) = receiver.ty().filter(|ty| !ty.is_error() && name.identifier.name != Name::EMPTY) else {
            return build::error(receiver.into_value().into_iter().collect(), span).into();
        };
        if let Some(position) = self.symbols.tuple_element_position(ty, name.identifier.name)
            && receiver.value().is_some()
            && (!is_invoked
                || self
                    .symbols
                    .tuple_elements(ty)
                    .is_some_and(|types| self.invocation_signature(types[position]).is_some()))
        {
            let tuple = self.extension_receiver(receiver);
            return self.tuple_element(tuple, position, span).into();
        }
        let arity = Some(name.type_arguments.len()).filter(|&count| count > 0);
        let options = LookupOptions { arity, invoked: is_invoked, ..self.lookup_options(receiver.protected_through()) };
        let lookup = self.symbols.lookup_members(ty, name.identifier.name, options);
        let names_type = matches!(lookup, Lookup::Member(MemberRef { definition: Member::Type(_), .. }));
        if names_type && !matches!(receiver, Receiver::Value(_)) {
            return self.bind_qualified(NamespaceOrType::Type(ty), name);
        } else if lookup.is_viable() {
            return self.bind_lookup(lookup, receiver, name, span);
        }
        let property =
            arity.is_none().then(|| self.bind_extension_property(&receiver, name.identifier, span)).flatten();
        match property.filter(|property| !is_invoked || self.symbols.is_delegate(property.ty)) {
            Some(_)
                if !is_invoked
                    && self.has_extension_for_receiver(&MethodGroup::new(
                        name.identifier,
                        Vec::new(),
                        Types::new(),
                        receiver.clone(),
                    ))
                    && receiver.value().is_some() =>
            {
                self.fail(errors::ambiguous_extension(span, self.text(name.identifier.name))).into()
            }
            Some(property) => property.into(),
            None if self.has_extension_methods(&receiver, name.identifier.name) => {
                let mut group = MethodGroup::new(name.identifier, Vec::new(), self.bind_type_arguments(name), receiver);
                group.failed_lookup = lookup;
                Meaning::Operand(self.pending(Form::Methods(group), None, span))
            }
            None => self.bind_lookup(lookup, receiver, name, span),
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

    pub fn lookup_error(&self, failure: &Lookup, receiver: &Receiver, name: Identifier) -> Diagnostic {
        let (symbols, span, text) = (self.symbols, name.span, self.text(name.name));
        let owner = receiver.ty().map(|ty| symbols.display(ty)).unwrap_or_default();
        match (failure, receiver) {
            (&Lookup::Ambiguous(first, second), _) => {
                errors::ambiguous_member(span, symbols.display(first), symbols.display(second))
            }
            (&Lookup::Inaccessible(member), _) if self.is_accessible(member.definition, None) => {
                errors::protected_through_other_type(span, symbols.display(member), owner)
            }
            (&Lookup::Inaccessible(member), _) => errors::inaccessible(span, symbols.display(member)),
            (&Lookup::NotInvocable(member), _) => errors::not_invocable(span, symbols.display(member)),
            (&Lookup::WrongArity(member), _) => match member.definition {
                Member::Method(method) if symbols[method].type_parameters.is_empty() => {
                    errors::method_not_generic(span, symbols.display(member))
                }
                Member::Method(_) | Member::Type(_) => errors::wrong_type_argument_count(span, symbols.display(member)),
                _ => errors::member_not_generic(span, symbols.display(member)),
            },
            _ if let Some(special) = self.special_method_error(receiver, name) => special,
            _ if let Some(misapplied) = self.misapplied_extension(receiver, name) => misapplied,
            (_, &Receiver::Type(ty)) if symbols.is_type_parameter(ty) => errors::member_of_type_parameter(span, owner),
            (_, Receiver::Type(_) | Receiver::Value(Expr { kind: ExprKind::Base, .. })) => {
                self.suggest_member(errors::no_static_member(span, owner, text), name.name, receiver.ty())
            }
            _ => self.suggest_member(errors::no_member(span, owner, text), name.name, receiver.ty()),
        }
    }

    /// Why a name cannot be used, if it is the one that an accessor, operator or finalizer has in metadata.
    pub(super) fn special_method_error(&self, receiver: &Receiver, name: Identifier) -> Option<Diagnostic> {
        let method = self.symbols.find_special_method(receiver.ty()?, name.name)?;
        Some(match (self.symbols[method.definition].kind, receiver) {
            (MethodKind::Destructor, Receiver::Value(Expr { kind: ExprKind::Base, .. })) => {
                errors::base_finalizer_called(name.span)
            }
            (MethodKind::Destructor, _) => errors::finalizer_called(name.span),
            _ => errors::special_method_called(name.span, self.symbols.display(method)),
        })
    }

    /// A field, a property or an event.
    pub fn bind_member(&mut self, member: MemberRef, receiver: Receiver, span: Span) -> Meaning<'a> {
        if matches!(member.definition, Member::Type(_)) {
            return self.fail(errors::type_through_value(span, self.symbols.display(member))).into();
        }
        self.check_obsolete(member.definition, span);
        let constrained_to = self.static_dispatch(member, &receiver, span);
        let receiver = self.instance_for(member, receiver, span);
        match (member.field(), member.property(), member.event()) {
            (Some(field), ..) => self.field(receiver, field, span).into(),
            (_, Some(property), _) => {
                self.property(receiver, property, constrained_to, Arguments::default(), span).into()
            }
            (.., Some(event)) => Meaning::Event { receiver, event, constrained_to },
            _ => unreachable!("methods are found as groups"),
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
        let access = Expr::new(ExprKind::Field { receiver: receiver.map(Box::new), field }, ty, span);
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
        if let Some(array) = &receiver
            && property.owner == TypeId::ARRAY
            && symbols[property.definition].name == Name::LENGTH
            && matches!(symbols.kind(array.ty), TypeKind::Array { rank: 1, .. })
        {
            return Expr::new(ExprKind::ArrayLength(Box::new(receiver.expect("it was just matched"))), ty, span);
        }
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

    pub fn check_not_abstract_base(&mut self, method: MethodRef, receiver: Option<&Expr>, span: Span) {
        if matches!(receiver, Some(Expr { kind: ExprKind::Base, .. }))
            && self.symbols[method.definition].modifiers.is_abstract()
        {
            self.report(errors::abstract_base_call(span, self.symbols.display(method)));
        }
    }

    /// Inside its own type, a field-like event may be used as its field.
    pub(super) fn event_field(&mut self, receiver: Option<Expr>, event: EventRef, span: Span) -> Expr {
        // Lookup finds an event's first declaration, and a field-like override has a field of its own.
        let through = receiver.as_ref().map_or(event.owner, |receiver| receiver.ty);
        let event = self.symbols.most_derived_override(event.into(), through).event().unwrap_or(event);
        let declared = &self.symbols[event.definition];
        let diagnostic = match declared.backing_field {
            Some(definition) if self.is_accessible(definition, None) => {
                return self.field(receiver, FieldRef { definition, owner: event.owner }, span);
            }
            Some(_) => errors::event_outside_its_type(span, self.symbols.display(event)),
            None => errors::event_has_no_field(span, self.symbols.display(event)),
        };
        self.fail_with(diagnostic, receiver.into_iter().collect())
    }

    /// Reads the instance property or field of a value that has a name, if there is one.
    pub fn read_member(&mut self, value: Expr, name: Name) -> Option<Expr> {
        let span = value.span;
        if let Some(position) = self.symbols.tuple_element_position(value.ty, name) {
            return Some(self.tuple_element(value, position, span));
        }
        let Lookup::Member(member) = self.lookup(value.ty, name) else {
            return self.bind_extension_property(&Receiver::Value(value), Identifier { name, span }, span);
        };
        let meaning = self.bind_member(member, Receiver::Value(value), span);
        let operand = self.read(meaning, span);
        Some(self.natural(operand))
    }
}
