//! Names and overloads must be distinct in languages that ignore case, `ref` and the shapes of arrays.

use clr_lite_diagnostics::Diagnostic;
use clr_lite_symbols::{Member, MemberHeader, Parameter, TypeDefId, TypeId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Checker, errors};

impl Checker<'_> {
    pub(crate) fn name(&mut self, member: Member) {
        let header = self.symbols.header(member);
        let name = self.symbols.text(header.name);
        if name.starts_with('_') && !header.modifiers.is_override() {
            self.diagnostics.push(errors::leading_underscore(header.origin.span(), name));
        }
    }

    pub(crate) fn top_level_names(&mut self) {
        let symbols = self.symbols;
        let mut seen = FxHashMap::default();
        let mut namespaces = FxHashSet::default();
        for &id in symbols.source_types() {
            let ty = &symbols[id];
            if ty.enclosing.is_some() || !self.is_checked(id.into()) {
                continue;
            }
            if *seen.entry((ty.namespace, symbols.text(ty.name).to_lowercase())).or_insert(ty.name) != ty.name {
                self.diagnostics.push(errors::differs_in_case(ty.origin.span(), symbols.display(id)));
            }
            let namespace = symbols.namespace_name(ty.namespace);
            if namespaces.insert(ty.namespace) && namespace.split('.').any(|part| part.starts_with('_')) {
                self.diagnostics.push(errors::leading_underscore(ty.origin.span(), namespace));
            }
        }
    }

    /// Compares each member with those that the type inherits and those declared before it.
    pub(crate) fn member_names(&mut self, ty: TypeDefId) {
        let symbols = self.symbols;
        if !self.is_checked(ty.into()) {
            return;
        }
        let owners: Vec<_> =
            symbols.base_types(symbols.instance_type(ty)).filter_map(|it| symbols.definition(it)).collect();
        let (mut spellings, mut overloads) = (FxHashMap::default(), FxHashMap::<_, Vec<Member>>::default());
        for owner in owners.into_iter().rev() {
            for member in self.members(owner).chain(symbols.nested_types(owner).map(Member::Type)) {
                let MemberHeader { name, modifiers, origin, .. } = symbols.header(member);
                let is_inherited_constructor = owner != ty && symbols.text(name).starts_with('.');
                if !self.is_checked(member) || modifiers.is_override() || is_inherited_constructor {
                    continue;
                }
                let spelling = *spellings.entry(symbols.text(name).to_lowercase()).or_insert(name);
                let earlier = overloads.entry((name, self.outline(member))).or_default();
                if owner == ty && spelling != name {
                    self.diagnostics.push(errors::differs_in_case(origin.span(), symbols.display(member)));
                } else if owner == ty {
                    self.diagnostics.extend(earlier.iter().find_map(|&earlier| self.clash(member, earlier)));
                }
                earlier.push(member);
            }
        }
    }

    /// What two overloads that clash must share: the types of their parameters, apart from arrays.
    fn outline(&self, member: Member) -> Vec<Option<TypeId>> {
        let parameters = self.parameters_of(member).unwrap_or_default();
        parameters.iter().map(|parameter| Some(parameter.ty).filter(|&ty| !self.symbols.is_array(ty))).collect()
    }

    fn clash(&self, member: Member, earlier: Member) -> Option<Diagnostic> {
        let symbols = self.symbols;

        let (these, those) = (self.parameters_of(member)?, self.parameters_of(earlier)?);

        let (mut in_ref_or_rank, mut in_elements) = (false, false);
        for (this, that) in these.iter().zip(those) {
            in_ref_or_rank |= this.ref_kind.is_by_ref() != that.ref_kind.is_by_ref();
            if this.ty != that.ty {
                let elements: [TypeId; 2] = [symbols.array_element(this.ty)?, symbols.array_element(that.ty)?];
                match elements.iter().any(|&element| symbols.is_array(element)) {
                    true => in_elements = true,
                    false if elements[0] == elements[1] => in_ref_or_rank = true,
                    false => return None,
                }
            }
        }
        let warning = match (in_elements, in_ref_or_rank) {
            (true, _) => errors::differs_in_array_element,
            (_, true) => errors::differs_in_ref_or_rank,
            _ => return None,
        };
        Some(warning(symbols.header(member).origin.span(), symbols.display(member)))
    }

    fn parameters_of(&self, member: Member) -> Option<&[Parameter]> {
        match member {
            Member::Method(method) => Some(&self.symbols.definition_signature(method).parameters),
            Member::Property(property) => Some(&self.symbols.property_definition_signature(property).parameters),
            _ => None,
        }
    }
}
