//! Attributes (ECMA-334 §22): the constructor that each one calls, and the values of its arguments.

mod assembly;
mod errors;
mod features;
mod interop;
mod parameters;
mod security;
mod usage;
mod well_known;

use clr_lite_bound::{ConversionKind, Expr, ExprKind};
use clr_lite_diagnostics::Diagnostic;
use clr_lite_symbols::*;
use clr_lite_syntax::Identifier;

pub(crate) use interop::calling_conventions;

use crate::{BindOptions, Binder};

/// Binds, stores and checks attributes. The sites of one symbol are adjacent. Checks come last, since they read the
/// `AttributeUsage` of classes that may be among the sites.
pub(crate) fn bind_attribute_sites(
    symbols: &Symbols,
    options: &BindOptions<'_>,
    sites: &[AttributeSite<'_>],
    diagnostics: &mut Vec<Diagnostic>,
) {
    let mut groups = Vec::new();
    for sites in sites.chunk_by(|first, second| first.symbol == second.symbol) {
        let bind = |site| Some((site, bind_attribute(symbols, options, site, diagnostics)?));
        let group: Vec<_> = sites.iter().filter_map(bind).collect();
        let kept = group.iter().filter(|(site, attribute)| !is_omitted(symbols, site, attribute));
        symbols.set_attributes(sites[0].symbol, kept.map(|(_, attribute)| attribute.clone()).collect());
        groups.push(group);
    }
    for group in &groups {
        for (index, (site, attribute)) in group.iter().enumerate() {
            let class = attribute.constructor.owner;
            let is_repeat = group[..index]
                .iter()
                .any(|(_, earlier)| symbols.definition(earlier.constructor.owner) == symbols.definition(class));
            let misuse = usage::check(symbols, site, class, is_repeat);
            match misuse
                .or_else(|| well_known::check(symbols, site, attribute))
                .or_else(|| parameters::check(symbols, site, attribute))
                .or_else(|| features::check(symbols, site, attribute))
                .or_else(|| assembly::check(symbols, site, attribute))
                .or_else(|| security::check(symbols, site, attribute))
            {
                Some(diagnostic) => diagnostics.push(diagnostic),
                None => diagnostics.extend(interop::check(symbols, site, attribute)),
            }
            parameters::store_default(symbols, site, attribute);
        }
    }
}

/// Whether the class is conditional, on symbols that the file does not define.
fn is_omitted(symbols: &Symbols, site: &AttributeSite<'_>, attribute: &Attribute) -> bool {
    let conditions = symbols.conditional_symbols(symbols[attribute.constructor.definition].owner);
    let defined = &symbols.scope_tree(site.scope).directives.defined;
    !conditions.is_empty() && !conditions.iter().any(|condition| defined.contains(condition))
}

fn bind_attribute(
    symbols: &Symbols,
    options: &BindOptions<'_>,
    site: &AttributeSite<'_>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Attribute> {
    let syntax = site.syntax;
    let class = symbols.resolve_attribute_class(site.scope, syntax.name, diagnostics);
    if symbols.contains_error(class) {
        return None;
    } else if symbols.contains_type_parameters(class)
        && symbols.definition(class).is_some_and(|class| symbols[class].arity > 0)
    {
        diagnostics.push(errors::open_class(syntax.span, symbols.display(class)));
    } else if symbols.flattened_tuple_names(class).is_some() {
        diagnostics.push(errors::class_with_tuple_names(syntax.span, symbols.display(class)));
    }
    let mut binder = Binder::for_expression(symbols, options, site.scope);
    binder.member = symbols.scope_member(site.scope);
    let creation = binder.bind_constructor_call(class, &syntax.arguments, syntax.span);
    let mut assignments = Vec::new();
    for (index, &(name, value)) in syntax.assignments.iter().enumerate() {
        if syntax.assignments[..index].iter().any(|(earlier, _)| earlier.name == name.name) {
            diagnostics.push(errors::repeated_named_argument(name.span, symbols.text(name.name)));
        }
        match named_member(symbols, site.scope, class, name) {
            Ok(member) => {
                binder.check_obsolete(member.definition, name.span);
                assignments.push((
                    name.name,
                    member.property().is_some(),
                    binder.bind_converted(value, symbols.member_type(member)),
                ));
            }
            Err(diagnostic) => diagnostics.push(*diagnostic),
        }
    }
    diagnostics.extend(binder.finish());

    let ExprKind::New { constructor, arguments } = creation.kind else { return None };
    if !symbols.sets_required_members(constructor.definition) {
        let is_set = |member: &MemberRef| {
            syntax.assignments.iter().any(|it| it.0.name == symbols.header(member.definition).name)
        };
        let unset = symbols.required_members(class).into_iter().filter(|member| !is_set(member));
        diagnostics
            .extend(unset.map(|member| crate::errors::required_member_not_set(syntax.span, symbols.display(member))));
    }
    if let Some(argument) = arguments.values.iter().find(|argument| !is_argument_type(symbols, argument.ty)) {
        diagnostics.push(errors::invalid_parameter_type(syntax.span, symbols.display(argument.ty)));
        return None;
    }
    let mut evaluate = |argument: &Expr| {
        let value = evaluate(symbols, argument);
        if value.is_none() && !matches!(argument.kind, ExprKind::Error(_)) {
            let error = if is_typeof(argument) { errors::open_type_argument } else { errors::argument_not_constant };
            diagnostics.push(error(argument.span));
        }
        value
    };
    // An empty `params` list has become a call of `Array.Empty`, which could not be written here.
    let is_written = |argument: &Expr| {
        syntax.arguments.iter().any(|written| symbols.scope_tree(site.scope)[written.value].span == argument.span)
    };
    let arguments =
        arguments.values.iter().map(|argument| match (&argument.kind, symbols.vector_element(argument.ty)) {
            (ExprKind::Call(_), Some(element)) if !is_written(argument) => {
                Some(AttributeValue::Array { element, values: Vec::new() })
            }
            _ => evaluate(argument),
        });
    let arguments: Vec<_> = arguments.collect();
    let named_arguments = assignments.into_iter().filter_map(|(name, is_property, argument)| {
        Some(NamedArgument { name, is_property, ty: argument.ty, value: evaluate(&argument)? })
    });
    let named_arguments = named_arguments.collect();
    Some(Attribute { constructor, arguments: arguments.into_iter().collect::<Option<_>>()?, named_arguments })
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
