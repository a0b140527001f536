//! The constructor that an attribute calls, and the values of its arguments (ECMA-334 22.2.3 and 22.2.4).

use clr_lite_bound::{ConversionKind, Expr, ExprKind};
use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_symbols::*;
use clr_lite_syntax::{ExpressionId, Identifier};
use rustc_hash::FxHashSet;

use super::errors;
use crate::{BindOptions, Binder};

pub(super) fn bind_attribute(
    symbols: &Symbols,
    options: &BindOptions<'_>,
    site: &AttributeSite<'_>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Attribute> {
    let mut binder = Binder::for_expression(symbols, options, site.scope);
    binder.member = symbols.scope_member(site.scope);
    binder.is_in_attribute = true;
    let attribute = binder.bind_attribute(site.syntax);
    diagnostics.extend(binder.finish());
    attribute
}

impl Binder<'_> {
    fn bind_attribute(&mut self, syntax: &clr_lite_syntax::Attribute) -> Option<Attribute> {
        let (symbols, span) = (self.symbols, syntax.span);
        let class = self.resolve_attribute_class(syntax)?;
        let creation = self.bind_constructor_call(class, &syntax.arguments, span);
        let named_arguments = self.bind_named_arguments(class, &syntax.assignments);
        let ExprKind::New { constructor, arguments } = creation.kind else { return None };
        if !symbols.sets_required_members(constructor.definition) {
            self.check_required_arguments(class, &syntax.assignments, span);
        }
        if let Some(argument) = arguments.values.iter().find(|argument| !is_argument_type(symbols, argument.ty)) {
            self.report(errors::invalid_parameter_type(span, symbols.display(argument.ty)));
            return None;
        }
        let values: Vec<_> = arguments.values.iter().map(|argument| self.attribute_value(argument)).collect();
        Some(Attribute { constructor, arguments: values.into_iter().collect::<Option<_>>()?, named_arguments })
    }

    fn resolve_attribute_class(&mut self, syntax: &clr_lite_syntax::Attribute) -> Option<TypeId> {
        let symbols = self.symbols;
        let class = symbols.resolve_attribute_class(self.context.scope, syntax.name, &mut self.diagnostics);
        if symbols.contains_error(class) {
            return None;
        } else if symbols.contains_type_parameters(class)
            && symbols.definition(class).is_some_and(|class| symbols[class].arity > 0)
        {
            self.report(errors::open_class(syntax.span, symbols.display(class)));
        } else if symbols.flattened_tuple_names(class).is_some() {
            self.report(errors::class_with_tuple_names(syntax.span, symbols.display(class)));
        }
        Some(class)
    }

    fn bind_named_arguments(&mut self, class: TypeId, written: &[(Identifier, ExpressionId)]) -> Vec<NamedArgument> {
        let mut names = FxHashSet::default();
        let bind = |&(name, value): &(Identifier, ExpressionId)| {
            if !names.insert(name.name) {
                self.report(errors::repeated_named_argument(name.span, self.text(name.name)));
            }
            let member =
                named_member(self.symbols, self.context.scope, class, name).map_err(|it| self.report(*it)).ok()?;
            self.check_obsolete(member.definition, name.span);
            let argument = self.bind_converted(value, self.symbols.member_type(member));
            let (is_property, value) = (member.property().is_some(), self.attribute_value(&argument)?);
            Some(NamedArgument { name: name.name, is_property, ty: argument.ty, value })
        };
        written.iter().filter_map(bind).collect()
    }

    fn check_required_arguments(&mut self, class: TypeId, written: &[(Identifier, ExpressionId)], span: Span) {
        let symbols = self.symbols;
        for member in symbols.required_members(class) {
            if written.iter().all(|(given, _)| given.name != symbols.header(member.definition).name) {
                self.report(crate::errors::required_member_not_set(span, symbols.display(member)));
            }
        }
    }

    fn attribute_value(&mut self, argument: &Expr) -> Option<AttributeValue> {
        let value = evaluate(self.symbols, argument);
        if value.is_none() && !matches!(argument.kind, ExprKind::Error(_)) {
            let error = if is_typeof(argument) { errors::open_type_argument } else { errors::argument_not_constant };
            self.report(error(argument.span));
        }
        value
    }
}

