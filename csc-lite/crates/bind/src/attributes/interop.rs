//! The rules of the attributes that tell the runtime how to lay out a type or how a method is called.

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_symbols::WellKnownType::*;
use clr_lite_symbols::{Attribute, *};

use super::errors;
use crate::slots::Slot;

/// `LayoutKind.Explicit`
const EXPLICIT_LAYOUT: i128 = 2;
/// `LayoutKind.Sequential`, `Explicit` and `Auto`
const LAYOUTS: [i128; 3] = [0, EXPLICIT_LAYOUT, 3];
/// The values of `CharSet`.
const CHARACTER_SETS: std::ops::RangeInclusive<i128> = 1..=4;
/// `UnmanagedType.ByValTStr` and `ByValArray`
const INLINE_MARSHALLING: [i128; 2] = [23, 30];
/// The bits of `MethodImplAttributes` that only `MethodCodeType` may set.
const CODE_TYPE: i128 = 3;

pub(super) fn check(symbols: &Symbols, site: &AttributeSite<'_>, attribute: &Attribute) -> Vec<Diagnostic> {
    let (span, class) = (site.syntax.span, attribute.constructor.owner);
    let is = |known| symbols.is_well_known(class, known);
    let number = attribute.argument(0).and_then(Constant::to_integer);
    Vec::from_iter(match site.symbol {
        _ if has_invalid_argument(symbols, attribute) => Some(errors::invalid_argument(span, symbols.display(class))),
        Symbol::Member(Member::Type(definition)) if is(StructLayoutAttribute) && number == Some(EXPLICIT_LAYOUT) => {
            return unplaced_fields(symbols, definition);
        }
        Symbol::Member(Member::Type(definition)) if is(InlineArrayAttribute) => {
            inline_array(symbols, definition, number, span)
        }
        Symbol::Member(Member::Type(definition)) if is(ComImportAttribute) => com_import(symbols, definition, span),
        Symbol::Parameter(_) if is(MarshalAsAttribute) && number.is_some_and(|it| INLINE_MARSHALLING.contains(&it)) => {
            Some(errors::marshalling_only_for_fields(span))
        }
        Symbol::Member(Member::Field(field)) if is(FieldOffsetAttribute) => field_offset(symbols, field, span),
        Symbol::Member(Member::Method(method)) if is(DllImportAttribute) => platform_invoke(symbols, method, span),
        Symbol::Member(Member::Method(method)) if is(UnmanagedCallersOnlyAttribute) => {
            callback(symbols, method, span).or_else(|| unknown_convention(symbols, attribute, span))
        }
        Symbol::Member(Member::Method(method)) if is(ModuleInitializerAttribute) => {
            module_initializer(symbols, method, span)
        }
        _ => None,
    })
}

fn has_invalid_argument(symbols: &Symbols, attribute: &Attribute) -> bool {
    let is = |known| symbols.is_well_known(attribute.constructor.owner, known);
    let number = attribute.argument(0).and_then(Constant::to_integer);
    let text = || attribute.argument(0).and_then(Constant::to_text).unwrap_or_default();
    let has_valid_packing = || {
        let packing = attribute.named(symbols.name("Pack")).and_then(Constant::to_integer).unwrap_or(0);
        matches!(packing, 0..=128) && packing.count_ones() <= 1
    };
    is(GuidAttribute) && !is_guid(&text())
        || is(StructLayoutAttribute) && !(number.is_some_and(|kind| LAYOUTS.contains(&kind)) && has_valid_packing())
        || is(DefaultCharSetAttribute) && !number.is_some_and(|set| CHARACTER_SETS.contains(&set))
        || is(FieldOffsetAttribute) && number < Some(0)
        || is(MethodImplAttribute) && number.is_some_and(|options| options & CODE_TYPE != 0)
        || is(DllImportAttribute) && text().is_empty()
}

fn com_import(symbols: &Symbols, definition: TypeDefId, span: Span) -> Option<Diagnostic> {
    if !symbols.has_attribute(definition, GuidAttribute) {
        return Some(errors::import_without_guid(span));
    }
    let constructors = symbols.constructors(symbols.instance_type(definition));
    let written =
        constructors.iter().map(|it| &symbols[it.definition]).find(|it| !it.modifiers.contains(Modifiers::IMPLICIT))?;
    Some(errors::imported_constructor(written.origin.span()))
}

fn unknown_convention(symbols: &Symbols, attribute: &Attribute, span: Span) -> Option<Diagnostic> {
    let is_convention = |class| symbols.qualified_name(class).starts_with("System.Runtime.CompilerServices.CallConv");
    let unknown =
        calling_conventions(symbols, attribute).find(|&ty| !symbols.definition(ty).is_some_and(is_convention))?;
    Some(errors::not_a_calling_convention(span, symbols.display(unknown)))
}

