//! Attributes as they are applied: arrays among their arguments, and `CLSCompliant` where it means nothing.

use clr_lite_symbols::{Attribute, AttributeSite, AttributeValue, Member, Symbol, WellKnownType};

use crate::{Checker, compliance, errors};

impl<'a> Checker<'a> {
    pub(crate) fn global_attributes(&mut self) {
        let module = compliance::mark(self.symbols, Symbol::Module);
        if self.assembly == Some(false) || (module.is_none() && self.assembly.is_none()) {
            return;
        }
        for (site, attribute) in self.bound(self.symbols.global_attribute_sites()) {
            if site.symbol == Symbol::Module && self.is_mark(attribute) && module != self.assembly {
                let span = site.syntax.span;
                self.diagnostics.push(if self.assembly.is_none() {
                    errors::only_module_is_marked(span)
                } else {
                    errors::module_disagrees(span)
                });
            } else if self.assembly.is_some() && has_array(attribute) {
                self.diagnostics.push(errors::array_argument(site.syntax.span));
            }
        }
    }

    pub(crate) fn applied_attributes(&mut self, sites: Vec<AttributeSite<'a>>) {
        let symbols = self.symbols;
        for (site, attribute) in self.bound(sites) {
            let span = site.syntax.span;
            let owner = match site.symbol {
                Symbol::Member(member) => Some(member),
                _ => symbols.scope_type(site.scope).map(Member::Type),
            };
            if !owner.is_some_and(|owner| self.is_checked(owner)) {
                continue;
            }
            if matches!(site.symbol, Symbol::Parameter(_)) && self.is_mark(attribute) {
                let is_return = site.syntax.target.is_some_and(|target| target.name == clr_lite_syntax::Name::RETURN);
                self.diagnostics.push(if is_return {
                    errors::marked_return_value(span)
                } else {
                    errors::marked_parameter(span)
                });
            } else if has_array(attribute) {
                self.diagnostics.push(errors::array_argument(span));
            }
        }
    }

    /// Pairs each site with its attribute. A symbol that lost one to an error is left out.
    fn bound(&self, sites: Vec<AttributeSite<'a>>) -> Vec<(AttributeSite<'a>, &'a Attribute)> {
        let groups = sites.chunk_by(|first, second| first.symbol == second.symbol);
        let groups = groups.map(|group| (group, self.symbols.attributes(group[0].symbol)));
        groups
            .filter(|(group, bound)| group.len() == bound.len())
            .flat_map(|(group, bound)| group.iter().copied().zip(bound))
            .collect()
    }

    fn is_mark(&self, attribute: &Attribute) -> bool {
        self.symbols.is_well_known(attribute.constructor.owner, WellKnownType::CLSCompliantAttribute)
    }
}

fn has_array(attribute: &Attribute) -> bool {
    let named = attribute.named_arguments.iter().map(|argument| &argument.value);
    attribute.arguments.iter().chain(named).any(|value| matches!(value, AttributeValue::Array { .. }))
}
