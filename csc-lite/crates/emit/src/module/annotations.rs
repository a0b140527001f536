//! What a type says beyond its identity, which metadata keeps in attributes on whatever has that type: the names of
//! tuple elements, and where null is allowed.
//!
//! A type or a method states the nullability that is usual inside it, so that only the exceptions need an attribute.

use clr_lite_metadata::{AttributeValue, ConstantValue, Token};
use clr_lite_symbols::{ConstraintKinds, Member, Nullability, Origin, TypeId, TypeParameterId};

use super::Writer;
use super::implied::Implied;

fn encoded(nullability: Nullability) -> AttributeValue {
    AttributeValue::Constant(ConstantValue::Byte(nullability.flag()))
}

/// Where a type is written.
#[derive(Clone, Copy)]
pub(super) struct Site {
    /// What a type without `?` means there.
    plain: Nullability,
    /// What a reader of the metadata assumes there, given no attribute.
    assumed: Nullability,
}

impl Default for Site {
    fn default() -> Self {
        Site { plain: Nullability::Oblivious, assumed: Nullability::Oblivious }
    }
}

impl Writer<'_> {
    fn plain_nullability(&self, member: Member) -> Nullability {
        let Origin::Source(span) = self.symbols.header(member).origin else { return Nullability::Oblivious };
        let context = self.symbols.tree(span.file).directives.nullable_context(span.start, self.options.nullable);
        if context.annotations { Nullability::NotAnnotated } else { Nullability::Oblivious }
    }

    fn nullability_around(&self, member: Member) -> Nullability {
        self.symbols.header(member).owner.map_or(Nullability::Oblivious, |owner| self.plain_nullability(owner.into()))
    }

    /// The site of the types in a member's declaration.
    pub(super) fn site(&self, member: impl Into<Member>) -> Site {
        let member = member.into();
        let plain = self.plain_nullability(member);
        let states_its_own = matches!(member, Member::Type(_) | Member::Method(_));
        Site { plain, assumed: if states_its_own { plain } else { self.nullability_around(member) } }
    }

    /// States the usual nullability of a type or a method, if it is not that of the type around it.
    pub(super) fn imply_nullable_context(&mut self, row: impl Into<Token>, member: impl Into<Member>) {
        let member = member.into();
        let plain = self.plain_nullability(member);
        if plain != self.nullability_around(member) {
            self.imply_with(row, Implied::NullableContext, vec![encoded(plain)]);
        }
    }

    /// The attributes that a type needs at a site, with their arguments.
    pub(super) fn annotations(&self, ty: TypeId, site: Site) -> Vec<(Implied, AttributeValue)> {
        let symbols = self.symbols;
        let mut attributes = Vec::new();
        if let Some(names) = symbols.flattened_tuple_names(ty) {
            let names =
                names.into_iter().map(|name| AttributeValue::String(name.map(|name| symbols.text(name).to_owned())));
            attributes.push((Implied::TupleElementNames, AttributeValue::Vector(Some(names.collect()))));
        }
        let flags = self.nullability_flags(ty, site.plain);
        if flags.iter().any(|&flag| flag != site.assumed) {
            attributes.push(match flags.iter().all(|&flag| flag == flags[0]) {
                true => (Implied::Nullable, encoded(flags[0])),
                false => {
                    (Implied::NullableParts, AttributeValue::Vector(Some(flags.into_iter().map(encoded).collect())))
                }
            });
        }
        attributes
    }

    /// A flag for each type within a type, in preorder, apart from `Nullable<T>` and value types that are not generic.
    fn nullability_flags(&self, ty: TypeId, plain: Nullability) -> Vec<Nullability> {
        let (symbols, mut flags) = (self.symbols, Vec::new());
        if plain == Nullability::Oblivious && ty.is_exactly(ty.erased()) {
            return if symbols.is_value_type(ty) { flags } else { vec![plain] };
        }
        symbols.any_component(ty, &mut |part| {
            if !symbols.is_value_type(part) && !symbols.is_pointer(part) {
                flags.push(symbols.nullability(part).max(plain));
            } else if !symbols.is_nullable(part)
                && (symbols.definition(part).is_none() || !symbols.type_arguments(part).is_empty())
            {
                flags.push(Nullability::Oblivious);
            }
            false
        });
        flags
    }

    pub(super) fn imply_annotations(&mut self, row: impl Into<Token>, ty: TypeId, site: Site) {
        let row = row.into();
        self.annotations(ty, site)
            .into_iter()
            .for_each(|(attribute, argument)| self.imply_with(row, attribute, vec![argument]));
    }

    /// On a type parameter, the attribute says whether its own constraints forbid a nullable argument.
    pub(super) fn imply_parameter_nullability(
        &mut self,
        row: impl Into<Token>,
        parameter: TypeParameterId,
        site: Site,
    ) {
        let constraints = self.symbols.constraints(parameter);
        let flag = if constraints.kinds.contains(ConstraintKinds::NULLABLE) {
            Nullability::Annotated
        } else if constraints.kinds.intersects(ConstraintKinds::CLASS | ConstraintKinds::NOT_NULL) {
            site.plain
        } else if site.plain == Nullability::Oblivious
            || constraints.kinds.contains(ConstraintKinds::STRUCT)
            || !constraints.types.is_empty()
        {
            Nullability::Oblivious
        } else {
            Nullability::Annotated
        };
        if flag != site.assumed {
            self.imply_with(row, Implied::Nullable, vec![encoded(flag)]);
        }
    }
}
