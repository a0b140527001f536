//! What many kinds of declaration can carry: attributes, generic parameters, constants and marshalling.

use clr_lite_metadata::*;

use crate::literals::{self, Bytes, Name};
use crate::references::separated;
use crate::{Error, Printer, keywords, marshal};

impl Printer<'_> {
    /// The `.custom` and `.permissionset` lines of a declaration.
    pub(crate) fn attributes(&mut self, owner: impl Into<Token>) -> Result<(), Error> {
        let (image, owner) = (self.image, owner.into());
        for (_, attribute) in image.owned::<CustomAttributeRow>(owner) {
            self.attribute("", &attribute)?;
        }
        image.owned::<DeclSecurityRow>(owner).try_for_each(|(_, row)| self.permission_set(&row))
    }

    /// `owner` is empty, or an explicit owner in brackets.
    pub(crate) fn attribute(&mut self, owner: &str, attribute: &CustomAttributeRow) -> Result<(), Error> {
        self.flush_if_large()?;
        let constructor = self.references.token(attribute.constructor)?;
        match &self.image[attribute.value] {
            [] => line!(self, ".custom {owner}{constructor}"),
            value => line!(self, ".custom {owner}{constructor} = {}", Bytes(value)),
        }
        Ok(())
    }

    pub(crate) fn has_attributes(&self, owner: impl Into<Token>) -> bool {
        self.image.owned::<CustomAttributeRow>(owner).len() != 0
    }

    /// `<class (IComparable) T, U>`, or nothing.
    pub(crate) fn generic_parameters(&self, owner: Token) -> Result<String, Error> {
        let parameters = self.image.owned::<GenericParamRow>(owner);
        let list = separated(parameters.map(|(id, row)| self.generic_parameter(id, &row)))?;
        Ok(if list.is_empty() { list } else { format!("<{list}>") })
    }

    fn generic_parameter(&self, id: GenericParamId, row: &GenericParamRow) -> Result<String, Error> {
        let mut text = keywords::generic_parameter(row.flags);
        let constraints = self.image.owned::<GenericParamConstraintRow>(id);
        if constraints.len() != 0 {
            put!(text, "({}) ", separated(constraints.map(|(_, row)| self.references.token(row.constraint)))?);
        }
        put!(text, "{}", Name(&self.image[row.name]));
        Ok(text)
    }

    pub(crate) fn generic_parameter_attributes(&mut self, owner: Token) -> Result<(), Error> {
        let image = self.image;
        for (id, row) in image.owned::<GenericParamRow>(owner) {
            if self.has_attributes(id) {
                line!(self, ".param type {}", Name(&image[row.name]));
                self.attributes(id)?;
            }
            for (constraint, constraint_row) in image.owned::<GenericParamConstraintRow>(id) {
                let bound = self.references.token(constraint_row.constraint)?;
                self.unassemblable_attributes(
                    &format!(".param constraint {}, {bound}", Name(&image[row.name])),
                    constraint,
                )?;
            }
        }
        Ok(())
    }

    /// Attributes on rows for which ECMA-335 has no syntax are shown as comments. Compilers use them for nullability.
    pub(crate) fn unassemblable_attributes(&mut self, directive: &str, owner: impl Into<Token>) -> Result<(), Error> {
        let image = self.image;
        for (_, attribute) in image.owned::<CustomAttributeRow>(owner) {
            self.flush_if_large()?;
            let (constructor, value) = (self.references.token(attribute.constructor)?, Bytes(&image[attribute.value]));
            self.comment(&format!("{directive} .custom {constructor} = {value}"));
        }
        Ok(())
    }

    pub(crate) fn comment(&mut self, text: &str) {
        text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']).for_each(|line| line!(self, "// {line}"));
    }

    /// ` = int32(4)`, or nothing.
    pub(crate) fn initial_value(&self, owner: impl Into<Token>) -> Result<String, Error> {
        Ok(self.image.constant_of(owner)?.map(|value| format!(" = {}", literals::constant(&value))).unwrap_or_default())
    }

    /// ` marshal(lpstr)`, or nothing.
    pub(crate) fn marshalling(&self, owner: impl Into<Token>) -> Result<String, Error> {
        Ok(match self.image.first_owned::<FieldMarshalRow>(owner) {
            Some(row) => format!(" {}", marshal::descriptor(&self.image[row.native_type])?),
            None => String::new(),
        })
    }
}
