//! The predefined conversions between types, and from constants and null (ECMA-334 10.2 to 10.4).

use clr_lite_symbols::TypeConversion;

use super::{Conversion, Source};
use crate::fold;
use crate::prelude::*;

pub fn implicit(symbols: &Symbols, source: Source, to: TypeId) -> Option<Conversion> {
    let Source::Typed(from, constant) = source else {
        return (to.is_error() || accepts_null(symbols, to)).then_some(Conversion::Form);
    };
    if from.is_error() || to.is_error() || from == to && from != TypeId::VOID {
        return Some(Conversion::Identity);
    }
    if let (Some(from), Some(to)) = (numeric(from), numeric(to)) {
        let fits = widens(from, to) || constant.is_some_and(|value| constant_fits(value, from, to));
        return fits.then_some(Conversion::Numeric);
    }
    if let Some(conversion) = symbols.implicit_type_conversion(from, to).filter(|_| from != TypeId::VOID) {
        return Some(conversion.into());
    }
    if let Some(underlying) = symbols.nullable_underlying(to) {
        let inner = implicit(symbols, Source::Typed(symbols.strip_nullable(from), constant), underlying);
        return inner.filter(|inner| inner.can_be_lifted()).map(|_| Conversion::Nullable);
    }
    if numeric(from).is_some() {
        return (constant.is_some_and(is_zero) && symbols.is_enum(to)).then_some(Conversion::Numeric);
    }
    if symbols.is_pointer(from) {
        return pointer_widens(symbols, from, to).then_some(Conversion::Numeric);
    }
    let by_elements = tuple(symbols, from, to, |from, to| super::converts_implicitly(symbols, from, to));
    by_elements.or_else(|| converts_to_span(symbols, from, to).then_some(Conversion::Span))
}

fn tuple(symbols: &Symbols, from: TypeId, to: TypeId, converts: impl Fn(TypeId, TypeId) -> bool) -> Option<Conversion> {
    let (from, to) = (symbols.tuple_elements(from)?, symbols.tuple_elements(to)?);
    (from.len() == to.len() && from.into_iter().zip(to).all(|(from, to)| converts(from, to)))
        .then_some(Conversion::Tuple)
}

/// The conversions that only a cast allows.
pub fn explicit(symbols: &Symbols, from: TypeId, to: TypeId) -> Option<Conversion> {
    let is_number = |ty| numeric(ty).is_some() || symbols.is_enum(ty);
    let is_address =
        |ty| symbols.is_pointer(ty) || ty != TypeId::CHAR && numeric(ty).is_some_and(SpecialType::is_integral);
    if is_number(from) && is_number(to) || is_address(from) && is_address(to) {
        return Some(Conversion::Numeric);
    }
    if let Some(conversion) = symbols.classify_conversion(from, to).filter(|_| from != TypeId::VOID) {
        return Some(conversion.into());
    }
    if let (Some(element), Some((_, wanted))) = (symbols.vector_element(from), as_span(symbols, to)) {
        let is_cast = symbols.is_reference_type(element)
            && symbols.is_reference_type(wanted)
            && symbols.classify_conversion(element, wanted).is_some();
        return is_cast.then_some(Conversion::Span);
    }
    let (inner_from, inner_to) = (symbols.strip_nullable(from), symbols.strip_nullable(to));
    if inner_from == from && inner_to == to {
        return tuple(symbols, from, to, |from, to| super::converts_explicitly(symbols, from, to));
    }
    any(symbols, inner_from.into(), inner_to).filter(|inner| inner.can_be_lifted()).map(|_| Conversion::Nullable)
}

pub fn any(symbols: &Symbols, source: Source, to: TypeId) -> Option<Conversion> {
    implicit(symbols, source, to).or_else(|| explicit(symbols, source.ty()?, to))
}

pub fn accepts_null(symbols: &Symbols, ty: TypeId) -> bool {
    symbols.is_reference_type(ty) || symbols.is_nullable(ty) || symbols.is_pointer(ty)
}

/// Whether `T?` is a `Nullable<T>`.
pub fn can_be_made_nullable(symbols: &Symbols, ty: TypeId) -> bool {
    ty != TypeId::VOID
        && symbols.is_value_type(ty)
        && !symbols.is_nullable(ty)
        && !symbols.is_ref_like(ty)
        && !symbols.is_pointer(ty)
}

pub fn numeric(ty: TypeId) -> Option<SpecialType> {
    ty.special().filter(|special| special.is_numeric())
}