/// The `CallConvs` of an `[UnmanagedCallersOnly]`.
pub(crate) fn calling_conventions<'a>(
    symbols: &Symbols,
    attribute: &'a Attribute,
) -> impl Iterator<Item = TypeId> + use<'a> {
    let name = symbols.name("CallConvs");
    let values = attribute.named_arguments.iter().filter(move |it| it.name == name).flat_map(|it| it.value.elements());
    values.filter_map(|value| if let &AttributeValue::Type(ty) = value { Some(ty) } else { None })
}

fn is_guid(text: &str) -> bool {
    text.split('-').map(str::len).eq([8, 4, 4, 4, 12])
        && text.chars().all(|digit| digit == '-' || digit.is_ascii_hexdigit())
}

fn is_generic(symbols: &Symbols, method: MethodId) -> bool {
    !symbols[method].type_parameters.is_empty() || !symbols[symbols[method].owner].type_parameters.is_empty()
}

fn unplaced_fields(symbols: &Symbols, definition: TypeDefId) -> Vec<Diagnostic> {
    let unplaced =
        symbols.instance_fields(definition).filter(|&field| !symbols.has_attribute(field, FieldOffsetAttribute));
    unplaced.map(|field| errors::field_without_offset(symbols[field].origin.span(), symbols.display(field))).collect()
}

fn field_offset(symbols: &Symbols, field: FieldId, span: Span) -> Option<Diagnostic> {
    if symbols[field].modifiers.is_static() {
        return Some(errors::offset_on_static(span));
    }
    let layouts = symbols.find_attributes(symbols[field].owner, StructLayoutAttribute);
    let layout = layouts.first().and_then(|layout| layout.argument(0)?.to_integer());
    (layout != Some(EXPLICIT_LAYOUT)).then(|| errors::offset_without_explicit_layout(span))
}

fn inline_array(symbols: &Symbols, definition: TypeDefId, length: Option<i128>, span: Span) -> Option<Diagnostic> {
    let restricting = Modifiers::READONLY | Modifiers::VOLATILE | Modifiers::FIXED | Modifiers::REQUIRED;
    match symbols.instance_fields(definition).collect::<Vec<_>>()[..] {
        _ if length <= Some(0) => Some(errors::inline_array_length(span)),
        _ if symbols[definition].modifiers.contains(Modifiers::RECORD) => Some(errors::inline_array_record(span)),
        [field] if symbols.has_attribute(field, FieldOffsetAttribute) => Some(errors::inline_array_layout(span)),
        [field] if symbols[field].modifiers.intersects(restricting) => {
            Some(errors::inline_array_field_modifier(symbols[field].origin.span()))
        }
        [_] => None,
        _ => Some(errors::inline_array_fields(symbols[definition].origin.span())),
    }
}

fn platform_invoke(symbols: &Symbols, method: MethodId, span: Span) -> Option<Diagnostic> {
    if !symbols[method].modifiers.contains(Modifiers::STATIC | Modifiers::EXTERN) {
        return Some(errors::import_not_static_extern(span));
    }
    is_generic(symbols, method).then(|| errors::generic_import(span))
}

fn callback(symbols: &Symbols, method: MethodId, span: Span) -> Option<Diagnostic> {
    let (declared, signature) = (&symbols[method], symbols.definition_signature(method));
    if !declared.modifiers.is_static()
        || declared.modifiers.is_virtual()
        || !matches!(declared.kind, MethodKind::Ordinary | MethodKind::LocalFunction)
    {
        return Some(errors::callback_not_static(span));
    } else if is_generic(symbols, method) {
        return Some(errors::generic_callback(span));
    }
    let parameters = signature.parameters.iter().map(|parameter| (parameter.id, Slot::from(parameter)));
    parameters.chain([(signature.return_value, Slot::result_of(signature))]).find_map(|(id, Slot { ref_kind, ty })| {
        let at = symbols[id].origin.span();
        if ref_kind.is_by_ref() {
            return Some(errors::callback_with_reference(at));
        }
        (!symbols.is_unmanaged(ty)).then(|| errors::callback_with_managed_type(at, symbols.display(ty)))
    })
}

fn module_initializer(symbols: &Symbols, method: MethodId, span: Span) -> Option<Diagnostic> {
    let (declared, signature) = (&symbols[method], symbols.definition_signature(method));
    let takes_and_gives_nothing = signature.parameters.is_empty() && signature.return_type == TypeId::VOID;
    let complaint = match declared.kind {
        _ if symbols.is_extension_implementation(method) => errors::initializer_not_ordinary,
        MethodKind::Ordinary
            if !declared.modifiers.is_static() || declared.modifiers.is_virtual() || !takes_and_gives_nothing =>
        {
            errors::initializer_signature
        }
        MethodKind::Ordinary if is_generic(symbols, method) => errors::generic_initializer,
        MethodKind::Ordinary if !symbols.is_accessible(method, None, None) => errors::inaccessible_initializer,
        MethodKind::Ordinary => return None,
        _ => errors::initializer_not_ordinary,
    };
    Some(complaint(span))
}
