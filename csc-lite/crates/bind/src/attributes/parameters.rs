//! The rules of the attributes that change how a parameter is passed or defaulted.

use clr_lite_diagnostics::Diagnostic;
use clr_lite_symbols::WellKnownType::*;
use clr_lite_symbols::{Attribute, *};

use super::errors::{self, Complaint};
use crate::conversions::{Source, converts_implicitly, standard};

/// Each attribute for information about the caller (ECMA-334 22.5.6), what it supplies, and its errors for a parameter
/// of another type and for one that is not optional.
const CALLER_INFORMATION: [(WellKnownType, TypeId, Complaint, Complaint); 4] = [
    (CallerLineNumberAttribute, TypeId::INT, errors::line_number_type, errors::line_number_required),
    (CallerFilePathAttribute, TypeId::STRING, errors::file_path_type, errors::file_path_required),
    (CallerMemberNameAttribute, TypeId::STRING, errors::member_name_type, errors::member_name_required),
    (CallerArgumentExpressionAttribute, TypeId::STRING, errors::expression_type, errors::expression_required),
];

/// The parameter that a site is on, unless that is a return value.
pub(super) fn parameter_at(symbols: &Symbols, site: &AttributeSite<'_>) -> Option<Parameter> {
    symbols.parameters_in_scope(site.scope).find(|parameter| Symbol::Parameter(parameter.id) == site.symbol)
}

/// Gives a parameter the default that `[DefaultParameterValue]` states.
pub(super) fn store_default(symbols: &Symbols, site: &AttributeSite<'_>, attribute: &Attribute) {
    if let (Symbol::Parameter(id), Some(value)) = (site.symbol, attribute.argument(0))
        && symbols.is_well_known(attribute.constructor.owner, DefaultParameterValueAttribute)
    {
        symbols.set_default_value(id, value.clone());
    }
}

pub(super) fn check(symbols: &Symbols, site: &AttributeSite<'_>, attribute: &Attribute) -> Option<Diagnostic> {
    let Parameter { id, ty, ref_kind, .. } = parameter_at(symbols, site).filter(|it| !it.ty.is_error())?;
    let is = |known| symbols.is_well_known(attribute.constructor.owner, known);
    // A line number is any constant that an `int` can be, and is not negative.
    let accepts =
        |supplied| standard::implicit(symbols, Source::Typed(supplied, Some(&Constant::Int(i32::MAX))), ty).is_some();
    let complaint: Complaint = match CALLER_INFORMATION.into_iter().find(|&(known, ..)| is(known)) {
        Some((_, supplied, wrong_type, _)) if !accepts(supplied) => wrong_type,
        Some((.., required)) if !parameter_at(symbols, site)?.is_optional() => required,
        _ if (is(OptionalAttribute) || is(DefaultParameterValueAttribute)) && symbols.default_source(id).is_some() => {
            errors::two_defaults
        }
        _ if is(DefaultParameterValueAttribute) => match attribute.arguments.first()? {
            AttributeValue::Constant(_, Constant::Null) if !symbols.is_value_type(ty) => return None,
            &AttributeValue::Constant(given, _) if converts_implicitly(symbols, given, ty) => return None,
            AttributeValue::Constant(..) => errors::default_type_mismatch,
            _ => errors::default_not_constant,
        },
        _ if is(InAttribute) && ref_kind == RefKind::Out => errors::in_on_out_parameter,
        _ if is(OutAttribute) && ref_kind == RefKind::In => errors::out_on_in_parameter,
        _ if is(OutAttribute) && ref_kind == RefKind::Ref && !symbols.has_attribute(id, InAttribute) => {
            errors::out_on_ref_parameter
        }
        _ => return None,
    };
    Some(complaint(site.syntax.span))
}
