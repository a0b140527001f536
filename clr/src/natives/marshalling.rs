//! The sizes and offsets that `Marshal` reports.

use clr_lite_types::MarshalledLayout;

use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    Native::managed("System.Runtime.InteropServices.Marshal::NativeSize", |thread: &Thread, ty| {
        Ok(layout(thread, ty)?.size)
    }),
    Native::managed("System.Runtime.InteropServices.Marshal::NativeOffset", offset),
];

fn layout(thread: &Thread, type_object: Object) -> Result<MarshalledLayout> {
    let (types, ty) = (thread.types(), thread.type_named_by(type_object)?);
    let layout = types.marshalled_layout(ty)?.filter(|_| types.type_arguments(ty).is_empty());
    layout.ok_or_else(|| {
        Failure::Argument.with(format!("'{}' cannot be marshalled as a structure.", types.display_type(ty)))
    })
}

fn offset(thread: &Thread, type_object: Object, name: ManagedString) -> Result<u32> {
    let name = name.to_string();
    let found =
        layout(thread, type_object)?.offsets.into_iter().rfind(|&(field, _)| thread.types().field_name(field) == name);
    found
        .map(|(_, offset)| offset)
        .ok_or_else(|| Failure::Argument.with(format!("The type has no instance field '{name}'.")))
}
