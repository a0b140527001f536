//! The rules of structs (ECMA-334 16).

use clr_lite_diagnostics::Diagnostic;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Checker;
use crate::cycles::Components;
use crate::*;

impl Checker<'_> {
    pub(super) fn check_struct(&mut self) {
        let (symbols, owner) = (self.symbols, self.owner);
        let has_initializer = |field| symbols.field_source(field).is_some_and(|source| source.initializer.is_some());
        if symbols.instance_fields(owner).any(has_initializer) && symbols.constructors(self.this).is_empty() {
            self.complain(owner, errors::struct_initializers_without_constructor);
        }
        if self.has_fields_in_several_parts() && !symbols.has_attribute(owner, WellKnownType::StructLayoutAttribute) {
            self.complain(owner, errors::fields_in_several_parts);
        }
    }

    fn has_fields_in_several_parts(&self) -> bool {
        let mut fields = self.symbols.instance_fields(self.owner).filter_map(|field| self.span(field));
        let Some(first) = fields.next() else { return false };
        let mut parts = self.symbols.declarations_of(self.owner.into()).into_iter().map(|(_, part)| part.span);
        parts.find(|part| part.contains(first)).is_some_and(|part| fields.any(|field| !part.contains(field)))
    }
}

impl Symbols {
    /// Reports the first field by which each struct contains itself.
    pub(super) fn check_struct_layouts(&self, diagnostics: &mut Vec<Diagnostic>) {
        // A primitive is the one kind of struct that contains itself.
        let is_checked = |&ty: &TypeDefId| self[ty].kind == TypeDefKind::Struct && self[ty].special.is_none();
        let structs: Vec<_> = self.source_types.iter().copied().filter(is_checked).collect();
        let circular = self.circular_fields(&structs);
        for &definition in &structs {
            let mut fields = self.members(definition).iter().filter_map(|member| member.as_field());
            let field = fields.find(|&field| circular.contains(&field) || self.expands(field));
            diagnostics.extend(field.map(|it| errors::struct_layout_cycle(self[it].origin.span(), self.display(it))));
        }
    }

    /// The fields whose storage includes a value of the struct that declares them.
    fn circular_fields(&self, structs: &[TypeDefId]) -> FxHashSet<FieldId> {
        let mut held = FxHashMap::<TypeDefId, Vec<(FieldId, TypeDefId)>>::default();
        for part in self.inline_parts(structs.iter().map(|&definition| self.instance_type(definition))) {
            if let (Some(field), Some(inner)) = (part.field, self.ordinary_definition(part.ty))
                && !self.is_behind_reference(part)
            {
                held.entry(self[field].owner).or_default().push((field, inner));
            }
        }
        let held_by = |outer| held.get(&outer).into_iter().flatten().map(|&(_, inner)| inner);
        let components = Components::find(structs.iter().copied(), held_by);
        let is_circular =
            |&&(field, inner): &&(FieldId, TypeDefId)| components.number(self[field].owner) == components.number(inner);
        held.values().flatten().filter(is_circular).map(|&(field, _)| field).collect()
    }

    /// Whether a static field is of its own struct over larger type arguments, which would have such a field in turn.
    fn expands(&self, field: FieldId) -> bool {
        let ty = self.field_signature(field).ty;
        let grows = |&argument: &TypeId| self.contains_type_parameters(argument) && !self.is_type_parameter(argument);
        self[field].modifiers.is_static()
            && self.type_arguments(ty).iter().any(grows)
            && self.definition(ty) == Some(self[field].owner)
    }
}