/// The field or property that a named argument sets.
fn named_member(
    symbols: &Symbols,
    scope: ScopeId,
    class: TypeId,
    name: Identifier,
) -> Result<MemberRef, Box<Diagnostic>> {
    let options =
        LookupOptions { arity: None, invoked: false, within: symbols.scope_type(scope), through: Some(class) };
    let text = symbols.text(name.name);
    let member = match symbols.lookup_members(class, name.name, options) {
        Lookup::Member(member) => member,
        Lookup::NotFound => return Err(errors::no_such_named_argument(name.span, symbols.display(class), text).into()),
        Lookup::Inaccessible(_) => return Err(errors::inaccessible_named_argument(name.span, text).into()),
        _ => return Err(errors::invalid_named_argument(name.span, text).into()),
    };
    let header = symbols.header(member.definition);
    let is_public = |accessor: Option<MethodRef>| {
        accessor.is_some_and(|accessor| symbols[accessor.definition].accessibility == Accessibility::Public)
    };
    let is_settable = match member.property() {
        Some(property) => is_public(symbols.getter(property)) && is_public(symbols.setter(property)),
        None => member.field().is_some() && !header.modifiers.contains(Modifiers::READONLY),
    };
    if !is_settable || header.accessibility != Accessibility::Public || header.modifiers.is_static() {
        Err(errors::invalid_named_argument(name.span, text).into())
    } else if !is_argument_type(symbols, symbols.member_type(member)) {
        Err(errors::invalid_named_type(name.span, text).into())
    } else {
        Ok(member)
    }
}

fn is_typeof(argument: &Expr) -> bool {
    match &argument.kind {
        ExprKind::Convert { operand, .. } => is_typeof(operand),
        kind => matches!(kind, ExprKind::TypeOf(_)),
    }
}

/// §22.2.4. An error type counts, so that it draws no second error.
fn is_argument_type(symbols: &Symbols, ty: TypeId) -> bool {
    let element = symbols.array_element(ty).filter(|&element| symbols.vector(element) == ty).unwrap_or(ty);
    match element.special() {
        Some(SpecialType::Object | SpecialType::String) => true,
        Some(special) => special.is_simple() && special.size().is_some() && special != SpecialType::Decimal,
        None => {
            symbols.is_enum(element)
                || symbols.is_well_known(element, WellKnownType::Type)
                || symbols.contains_error(ty)
        }
    }
}

/// `None` if the argument is not one that metadata can hold.
fn evaluate(symbols: &Symbols, argument: &Expr) -> Option<AttributeValue> {
    if !is_argument_type(symbols, argument.ty) {
        return None;
    }
    match &argument.kind {
        ExprKind::Constant(constant) => Some(AttributeValue::Constant(argument.ty, constant.clone())),
        ExprKind::Default if symbols.is_reference_type(argument.ty) => {
            Some(AttributeValue::Constant(argument.ty, Constant::Null))
        }
        ExprKind::TypeOf(ty) if !symbols.contains_type_parameters(*ty) => Some(AttributeValue::Type(*ty)),
        ExprKind::TypeOfDefinition(definition) => Some(AttributeValue::Type(symbols.instance_type(*definition))),
        ExprKind::Convert { kind: ConversionKind::Box | ConversionKind::Retype, operand }
            if argument.ty == TypeId::OBJECT || argument.ty == operand.ty && operand.constant().is_none() =>
        {
            evaluate(symbols, operand)
        }
        ExprKind::NewArray { sizes, elements } => {
            let is_empty = matches!(&sizes[0].kind, ExprKind::Constant(size) if size.to_integer() == Some(0));
            let elements = elements.as_deref().or(is_empty.then_some(&[]))?;
            let values = elements.iter().map(|element| evaluate(symbols, element)).collect::<Option<_>>()?;
            Some(AttributeValue::Array { element: symbols.array_element(argument.ty)?, values })
        }
        _ => None,
    }
}
