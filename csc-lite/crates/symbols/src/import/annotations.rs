//! What attributes add to the types in a referenced signature: the names of tuple elements, and nullability.

use clr_lite_metadata::{AttributeValue as Encoded, Token};

use super::signatures::SignatureReader;
use crate::*;

/// The values of `NullableAttribute` and `NullableContextAttribute`.
const OBLIVIOUS: i128 = 0;
const ANNOTATED: i128 = 2;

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
        if !symbols.reads_nullability || ty.special().is_some() && symbols.is_value_type(ty) {
            return ty;
        }
        match self.first_argument(owner, WellKnownType::NullableAttribute) {
            Some(Encoded::Vector(Some(flags))) => {
                self.apply_nullability(ty, &mut flags.iter().filter_map(Encoded::as_integer))
            }
            uniform => {
                let flag = uniform
                    .and_then(|flag| flag.as_integer())
                    .unwrap_or_else(|| symbols.nullable_context(self.context));
                self.apply_nullability(ty, &mut std::iter::repeat(flag))
            }
        }
    }

    fn first_argument(&self, owner: Token, class: WellKnownType) -> Option<Encoded> {
        let (namespace, name, _) = class.path();
        let row = self.image.attributes_named(owner, namespace, name).next()?;
        self.symbols.attribute_arguments(self.module, &row)?.fixed.into_iter().next()
    }

    /// There is a flag for each type in preorder, apart from `Nullable<T>` and value types that are not generic.
    fn apply_nullability(&self, ty: TypeId, flags: &mut dyn Iterator<Item = i128>) -> TypeId {
        let symbols = self.symbols;
        let is_value_type = symbols.is_struct(ty) || symbols.is_enum(ty);
        let has_flag = !is_value_type || !symbols.type_arguments(ty).is_empty() && !symbols.is_nullable(ty);
        let is_nullable = has_flag && flags.next() == Some(ANNOTATED) && !is_value_type;
        let ty = symbols.map_components(ty, |component| self.apply_nullability(component, flags));
        if is_nullable {
            symbols.annotate(ty, Annotations { is_nullable, ..symbols.annotations(ty).clone() })
        } else {
            ty
        }
    }
}

impl Symbols {
    fn nullable_context(&self, member: Member) -> i128 {
        let mut contexts = std::iter::successors(Some(member), |&inner| self.header(inner).owner.map(Member::Type));
        let flag_of = |context| {
            self.find_attributes(context, WellKnownType::NullableContextAttribute).pop()?.argument(0)?.to_integer()
        };
        contexts.find_map(flag_of).unwrap_or(OBLIVIOUS)
    }

    /// Whether a referenced member was compiled without nullable annotations, so that a type without `?` in its
    /// signature promises nothing.
    pub fn is_imported_oblivious(&self, member: impl Into<Member>) -> bool {
        let member = member.into();
        let member = self.accessors_of(member).next().map_or(member, Member::Method);
        let is_marked = |symbol: Symbol| self.has_attribute(symbol, WellKnownType::NullableAttribute);
        let has_marked_signature = |method| {
            let signature = self.definition_signature(method);
            is_marked(signature.return_value.into())
                || signature.parameters.iter().any(|parameter| is_marked(parameter.id.into()))
        };
        self.header(member).origin.is_imported()
            && self.nullable_context(member) == OBLIVIOUS
            && !is_marked(member.into())
            && !member.as_method().is_some_and(has_marked_signature)
    }
}
