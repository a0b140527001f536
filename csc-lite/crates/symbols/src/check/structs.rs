//! The rules of structs (ECMA-334 16).

use super::Checker;
use crate::*;

impl Checker<'_> {
    pub(super) fn check_struct(&mut self) {
        let (symbols, owner) = (self.symbols, self.owner);
        let has_initializer = |field| symbols.field_source(field).is_some_and(|source| source.initializer.is_some());
        if symbols.instance_fields(owner).any(has_initializer) && symbols.constructors(self.this).is_empty() {
            self.complain(owner, errors::struct_initializers_without_constructor);
        }
        let mut fields =
            symbols.members_of(self.this, |members| &members.all).filter_map(MemberRef::field).map(|it| it.definition);
        // A primitive is the one kind of struct that contains itself.
        if symbols[owner].special.is_none()
            && let Some(field) = fields.find(|&field| {
                if symbols[field].modifiers.is_static() { self.expands(field) } else { self.leads_back(field) }
            })
        {
            self.complain(field, errors::struct_layout_cycle);
        }
    }

    /// Whether a static field is of the struct itself over larger type arguments, which would have such a field in turn.
    fn expands(&self, field: FieldId) -> bool {
        let (symbols, ty) = (self.symbols, self.symbols.field_signature(field).ty);
        let grows =
            |&argument: &TypeId| symbols.contains_type_parameters(argument) && !symbols.is_type_parameter(argument);
        symbols.type_arguments(ty).iter().any(grows) && symbols.definition(ty) == Some(self.owner)
    }

    /// Whether the storage of a field includes a value of the struct that declares it.
    fn leads_back(&self, field: FieldId) -> bool {
        let (symbols, FieldSignature { ty, ref_kind, .. }) = (self.symbols, self.symbols.field_signature(field));
        !ref_kind.is_by_ref()
            && symbols
                .inline_types(*ty)
                .any(|part| part.special().is_none() && symbols.definition(part) == Some(self.owner))
    }
}
