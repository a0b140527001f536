//! What attributes add to the types in a referenced signature: the names of tuple elements, and nullability.

use clr_lite_metadata::{AttributeValue as Encoded, Token};

use super::signatures::SignatureReader;
use crate::*;

impl SignatureReader<'_> {
    /// Applies the attributes of `owner`, the row that has the type.
    pub fn annotated(&self, mut ty: TypeId, owner: Token) -> TypeId {
        let symbols = self.symbols;
        if symbols.any_component(ty, &mut |component| symbols.tuple_elements(component).is_some())
            && let Some(Encoded::Vector(Some(names))) =
                self.first_argument(owner, WellKnownType::TupleElementNamesAttribute)
        {
            ty = symbols.apply_tuple_names(ty, &mut names.iter().map(|name| Some(symbols.name(name.as_str()?))));
        }
        if !symbols.may_warn_of_null || ty.special().is_some() && symbols.is_value_type(ty) {
            return ty;
        }
        match self.first_argument(owner, WellKnownType::NullableAttribute) {
            Some(Encoded::Vector(Some(flags))) => self
                .apply_nullability(ty, &mut flags.iter().filter_map(Encoded::as_integer).map(Nullability::from_flag)),
            uniform => self.apply_nullability(ty, &mut std::iter::repeat(self.or_usual(uniform))),
        }
    }

    /// What the attribute on a type parameter adds to its other constraints.
    pub fn nullability_constraint(&self, parameter: Token, kinds: ConstraintKinds) -> ConstraintKinds {
        if !self.symbols.may_warn_of_null || kinds.contains(ConstraintKinds::STRUCT) {
            return ConstraintKinds::empty();
        }
        let nullability = self.or_usual(self.first_argument(parameter, WellKnownType::NullableAttribute));
        match (kinds.contains(ConstraintKinds::CLASS), nullability == Nullability::NotAnnotated) {
            (true, false) => ConstraintKinds::NULLABLE,
            (false, true) => ConstraintKinds::NOT_NULL,
            _ => ConstraintKinds::empty(),
        }
    }

    /// The nullability that an attribute gives, or else that of the method or the types around.
    fn or_usual(&self, stated: Option<Encoded>) -> Nullability {
        let symbols = self.symbols;
        let mut around = symbols.enclosing_members(self.context);
        let flag_of = |context| {
            symbols.find_attributes(context, WellKnownType::NullableContextAttribute).pop()?.argument(0)?.to_integer()
        };
        let flag = stated.and_then(|flag| flag.as_integer()).or_else(|| around.find_map(flag_of));
        flag.map_or(Nullability::Oblivious, Nullability::from_flag)
    }

    fn first_argument(&self, owner: Token, class: WellKnownType) -> Option<Encoded> {
        let (namespace, name, _) = class.path();
        let row = self.image.attributes_named(owner, namespace, name).next()?;
        self.symbols.attribute_arguments(self.module, &row)?.fixed.into_iter().next()
    }

    /// There is a flag for each type in preorder, apart from `Nullable<T>` and value types that are not generic.
    fn apply_nullability(&self, ty: TypeId, flags: &mut dyn Iterator<Item = Nullability>) -> TypeId {
        let symbols = self.symbols;
        let is_value_type = symbols.is_struct(ty) || symbols.is_enum(ty);
        let has_flag = !is_value_type || !symbols.type_arguments(ty).is_empty() && !symbols.is_nullable(ty);
        let nullability = has_flag.then(|| flags.next()).flatten().unwrap_or(Nullability::Oblivious);
        let ty = symbols.map_components(ty, |component| self.apply_nullability(component, flags));
        symbols.with_nullability(ty, nullability)
    }
}
