//! What a value holds in place, through any depth of structs.
//!
//! The fields of each definition are read once, as they are written, and a type argument is followed if its parameter
//! turns out to be held in place. Substituting instead would never end for `struct S<T> { S<S<T>> next; }`.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::*;

/// A type that is held in place, in terms of the type parameters of the struct that declares `field`.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    pub ty: TypeId,
    /// The field in whose type it is written. None for what is written in a type that was asked about.
    pub field: Option<FieldId>,
}

#[derive(Default)]
struct Search {
    parts: Vec<Part>,
    opened: FxHashSet<TypeDefId>,
    held: FxHashSet<(TypeDefId, TypeParameterId)>,
    /// The arguments of each parameter that is not known to be held.
    waiting: FxHashMap<(TypeDefId, TypeParameterId), Vec<Part>>,
}

impl Symbols {
    /// Whether a value of the type holds no references (ECMA-334 8.8).
    pub fn is_unmanaged(&self, ty: TypeId) -> bool {
        self.inline_parts([ty]).into_iter().all(|part| match (part.ty.special(), self.as_type_parameter(part.ty)) {
            _ if self.is_behind_reference(part) => false,
            (Some(special), _) => special.is_simple() || special == SpecialType::Void,
            // The arguments for a struct's own parameter are parts too.
            (_, Some(_)) if part.field.is_some() => true,
            (_, Some(parameter)) => self.constraints(parameter).kinds.contains(ConstraintKinds::UNMANAGED),
            _ => self.is_value_type(part.ty) || self.is_pointer(part.ty) || part.ty.is_error(),
        })
    }

    pub(crate) fn is_behind_reference(&self, part: Part) -> bool {
        part.field.is_some_and(|field| self.field_signature(field).ref_kind.is_by_ref())
    }

    /// Some types, and all that their values hold. The type of a `ref` field is listed, but not followed.
    pub(crate) fn inline_parts(&self, types: impl IntoIterator<Item = TypeId>) -> Vec<Part> {
        let parts = types.into_iter().map(|ty| Part { ty, field: None }).collect();
        let (mut search, mut next) = (Search { parts, ..Search::default() }, 0);
        while let Some(&part) = search.parts.get(next) {
            if !self.is_behind_reference(part) {
                search.follow(self, part);
            }
            next += 1;
        }
        search.parts
    }
}

impl Search {
    fn follow(&mut self, symbols: &Symbols, Part { ty, field }: Part) {
        if let (Some(parameter), Some(field)) = (symbols.as_type_parameter(ty), field) {
            let key = (symbols[field].owner, parameter);
            self.held.insert(key);
            self.parts.extend(self.waiting.remove(&key).unwrap_or_default());
        }
        let Some(definition) = symbols.ordinary_definition(ty).filter(|_| symbols.is_struct(ty)) else { return };
        if self.opened.insert(definition) {
            let part_of = |field| Part { ty: symbols.field_signature(field).ty, field: Some(field) };
            self.parts.extend(symbols.instance_fields(definition).map(part_of));
        }
        for (&parameter, &ty) in symbols[definition].type_parameters.iter().zip(symbols.type_arguments(ty)) {
            match self.held.contains(&(definition, parameter)) {
                true => self.parts.push(Part { ty, field }),
                false => self.waiting.entry((definition, parameter)).or_default().push(Part { ty, field }),
            }
        }
    }
}
