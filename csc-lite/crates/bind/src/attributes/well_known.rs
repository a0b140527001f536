//! The rules of the attributes that mean something to the compiler.

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_symbols::*;
use clr_lite_syntax::Name;

use super::errors::{self, Complaint};

pub(super) fn check(symbols: &Symbols, site: &AttributeSite<'_>, attribute: &Attribute) -> Option<Diagnostic> {
    use WellKnownType::*;
    let (span, class) = (site.syntax.span, attribute.constructor.owner);
    let is = |known| symbols.is_well_known(class, known);
    let names_identifier =
        || attribute.argument(0).and_then(Constant::to_text).is_some_and(|text| is_identifier(&text));
    let is_written = |method: MethodId| !symbols[method].modifiers.contains(Modifiers::IMPLICIT);
    match site.symbol {
        _ if let Some(error) = reserved(symbols, class, span) => Some(error),
        _ if (is(ConditionalAttribute) || is(IndexerNameAttribute)) && !names_identifier() => {
            Some(errors::not_an_identifier(span, symbols.display(class)))
        }
        _ if is(ExperimentalAttribute) && !names_identifier() => Some(errors::invalid_experiment(span)),
        Symbol::Member(Member::Type(definition)) if is(AttributeUsageAttribute) || is(ConditionalAttribute) => {
            let base = symbols.well_known_type(WellKnownType::Attribute, &[]);
            let error = if is(ConditionalAttribute) { errors::conditional_class } else { errors::usage_on_other_class };
            (!symbols.derives_from(symbols.instance_type(definition), base))
                .then(|| error(span, symbols.display(definition)))
        }
        Symbol::Member(Member::Type(definition)) if is(DefaultMemberAttribute) => {
            symbols.default_member_name(definition).map(|_| errors::default_member_with_indexer(span))
        }
        Symbol::Member(Member::Property(property)) if is(IndexerNameAttribute) => {
            indexer_name(symbols, property, attribute, span)
        }
        Symbol::Member(Member::Method(method))
            if symbols[method].kind.is_accessor()
                && (is(CLSCompliantAttribute) && is_written(method) || is(ConditionalAttribute)) =>
        {
            Some(errors::not_for_accessors(span, symbols.display(class)))
        }
        Symbol::Member(Member::Method(method))
            if is(ObsoleteAttribute) && matches!(symbols[method].kind, MethodKind::Adder | MethodKind::Remover) =>
        {
            Some(errors::obsolete_event_accessor(span))
        }
        Symbol::Member(Member::Method(method)) if is(ConditionalAttribute) => conditional_method(symbols, method, span),
        _ => None,
    }
}

/// The error for writing an attribute that only the compiler may.
fn reserved(symbols: &Symbols, class: TypeId, span: Span) -> Option<Diagnostic> {
    use WellKnownType::*;
    const WITH_SYNTAX: [(WellKnownType, Complaint); 9] = [
        (DynamicAttribute, errors::explicit_dynamic),
        (TupleElementNamesAttribute, errors::explicit_tuple_names),
        (NullableAttribute, errors::explicit_nullable),
        (ScopedRefAttribute, errors::explicit_scoped),
        (ParamArrayAttribute, errors::explicit_param_array),
        (ParamCollectionAttribute, errors::explicit_param_array),
        (ExtensionAttribute, errors::explicit_extension),
        (FixedBufferAttribute, errors::explicit_fixed_buffer),
        (RequiredMemberAttribute, errors::explicit_required_member),
    ];
    const OTHERS: [WellKnownType; 6] = [
        IsReadOnlyAttribute,
        IsByRefLikeAttribute,
        IsUnmanagedAttribute,
        RequiresLocationAttribute,
        NullableContextAttribute,
        ExtensionMarkerAttribute,
    ];
    let is = |known| symbols.is_well_known(class, known);
    match WITH_SYNTAX.into_iter().find(|&(known, _)| is(known)) {
        Some((_, complaint)) => Some(complaint(span)),
        None => OTHERS.into_iter().any(is).then(|| errors::reserved(span, symbols.display(class))),
    }
}

fn indexer_name(symbols: &Symbols, property: PropertyId, attribute: &Attribute, span: Span) -> Option<Diagnostic> {
    if !symbols[property].is_indexer || symbols[property].modifiers.contains(Modifiers::EXPLICIT) {
        return Some(errors::misplaced_indexer_name(span));
    }
    // The name was needed, and worked out from syntax, before any constant had a value.
    let feature = "an indexer's name that takes more than 'nameof', '+' and constants to compute";
    (attribute.argument(0)?.to_text()? != symbols.text(symbols[property].name))
        .then(|| crate::errors::unsupported(span, feature))
}

fn is_identifier(text: &str) -> bool {
    text.starts_with(|first: char| !first.is_numeric())
        && text.chars().all(|character| character.is_alphanumeric() || character == '_')
}

fn conditional_method(symbols: &Symbols, id: MethodId, span: Span) -> Option<Diagnostic> {
    let (method, signature, name) = (&symbols[id], symbols.definition_signature(id), symbols.display(id));
    if symbols[method.owner].kind == TypeDefKind::Interface {
        Some(errors::conditional_interface_member(span))
    } else if method.modifiers.is_override() {
        Some(errors::conditional_override(span, name))
    } else if method.kind == MethodKind::LocalFunction && method.name != Name::EMPTY && !method.modifiers.is_static() {
        Some(errors::conditional_local_function(span, name))
    } else if !matches!(method.kind, MethodKind::Ordinary | MethodKind::LocalFunction)
        || method.name == Name::EMPTY
        || method.modifiers.contains(Modifiers::EXPLICIT)
    {
        Some(errors::conditional_special_method(span, name))
    } else if signature.return_type != TypeId::VOID {
        Some(errors::conditional_with_result(span, name))
    } else {
        signature
            .parameters
            .iter()
            .any(|it| it.ref_kind == RefKind::Out)
            .then(|| errors::conditional_with_out(span, name))
    }
}
