//! The rules of the attributes that take part in a feature of the language.

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_symbols::WellKnownType::*;
use clr_lite_symbols::{Attribute, *};

use super::parameters::parameter_at;

clr_lite_diagnostics::diagnostics! {
    error 4015 synchronized_async() = "an async method cannot be synchronized";
    error 4030 critical_async() = "an async method cannot have a security attribute";
    warning(1) 8424 cancellation_without_effect() = "this has an effect only on a 'CancellationToken' parameter of an async iterator";
    error 8426 several_cancellations() = "only one parameter can be [EnumeratorCancellation]";
    error 8944 handler_without_receiver() = "the empty name stands for the receiver, and this is not an instance method";
    error 8945 handler_argument_unknown(name) = "there is no parameter named '{name}' to give to the handler";
    error 8946 not_a_handler(ty) = "'{ty}' is not an interpolated string handler";
    error 8948 handler_given_itself() = "a handler cannot be given its own parameter";
    error 9063 nothing_to_unscope() = "this parameter is not scoped by default, so it cannot be [UnscopedRef]";
    error 9066 scoped_and_unscoped() = "a 'scoped' parameter cannot be [UnscopedRef]";
    error 9101 no_this_to_unscope() = "only an instance member of a struct or a virtual one of an interface can be [UnscopedRef]";
    error 9185 invalid_builder_type() = "a collection builder is a class or a struct that is not generic";
    error 9186 invalid_builder_method() = "a collection builder needs the name of a method";
    error 9261 priority_on_override() = "an override has the priority of what it overrides";
    error 9262 priority_without_overloads() = "this member takes no part in overload resolution, so it has no priority";
}

/// `MethodImplOptions.Synchronized`
const SYNCHRONIZED: i128 = 0x20;

pub(super) fn check(symbols: &Symbols, site: &AttributeSite<'_>, attribute: &Attribute) -> Option<Diagnostic> {
    let span = site.syntax.span;
    let is = |known| symbols.is_well_known(attribute.constructor.owner, known);
    match site.symbol {
        Symbol::Parameter(_) if is(UnscopedRefAttribute) => {
            unscoped_parameter(symbols, parameter_at(symbols, site)?, span)
        }
        Symbol::Parameter(_) if is(EnumeratorCancellationAttribute) => cancellation(symbols, site),
        Symbol::Parameter(_) if is(InterpolatedStringHandlerArgumentAttribute) => {
            handler_arguments(symbols, site, attribute)
        }
        Symbol::Member(Member::Type(_)) if is(CollectionBuilderAttribute) => {
            collection_builder(symbols, attribute, span)
        }
        Symbol::Member(member) if is(UnscopedRefAttribute) => unscoped_member(symbols, member, span),
        Symbol::Member(member) if is(OverloadResolutionPriorityAttribute) => priority(symbols, member, span),
        Symbol::Member(Member::Method(method)) if symbols[method].modifiers.contains(Modifiers::ASYNC) => {
            let options = attribute.argument(0).and_then(Constant::to_integer).filter(|_| is(MethodImplAttribute));
            match options.is_some_and(|options| options & SYNCHRONIZED != 0) {
                true => Some(synchronized_async(symbols[method].origin.span())),
                false => {
                    (is(SecurityCriticalAttribute) || is(SecuritySafeCriticalAttribute)).then(|| critical_async(span))
                }
            }
        }
        _ => None,
    }
}

fn unscoped_parameter(symbols: &Symbols, parameter: Parameter, span: Span) -> Option<Diagnostic> {
    if parameter.flags.contains(ParameterFlags::SCOPED) {
        return Some(scoped_and_unscoped(span));
    }
    let is_scoped_by_default =
        parameter.ref_kind.is_by_ref() || parameter.is_params() && symbols.is_ref_like(parameter.ty);
    (!is_scoped_by_default).then(|| nothing_to_unscope(span))
}

fn unscoped_member(symbols: &Symbols, member: Member, span: Span) -> Option<Diagnostic> {
    let header = symbols.header(member);
    let has_this = match symbols[header.owner?].kind {
        TypeDefKind::Struct => !header.modifiers.contains(Modifiers::INIT),
        TypeDefKind::Interface => header.modifiers.is_virtual(),
        _ => false,
    };
    (!has_this || header.modifiers.is_static()).then(|| no_this_to_unscope(span))
}

fn cancellation(symbols: &Symbols, site: &AttributeSite<'_>) -> Option<Diagnostic> {
    let (parameter, span) = (parameter_at(symbols, site)?, site.syntax.span);
    let signature = symbols.definition_signature(symbols.scope_member(site.scope)?.as_method()?);
    let is_effective = |parameter: &Parameter| {
        symbols.is_well_known(parameter.ty, CancellationToken)
            && symbols.has_attribute(parameter.id, EnumeratorCancellationAttribute)
    };
    if !is_effective(&parameter) || !symbols.is_well_known(signature.return_type, IAsyncEnumerableT) {
        return Some(cancellation_without_effect(span));
    }
    signature
        .parameters
        .iter()
        .take_while(|it| it.id != parameter.id)
        .any(is_effective)
        .then(|| several_cancellations(span))
}

fn handler_arguments(symbols: &Symbols, site: &AttributeSite<'_>, attribute: &Attribute) -> Option<Diagnostic> {
    let (handler, span, member) = (parameter_at(symbols, site)?, site.syntax.span, symbols.scope_member(site.scope));
    if !symbols.definition(handler.ty).is_none_or(|it| symbols.has_attribute(it, InterpolatedStringHandlerAttribute)) {
        return Some(not_a_handler(span, symbols.display(handler.ty)));
    }
    let has_receiver = member.is_some_and(|member| {
        !symbols.header(member).modifiers.is_static()
            && member.as_method().is_none_or(|it| symbols[it].kind != MethodKind::Constructor)
    });
    let names = attribute.arguments.first()?.elements().iter().filter_map(|name| name.constant()?.to_text());
    names.into_iter().find_map(|name| {
        match symbols.parameters_in_scope(site.scope).find(|it| symbols.text(it.name) == name) {
            _ if name.is_empty() => (!has_receiver).then(|| handler_without_receiver(span)),
            Some(parameter) => (parameter.id == handler.id).then(|| handler_given_itself(span)),
            None => Some(handler_argument_unknown(span, name)),
        }
    })
}

fn collection_builder(symbols: &Symbols, attribute: &Attribute, span: Span) -> Option<Diagnostic> {
    let can_build = |ty| (symbols.is_class(ty) || symbols.is_struct(ty)) && symbols.type_arguments(ty).is_empty();
    if !matches!(attribute.arguments.first(), Some(&AttributeValue::Type(ty)) if can_build(ty)) {
        return Some(invalid_builder_type(span));
    }
    attribute.argument(1)?.to_text().is_none_or(|name| name.is_empty()).then(|| invalid_builder_method(span))
}

fn priority(symbols: &Symbols, member: Member, span: Span) -> Option<Diagnostic> {
    let modifiers = symbols.header(member).modifiers;
    let has_overloads = match member {
        Member::Property(property) => {
            symbols[property].is_indexer || symbols[symbols[property].owner].modifiers.is_static()
        }
        Member::Method(method) => {
            matches!(symbols[method].kind, MethodKind::Ordinary | MethodKind::Constructor | MethodKind::Operator)
        }
        _ => true,
    };
    if !has_overloads || modifiers.contains(Modifiers::EXPLICIT) {
        return Some(priority_without_overloads(span));
    }
    modifiers.is_override().then(|| priority_on_override(span))
}
