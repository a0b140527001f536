//! Tuple types: constructions of `System.ValueTuple`, whose elements' names are annotations (ECMA-334 8.3.11).

use clr_lite_diagnostics::Diagnostic;
use clr_lite_syntax::{Identifier, Name};

use crate::*;

/// A longer tuple keeps its other elements in an eighth field, `Rest`, which is a tuple too.
const MOST_DIRECT_ELEMENTS: usize = 7;

/// The members of every tuple, which no element may be named after.
const RESERVED_NAMES: [&str; 6] = ["CompareTo", "Deconstruct", "Equals", "GetHashCode", "Rest", "ToString"];

/// The position, counted from 0, that a name such as `Item3` stands for.
fn item_position(name: &str) -> Option<usize> {
    let digits = name.strip_prefix("Item").filter(|digits| !digits.starts_with('0'))?;
    digits.parse::<usize>().ok()?.checked_sub(1)
}

impl Symbols {
    /// `names` is empty, or has one entry for each element. The error type if the library lacks `ValueTuple`.
    pub fn tuple(&self, elements: &[TypeId], names: &[Option<Name>]) -> TypeId {
        let (direct, rest) = elements.split_at(elements.len().min(MOST_DIRECT_ELEMENTS));
        let arguments: Types =
            direct.iter().copied().chain((!rest.is_empty()).then(|| self.tuple(rest, &[]))).collect();
        let Some(definition) = self.find_type("System", "ValueTuple", arguments.len()) else {
            self.report_late(errors::value_tuple_missing(None, arguments.len()));
            return TypeId::ERROR;
        };
        self.with_tuple_names(self.construct(definition, &arguments), names)
    }

    /// The same tuple type with other names, or with none.
    pub fn with_tuple_names(&self, tuple: TypeId, names: &[Option<Name>]) -> TypeId {
        let tuple_names = if names.iter().any(Option::is_some) { names.to_vec() } else { Vec::new() };
        self.annotate(tuple, Annotations { tuple_names, ..self.annotations(tuple).clone() })
    }

    /// The types of all of a tuple's elements, those in `Rest` included.
    pub fn tuple_elements(&self, ty: TypeId) -> Option<Types> {
        let arguments = self.type_arguments(ty);
        let definition = &self[self.definition(ty).filter(|_| !arguments.is_empty())?];
        if self.text(definition.name) != "ValueTuple" || self.namespace_name(definition.namespace) != "System" {
            return None;
        }
        match arguments.split_at(arguments.len().min(MOST_DIRECT_ELEMENTS)) {
            (direct, []) => Some(direct.into()),
            (direct, &[rest]) => Some(direct.iter().copied().chain(self.tuple_elements(rest)?).collect()),
            _ => None,
        }
    }

    /// Empty if no element has a name.
    pub fn tuple_names(&self, tuple: TypeId) -> &[Option<Name>] {
        &self.annotations(tuple).tuple_names
    }

    /// The position of the element that a name means: its own name, or one such as `Item9`.
    pub fn tuple_element_position(&self, tuple: TypeId, name: Name) -> Option<usize> {
        let count = self.tuple_elements(tuple)?.len();
        let named = self.tuple_names(tuple).iter().position(|&candidate| candidate == Some(name));
        named.or_else(|| item_position(self.text(name)).filter(|&position| position < count))
    }

    /// The fields that lead to an element: any number of `Rest`, and then an `Item`. `None` if the library lacks one.
    pub fn tuple_element_path(&self, mut tuple: TypeId, position: usize) -> Option<Vec<FieldRef>> {
        let item = format!("Item{}", position % MOST_DIRECT_ELEMENTS + 1);
        let names = std::iter::repeat_n("Rest", position / MOST_DIRECT_ELEMENTS).chain([item.as_str()]);
        let step = |name| {
            let field = self.declared_members(tuple, self.name(name)).find_map(MemberRef::field)?;
            tuple = self.field_type(field);
            Some(field)
        };
        names.map(step).collect()
    }

    /// Whether the element at a position may have a name, written or inferred.
    pub fn is_allowed_tuple_name(&self, name: Name, position: usize) -> bool {
        let text = self.text(name);
        !RESERVED_NAMES.contains(&text) && item_position(text).is_none_or(|item| item == position)
    }

    /// Checks the names written in a tuple type or literal, and returns those that can be used.
    pub fn check_tuple_names(
        &self,
        written: &[Option<Identifier>],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Vec<Option<Name>> {
        let mut names = Vec::with_capacity(written.len());
        for (position, identifier) in written.iter().enumerate() {
            let mistake = identifier.and_then(|Identifier { name, span }| match item_position(self.text(name)) {
                Some(item) if item != position => {
                    Some(errors::tuple_name_out_of_place(span, self.text(name), item + 1))
                }
                _ if !self.is_allowed_tuple_name(name, position) => {
                    Some(errors::reserved_tuple_name(span, self.text(name)))
                }
                _ => names.contains(&Some(name)).then(|| errors::duplicate_tuple_name(span, self.text(name))),
            });
            names.push(identifier.filter(|_| mistake.is_none()).map(|identifier| identifier.name));
            diagnostics.extend(mistake);
        }
        names
    }

    /// The argument of `TupleElementNamesAttribute`: the names of every tuple in a type, outer ones first. `None` if
    /// no element has a name.
    pub fn flattened_tuple_names(&self, ty: TypeId) -> Option<Vec<Option<Name>>> {
        if ty.is_exactly(ty.erased()) {
            return None;
        }
        let mut flattened = Vec::new();
        self.any_component(ty, &mut |component| {
            let count = self.tuple_elements(component).map_or(0, |elements| elements.len());
            flattened.extend((0..count).map(|position| self.tuple_names(component).get(position).copied().flatten()));
            false
        });
        flattened.iter().any(Option::is_some).then_some(flattened)
    }

    /// The reverse of `flattened_tuple_names`.
    pub(crate) fn apply_tuple_names(&self, ty: TypeId, flattened: &mut impl Iterator<Item = Option<Name>>) -> TypeId {
        let count = self.tuple_elements(ty).map_or(0, |elements| elements.len());
        let names: Vec<_> = (0..count).map(|_| flattened.next().flatten()).collect();
        let ty = self.map_components(ty, |component| self.apply_tuple_names(component, flattened));
        if count == 0 { ty } else { self.with_tuple_names(ty, &names) }
    }

    /// Of two uses of one type, the one that keeps only the tuple names that they agree on, at every depth.
    pub fn merge_tuple_names(&self, first: TypeId, second: TypeId) -> TypeId {
        let Some(ours) = self.flattened_tuple_names(first) else { return first };
        let theirs = self.flattened_tuple_names(second).unwrap_or_default();
        let mut common = ours.into_iter().zip(theirs).map(|(ours, theirs)| ours.filter(|_| ours == theirs));
        self.apply_tuple_names(first, &mut common)
    }
}
