//! The rules of the attributes that describe an assembly.

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_symbols::WellKnownType::*;
use clr_lite_symbols::{Attribute, *};

clr_lite_diagnostics::diagnostics! {
    error 729 forwarded_type_is_own(ty) = "'{ty}' is in this assembly, so it cannot be forwarded to another";
    error 730 forwarded_type_is_nested(ty) = "'{ty}' is nested, so it is forwarded with the type around it";
    error 735 invalid_forwarded_type() = "only a named type can be forwarded";
    error 739 forwarded_twice(ty) = "'{ty}' is already forwarded";
    error 1725 friend_with_identity(name) = "the friend '{name}' is named by its name and key alone, without a version, culture or processor";
    error 7030 friend_without_name() = "a friend assembly needs a name";
    error 7034 invalid_version(reason) = "the assembly's version is wrong: {reason}";
}

pub(super) fn check(symbols: &Symbols, site: &AttributeSite<'_>, attribute: &Attribute) -> Option<Diagnostic> {
    let span = site.syntax.span;
    let is = |known| site.symbol == Symbol::Assembly && symbols.is_well_known(attribute.constructor.owner, known);
    match attribute.arguments.first()? {
        _ if is(AssemblyVersionAttribute) => {
            symbols.assembly_version().err().map(|reason| invalid_version(span, reason))
        }
        name if is(InternalsVisibleToAttribute) => match name.constant()?.to_text() {
            Some(name) => says_more_than_name_and_key(&name).then(|| friend_with_identity(span, name)),
            None => Some(friend_without_name(span)),
        },
        &AttributeValue::Type(ty) if is(TypeForwardedToAttribute) => forwarding(symbols, attribute, ty, span),
        _ => is(TypeForwardedToAttribute).then(|| invalid_forwarded_type(span)),
    }
}

fn says_more_than_name_and_key(friend: &str) -> bool {
    let mut settings = friend.split(',').filter_map(|part| part.split_once('='));
    settings.any(|(setting, value)| {
        let is = |name: &&str| setting.trim().eq_ignore_ascii_case(name);
        !value.trim().is_empty() && ["Version", "Culture", "ProcessorArchitecture"].iter().any(is)
    })
}

fn forwarding(symbols: &Symbols, attribute: &Attribute, ty: TypeId, span: Span) -> Option<Diagnostic> {
    let Some(definition) = symbols.definition(ty) else { return Some(invalid_forwarded_type(span)) };
    let all = symbols.attributes(Symbol::Assembly).iter();
    let is_same = |other: &&Attribute| *other == attribute;
    let error = match &symbols[definition] {
        declared if !declared.origin.is_imported() => forwarded_type_is_own,
        declared if declared.enclosing.is_some() => forwarded_type_is_nested,
        _ if all.filter(is_same).count() > 1 => forwarded_twice,
        _ => return None,
    };
    Some(error(span, symbols.display(ty)))
}
