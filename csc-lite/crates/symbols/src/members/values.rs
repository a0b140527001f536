//! The values of constants and the defaults of parameters: stored by the binder for source, and read on demand for
//! references.

use crate::*;

impl Symbols {
    /// The number of elements of a fixed-size buffer. The binder stores that of one in source as the field's constant.
    pub fn fixed_buffer_length(&self, field: FieldId) -> Option<u32> {
        let length = self[field].modifiers.contains(Modifiers::FIXED).then(|| self.constant(field))??;
        length.to_integer()?.try_into().ok()
    }

    /// The value of a constant or an enum member. For one in source, `None` until the binder has stored it.
    pub fn constant(&self, field: FieldId) -> Option<&Constant> {
        let constant = &self[field].constant;
        match self[field].origin {
            Origin::Imported { module, row } => {
                constant.get_or_init(|| self.import_constant(field, module, row)).as_ref()
            }
            _ => constant.get()?.as_ref(),
        }
    }

    /// Stores a field's value, or `None` if it has an error. The first value stays.
    pub fn set_constant(&self, field: FieldId, value: Option<Constant>) {
        self[field].constant.get_or_init(|| value);
    }

    pub fn has_constant_been_set(&self, field: FieldId) -> bool {
        self[field].origin.is_imported() || self[field].constant.get().is_some()
    }

    /// What is passed for an omitted argument. `None` if the parameter is only marked `[Optional]`.
    pub fn default_value(&self, parameter: ParameterId) -> Option<&Constant> {
        let value = &self[parameter].default_value;
        match self[parameter].origin {
            Origin::Imported { module, row } => {
                value.get_or_init(|| self.import_value(parameter.into(), module, row)).as_ref()
            }
            _ => value.get()?.as_ref(),
        }
    }

    pub fn set_default_value(&self, parameter: ParameterId, value: Constant) {
        self[parameter].default_value.get_or_init(|| Some(value));
    }
}
