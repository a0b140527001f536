//! The rules of the attributes that mean something to the compiler.

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_symbols::*;

use super::errors;

/// `LayoutKind.Explicit`
const EXPLICIT_LAYOUT: i128 = 2;

pub(super) fn check(symbols: &Symbols, site: &AttributeSite<'_>, attribute: &Attribute) -> Option<Diagnostic> {
    use WellKnownType::*;
    let (span, class) = (site.syntax.span, attribute.constructor.owner);
    let is = |known| symbols.is_well_known(class, known);
    let invalid_argument = || Some(errors::invalid_argument(span, symbols.display(class)));
    match site.symbol {
        _ if is(ParamArrayAttribute) => Some(errors::explicit_param_array(span)),
        _ if is(ExtensionAttribute) => Some(errors::explicit_extension(span)),
        _ if is(FixedBufferAttribute) => Some(errors::explicit_fixed_buffer(span)),
        _ if is(RequiredMemberAttribute) => Some(errors::explicit_required_member(span)),
        _ if [IsReadOnlyAttribute, IsByRefLikeAttribute, IsUnmanagedAttribute].into_iter().any(is) => {
            Some(errors::reserved(span, symbols.display(class)))
        }
        Symbol::Member(Member::Type(definition)) if is(AttributeUsageAttribute) || is(ConditionalAttribute) => {
            let base = symbols.well_known_type(WellKnownType::Attribute, &[]);
            let error = if is(ConditionalAttribute) { errors::conditional_class } else { errors::usage_on_other_class };
            (!symbols.derives_from(symbols.instance_type(definition), base))
                .then(|| error(span, symbols.display(definition)))
        }
        Symbol::Member(Member::Type(_)) if is(StructLayoutAttribute) => {
            let packing = attribute.named(symbols.name("Pack")).and_then(Constant::to_integer).unwrap_or(0);
            let is_valid = matches!(attribute.argument(0)?.to_integer()?, 0 | 2 | 3) && matches!(packing, 0..=128);
            if is_valid && packing.count_ones() <= 1 { None } else { invalid_argument() }
        }
        Symbol::Member(Member::Field(field)) if is(FieldOffsetAttribute) => {
            match attribute.argument(0)?.to_integer()? {
                ..0 => invalid_argument(),
                _ => field_offset(symbols, field, span),
            }
        }
        Symbol::Member(Member::Method(method)) if is(DllImportAttribute) => match attribute.argument(0)?.to_text() {
            Some(library) if !library.is_empty() => platform_invoke(symbols, method, span),
            _ => invalid_argument(),
        },
        Symbol::Member(Member::Method(method)) if is(ConditionalAttribute) => conditional_method(symbols, method, span),
        _ => None,
    }
}

fn field_offset(symbols: &Symbols, field: FieldId, span: Span) -> Option<Diagnostic> {
    if symbols[field].modifiers.is_static() {
        return Some(errors::offset_on_static(span));
    }
    let layouts = symbols.find_attributes(symbols[field].owner, WellKnownType::StructLayoutAttribute);
    let layout = layouts.first().and_then(|layout| layout.argument(0)?.to_integer());
    (layout != Some(EXPLICIT_LAYOUT)).then(|| errors::offset_without_explicit_layout(span))
}

fn platform_invoke(symbols: &Symbols, id: MethodId, span: Span) -> Option<Diagnostic> {
    let method = &symbols[id];
    if !method.modifiers.contains(Modifiers::STATIC | Modifiers::EXTERN) {
        return Some(errors::import_not_static_extern(span));
    }
    let is_generic = !method.type_parameters.is_empty() || !symbols[method.owner].type_parameters.is_empty();
    is_generic.then(|| errors::generic_import(span))
}

fn conditional_method(symbols: &Symbols, id: MethodId, span: Span) -> Option<Diagnostic> {
    let (method, signature, name) = (&symbols[id], symbols.definition_signature(id), symbols.display(id));
    if symbols[method.owner].kind == TypeDefKind::Interface {
        Some(errors::conditional_interface_member(span))
    } else if method.modifiers.is_override() {
        Some(errors::conditional_override(span, name))
    } else if !matches!(method.kind, MethodKind::Ordinary | MethodKind::LocalFunction)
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
