//! The rules of the attributes of code access security, which no runtime enforces any more.

use clr_lite_diagnostics::Diagnostic;
use clr_lite_symbols::*;

clr_lite_diagnostics::diagnostics! {
    error 7048 missing_action() = "the first argument of a security attribute is a 'SecurityAction'";
    error 7050 action_not_for_assembly() = "an assembly's security action must be a request";
    error 7051 action_only_for_assembly() = "only an assembly's security action can be a request";
    error 7070 misplaced() = "only an assembly, a type or a method can have a security attribute";
}

/// `RequestMinimum`, `RequestOptional` and `RequestRefuse`.
const REQUESTS: std::ops::RangeInclusive<i128> = 8..=10;

pub(super) fn check(symbols: &Symbols, site: &AttributeSite<'_>, attribute: &Attribute) -> Option<Diagnostic> {
    let span = site.syntax.span;
    symbols
        .base_types(attribute.constructor.owner)
        .find(|&base| symbols.is_well_known(base, WellKnownType::SecurityAttribute))?;
    let is_request = match attribute.arguments.first() {
        Some(AttributeValue::Constant(ty, action)) if symbols.is_well_known(*ty, WellKnownType::SecurityAction) => {
            REQUESTS.contains(&action.to_integer()?)
        }
        _ => return Some(missing_action(span)),
    };
    match site.symbol {
        Symbol::Assembly => (!is_request).then(|| action_not_for_assembly(span)),
        Symbol::Member(Member::Type(_) | Member::Method(_)) => is_request.then(|| action_only_for_assembly(span)),
        Symbol::Parameter(_) => None,
        _ => Some(misplaced(span)),
    }
}
