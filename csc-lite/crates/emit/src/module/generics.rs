//! Type parameters and their constraints.

use clr_lite_metadata::{GenericParamConstraintRow, GenericParamFlags, GenericParamRow, Token};
use clr_lite_symbols::{ConstraintKinds, CustomModifier, TypeId, TypeParameterId, Variance, WellKnownType};

use super::Writer;
use super::annotations::Site;
use super::implied::Implied;
use super::signatures::Context;

impl Writer<'_> {
    pub(super) fn write_type_parameters(
        &mut self,
        owner: Token,
        parameters: &[TypeParameterId],
        context: Context,
        site: Site,
    ) {
        for (number, &id) in (0..).zip(parameters) {
            let (parameter, constraints) = (&self.symbols[id], self.symbols.constraints(id));
            let has = |kinds| constraints.kinds.intersects(kinds);
            // A made-up class repeats the type parameters of an interface around it, and only that can vary them.
            let variance = if context.compiled.is_none() { parameter.variance } else { Variance::Invariant };
            let mut flags = GenericParamFlags::empty();
            flags.set(GenericParamFlags::COVARIANT, variance == Variance::Covariant);
            flags.set(GenericParamFlags::CONTRAVARIANT, variance == Variance::Contravariant);
            flags.set(GenericParamFlags::REFERENCE_TYPE, has(ConstraintKinds::CLASS));
            flags.set(GenericParamFlags::NOT_NULLABLE_VALUE_TYPE, has(ConstraintKinds::STRUCT));
            flags.set(
                GenericParamFlags::DEFAULT_CONSTRUCTOR,
                has(ConstraintKinds::STRUCT | ConstraintKinds::CONSTRUCTOR),
            );
            flags.set(GenericParamFlags::ALLOW_BY_REF_LIKE, has(ConstraintKinds::ALLOWS_REF_STRUCT));
            let name = self.builder.string(self.symbols.text(parameter.name));
            let row = self.builder.add(GenericParamRow { number, flags, owner, name });

            // An override inherits its constraints by substitution, which can make some of them say nothing.
            let is_implied = |ty| ty == TypeId::OBJECT || ty == TypeId::VALUE_TYPE && has(ConstraintKinds::STRUCT);
            for &ty in constraints.types.iter().filter(|&&ty| !is_implied(ty)) {
                let constraint = self.type_token(ty, context);
                let constraint = self.builder.add(GenericParamConstraintRow { owner: row, constraint });
                self.imply_annotations(constraint, ty, site);
            }
            if has(ConstraintKinds::STRUCT) {
                let is_unmanaged = has(ConstraintKinds::UNMANAGED);
                let constraint = if is_unmanaged {
                    self.unmanaged_constraint()
                } else {
                    self.type_token(TypeId::VALUE_TYPE, context)
                };
                self.builder.add(GenericParamConstraintRow { owner: row, constraint });
                self.imply_each(row, [(Implied::IsUnmanaged, is_unmanaged)]);
            }
            self.imply_parameter_nullability(row, id, site);
            self.write_attributes(row, id);
        }
    }

    /// `ValueType`, with a modifier that makes a compiler that does not know `unmanaged` refuse the parameter.
    fn unmanaged_constraint(&mut self) -> Token {
        let value_type = self.type_signature(TypeId::VALUE_TYPE, Context::default());
        let marker =
            self.symbols.well_known(WellKnownType::UnmanagedType).map(|marker| self.symbols.instance_type(marker));
        let signature = self.modified(value_type, marker.map(|ty| CustomModifier { is_required: true, ty }).as_slice());
        self.specification(&signature)
    }
}
