//! Structs that `[InlineArray]` makes of their one field, repeated.

use crate::definitions::Category;
use crate::{Result, TypeId, TypeSystem};

impl TypeSystem {
    /// The element type and the length of an inline array.
    pub fn inline_array(&self, ty: TypeId) -> Result<Option<(TypeId, u32)>> {
        let fields = self.instance_fields(ty)?;
        let Some(length) = self.inline_array_length(ty, fields.len())? else { return Ok(None) };
        Ok(Some((self.field_type(fields[0])?, length)))
    }

    pub(crate) fn inline_array_length(&self, ty: TypeId, field_count: usize) -> Result<Option<u32>> {
        let Some(definition) = self.definition_facts(ty).filter(|facts| facts.category == Category::Struct) else {
            return Ok(None);
        };
        let image = self.image(definition.module);
        let mut attributes =
            image.attributes_named(definition.row, "System.Runtime.CompilerServices", "InlineArrayAttribute");
        let Some(attribute) = attributes.next() else { return Ok(None) };
        // The one argument follows the prolog (ECMA-335 II.23.3).
        let argument = image[attribute.value].strip_prefix(&[1, 0]).and_then(<[u8]>::first_chunk);
        match argument.copied().map(i32::from_le_bytes) {
            Some(length @ 1..) if field_count == 1 => Ok(Some(length.cast_unsigned())),
            _ => Err(self.invalid_type(ty, "an inline array needs exactly one field and a positive length")),
        }
    }
}
