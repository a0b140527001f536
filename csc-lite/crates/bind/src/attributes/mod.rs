//! Attributes (ECMA-334 §22): binding each, storing it with its symbol, and checking it by the rules of its class.

mod arguments;
mod assembly;
mod errors;
mod features;
mod interop;
mod parameters;
mod security;
mod usage;
mod well_known;

use clr_lite_diagnostics::Diagnostic;
use clr_lite_symbols::*;
use rustc_hash::FxHashSet;

pub(crate) use interop::calling_conventions;

use crate::BindOptions;
use crate::expressions::is_switched_off;

type Rules = fn(&Symbols, &AttributeSite<'_>, &Attribute) -> Option<Diagnostic>;

const RULES: [Rules; 5] = [well_known::check, parameters::check, features::check, assembly::check, security::check];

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
        let bind = |site| Some((site, arguments::bind_attribute(symbols, options, site, diagnostics)?));
        let group: Vec<_> = sites.iter().filter_map(bind).collect();
        let kept = group.iter().filter(|(site, attribute)| {
            !is_switched_off(
                symbols,
                symbols[attribute.constructor.definition].owner.into(),
                symbols.scope_tree(site.scope),
            )
        });
        symbols.set_attributes(sites[0].symbol, kept.map(|(_, attribute)| attribute.clone()).collect());
        groups.push(group);
    }
    for group in &groups {
        let mut classes = FxHashSet::default();
        for (site, attribute) in group {
            let class = attribute.constructor.owner;
            let misuse = usage::check(symbols, site, class, !classes.insert(symbols.definition(class)));
            match misuse.or_else(|| RULES.iter().find_map(|check| check(symbols, site, attribute))) {
                Some(diagnostic) => diagnostics.push(diagnostic),
                None => diagnostics.extend(interop::check(symbols, site, attribute)),
            }
            parameters::store_default(symbols, site, attribute);
        }
    }
}
