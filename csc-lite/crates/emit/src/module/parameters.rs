//! The rows of parameters and return values.

use clr_lite_metadata::{ParamFlags, ParamId, ParamRow};
use clr_lite_symbols::{Constant, MethodId, Parameter, ParameterFlags, ParameterId, RefKind};

use super::Writer;
use super::annotations::Site;
use super::attributes::{AccessorPart, Pseudo};
use super::implied::Implied;

impl Writer<'_> {
    pub(super) fn add_parameter(&mut self, flags: ParamFlags, sequence: u16, name: &str) -> ParamId {
        let name = self.builder.string(name);
        self.builder.add(ParamRow { flags, sequence, name })
    }

    pub(super) fn write_parameters(&mut self, method: MethodId, site: Site) {
        let (symbols, signature) = (self.symbols, self.symbols.definition_signature(method));
        let of_property = AccessorPart::Result.attributes(symbols, method);
        let is_read_only = signature.return_ref_kind.is_readonly();
        let is_annotated = !self.annotations(signature.return_type, site).is_empty();
        if is_read_only
            || is_annotated
            || !of_property.is_empty()
            || !self.symbols.attributes(signature.return_value).is_empty()
        {
            let row = self.add_attributed(signature.return_value, ParamFlags::empty(), 0, "");
            self.imply_annotations(row, signature.return_type, site);
            of_property.into_iter().for_each(|attribute| self.write_attribute(row.token(), attribute));
            if is_read_only {
                self.imply(row, Implied::IsReadOnly);
            }
        }
        let rows = (1..).zip(&signature.parameters).map(|(sequence, it)| self.write_parameter(it, sequence, site));
        if let Some(&last) = rows.collect::<Vec<_>>().last() {
            let of_property = AccessorPart::Value.attributes(symbols, method);
            of_property.into_iter().for_each(|attribute| self.write_attribute(last.token(), attribute));
        }
    }

    fn add_attributed(&mut self, id: ParameterId, mut flags: ParamFlags, sequence: u16, name: &str) -> ParamId {
        flags.set(ParamFlags::HAS_FIELD_MARSHAL, self.pseudo(id, Pseudo::MarshalAs).is_some());
        let row = self.add_parameter(flags, sequence, name);
        self.write_marshalling(row.token(), id);
        self.write_attributes(row, id);
        row
    }

    fn write_parameter(&mut self, parameter: &Parameter, sequence: u16, site: Site) -> ParamId {
        let Parameter { id, ref_kind, .. } = *parameter;
        let default = match self.pseudo(id, Pseudo::DefaultParameterValue) {
            Some(attribute) => attribute.argument(0),
            None if self.pseudo(id, Pseudo::Optional).is_some() => None,
            None => self.symbols.default_value(id),
        };
        let mut flags = ParamFlags::empty();
        flags.set(ParamFlags::IN, ref_kind.is_readonly() || self.pseudo(id, Pseudo::In).is_some());
        flags.set(ParamFlags::OUT, ref_kind == RefKind::Out || self.pseudo(id, Pseudo::Out).is_some());
        flags.set(ParamFlags::OPTIONAL, parameter.is_optional() || self.pseudo(id, Pseudo::Optional).is_some());
        flags.set(ParamFlags::HAS_DEFAULT, default.is_some_and(|value| !matches!(value, Constant::Decimal(_))));
        let row = self.add_attributed(id, flags, sequence, self.symbols.text(parameter.name));
        if let Some(default) = default {
            self.write_constant(row.token(), default);
        }

        self.imply_annotations(row, parameter.ty, site);
        let is_scoped = parameter.flags.contains(ParameterFlags::SCOPED)
            || parameter.is_params() && self.symbols.is_ref_like(parameter.ty);
        let is_array = self.symbols.is_array(parameter.ty);
        self.imply_each(
            row,
            [
                (Implied::ParamArray, parameter.is_params() && is_array),
                (Implied::ParamCollection, parameter.is_params() && !is_array),
                (Implied::IsReadOnly, ref_kind == RefKind::In),
                (Implied::RequiresLocation, ref_kind == RefKind::RefReadonly),
                (Implied::ScopedRef, is_scoped && ref_kind != RefKind::Out),
            ],
        );
        row
    }
}