/// The implicit numeric conversions.
fn widens(from: SpecialType, to: SpecialType) -> bool {
    use SpecialType::*;
    match to {
        Int16 => matches!(from, SByte | Byte),
        UInt16 => matches!(from, Byte | Char),
        Int32 => matches!(from, SByte | Byte | Int16 | UInt16 | Char),
        UInt32 => matches!(from, Byte | UInt16 | Char),
        IntPtr => from == Int32 || widens(from, Int32),
        UIntPtr => from == UInt32 || widens(from, UInt32),
        Int64 => matches!(from, UInt32 | IntPtr) || widens(from, IntPtr),
        UInt64 => from == UIntPtr || widens(from, UIntPtr),
        Single | Decimal => from.is_integral(),
        Double => from.is_integral() || from == Single,
        _ => false,
    }
}

/// The implicit constant expression conversions.
fn constant_fits(value: &Constant, from: SpecialType, to: SpecialType) -> bool {
    let is_allowed = match from {
        SpecialType::Int32 => to.is_integral() && to != SpecialType::Char,
        SpecialType::Int64 => to == SpecialType::UInt64,
        _ => false,
    };
    is_allowed && fold::convert(value, to, true).is_ok()
}

fn is_zero(value: &Constant) -> bool {
    match *value {
        Constant::Char(_) => false,
        Constant::Float(value) => value == 0.0,
        Constant::Double(value) => value == 0.0,
        Constant::Decimal(value) => value.mantissa == 0,
        _ => value.to_integer() == Some(0),
    }
}

fn pointer_widens(symbols: &Symbols, from: TypeId, to: TypeId) -> bool {
    match (symbols.kind(from), symbols.kind(to)) {
        (_, &TypeKind::Pointer(element)) => element == TypeId::VOID,
        (TypeKind::FunctionPointer(from), TypeKind::FunctionPointer(to)) => {
            let mut parameters = to.parameters.iter().zip(&from.parameters);
            from.convention == to.convention
                && from.parameters.len() == to.parameters.len()
                && parameters.all(|(&given, &taken)| passes_unchanged(symbols, given.into(), taken.into()))
                && passes_unchanged(symbols, from.result.into(), to.result.into())
        }
        _ => false,
    }
}

/// Whether what is given can be taken with no code to convert it, as a delegate's or a function pointer's target needs.
pub fn passes_unchanged(symbols: &Symbols, given: Slot, taken: Slot) -> bool {
    let (from, to) = (given.ty, taken.ty);
    if given.ref_kind.is_by_ref() || taken.ref_kind.is_by_ref() {
        return from == to && are_compatible(given.ref_kind, taken.ref_kind);
    }
    symbols.has_reference_conversion(from, to) || symbols.is_pointer(from) && pointer_widens(symbols, from, to)
}

/// Whether a function's parameter may be passed in one way where its delegate type has the other.
pub fn are_compatible(first: RefKind, second: RefKind) -> bool {
    first == second || first.is_readonly() && second.is_readonly()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SpanKind {
    Writable,
    ReadOnly,
}

/// The kind and the element type of a `Span<T>` or a `ReadOnlySpan<T>`.
pub fn as_span(symbols: &Symbols, ty: TypeId) -> Option<(SpanKind, TypeId)> {
    if ty.special().is_some() {
        return None;
    }
    match *symbols.type_arguments(ty) {
        [element] if symbols.is_well_known(ty, WellKnownType::ReadOnlySpan) => Some((SpanKind::ReadOnly, element)),
        [element] if symbols.is_well_known(ty, WellKnownType::Span) => Some((SpanKind::Writable, element)),
        _ => None,
    }
}

fn converts_to_span(symbols: &Symbols, from: TypeId, to: TypeId) -> bool {
    match as_span(symbols, to) {
        None => false,
        Some((_, element))
            if symbols.inline_array(from).is_some_and(|(field, _)| symbols.field_type(field) == element) =>
        {
            true
        }
        Some((SpanKind::Writable, element)) => symbols.vector_element(from) == Some(element),
        Some((SpanKind::ReadOnly, element)) if from == TypeId::STRING => element == TypeId::CHAR,
        Some((SpanKind::ReadOnly, element)) => symbols
            .vector_element(from)
            .or_else(|| Some(as_span(symbols, from)?.1))
            .is_some_and(|source| symbols.has_reference_conversion(source, element)),
    }
}

impl From<TypeConversion> for Conversion {
    fn from(conversion: TypeConversion) -> Conversion {
        match conversion {
            TypeConversion::Identity => Conversion::Identity,
            TypeConversion::ImplicitReference => Conversion::Reference,
            TypeConversion::Boxing => Conversion::Boxing,
            TypeConversion::ExplicitReference => Conversion::Downcast,
            TypeConversion::Unboxing => Conversion::Unboxing,
        }
    }
}
