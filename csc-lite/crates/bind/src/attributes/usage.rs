//! `AttributeUsage`: where an attribute may stand, and how often.

use clr_lite_diagnostics::Diagnostic;
use clr_lite_symbols::*;

use super::errors;

/// `System.AttributeTargets`, in the order of its bits.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    Assembly,
    Module,
    Class,
    Struct,
    Enum,
    Constructor,
    Method,
    Property,
    Field,
    Event,
    Interface,
    Parameter,
    Delegate,
    ReturnValue,
    TypeParameter,
}

const TARGET_NAMES: &str = "assembly,module,class,struct,enum,constructor,method,property,field,event,interface,\
    parameter,delegate,return value,type parameter";

pub(super) fn check(symbols: &Symbols, site: &AttributeSite<'_>, class: TypeId, is_repeat: bool) -> Option<Diagnostic> {
    let usage = symbols.base_types(class).find_map(|ty| {
        symbols.find_attributes(symbols.definition(ty)?, WellKnownType::AttributeUsageAttribute).into_iter().next()
    });
    let valid_on = usage.as_ref().and_then(|usage| usage.argument(0)?.to_integer()).unwrap_or(-1);
    let may_repeat =
        usage.is_some_and(|usage| usage.named(symbols.name("AllowMultiple")) == Some(&Constant::Bool(true)));
    if valid_on >> target(symbols, site) as u8 & 1 == 0 {
        let allowed = TARGET_NAMES.split(',').enumerate().filter(|(bit, _)| valid_on >> bit & 1 != 0);
        let allowed: Vec<_> = allowed.map(|(_, name)| name).collect();
        return Some(errors::misplaced(site.syntax.span, symbols.display(class), allowed.join(", ")));
    }
    (is_repeat && !may_repeat).then(|| errors::repeated(site.syntax.span, symbols.display(class)))
}

fn target(symbols: &Symbols, site: &AttributeSite<'_>) -> Target {
    match site.symbol {
        Symbol::Assembly => Target::Assembly,
        Symbol::Module => Target::Module,
        Symbol::TypeParameter(_) => Target::TypeParameter,
        Symbol::Parameter(_) if site.syntax.target.is_some_and(|it| symbols.text(it.name) == "return") => {
            Target::ReturnValue
        }
        Symbol::Parameter(_) => Target::Parameter,
        Symbol::Member(Member::Field(_)) => Target::Field,
        Symbol::Member(Member::Property(_)) => Target::Property,
        Symbol::Member(Member::Event(_)) => Target::Event,
        Symbol::Member(Member::Method(method)) => match symbols[method].kind {
            MethodKind::Constructor | MethodKind::StaticConstructor => Target::Constructor,
            _ => Target::Method,
        },
        Symbol::Member(Member::Type(definition)) => match symbols[definition].kind {
            TypeDefKind::Class => Target::Class,
            TypeDefKind::Struct => Target::Struct,
            TypeDefKind::Interface => Target::Interface,
            TypeDefKind::Enum => Target::Enum,
            TypeDefKind::Delegate => Target::Delegate,
        },
    }
}
