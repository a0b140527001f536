//! Copies types and the rows that they own by position: fields, methods, parameters, properties and events.

use clr_lite_metadata::*;

use super::{Placement, bodies, overrides};
use crate::LinkError;
use crate::entry_point::add_caller;
use crate::import::Importer;
use crate::inputs::InputId;

pub(crate) fn add_module_type(builder: &mut ModuleBuilder) {
    let name = builder.string("<Module>");
    builder.add(TypeDefRow { name, field_list: FieldId(1), method_list: MethodDefId(1), ..Default::default() });
}

pub(super) fn copy(importer: &mut Importer<'_>, placement: &Placement) -> Result<(), LinkError> {
    add_module_type(&mut importer.builder);
    add_module_initializer(importer, placement);
    let narrowed = overrides::narrowed(importer.inputs);
    for &(from, id) in &placement.types {
        if id.0 != 1 {
            copy_type(importer, from, id)?;
        }
        let image = &importer.inputs[from].image;
        for field in image.fields_of(id) {
            let row = image.row(field);
            let name = importer.builder.string(&image[row.name]);
            let signature = importer.signature_blob::<FieldSig>(from, row.signature)?;
            importer.builder.add(FieldRow { name, signature, ..row });
        }
        for method in image.methods_of(id) {
            let copy = copy_method(importer, from, method)?;
            if narrowed.contains(&(from, method)) {
                importer.builder.update(copy, overrides::widen);
            }
            if placement.module_initializers.contains(&(from, method)) {
                let name = importer.builder.string(&format!("<Initialize>{}", from.0));
                let flags = MethodFlags::STATIC | MemberAccess::Private.into();
                importer.builder.update(copy, |row| (row.name, row.flags) = (name, flags));
            }
        }
    }
    Ok(())
}

/// Later inputs are what earlier ones depend on, so they start first.
fn add_module_initializer(importer: &mut Importer<'_>, placement: &Placement) {
    let initializers = placement.module_initializers.iter().rev();
    let targets: Vec<_> = initializers.filter_map(|&(from, method)| placement.find(from, method.token())).collect();
    if !targets.is_empty() {
        let flags = MethodFlags::STATIC | MethodFlags::SPECIAL_NAME | MethodFlags::RT_SPECIAL_NAME;
        let signature = MethodSig::new(false, TypeSig::VOID, Vec::new());
        add_caller(&mut importer.builder, ".cctor", flags | MemberAccess::Private.into(), &signature, &targets);
    }
}

fn copy_type(importer: &mut Importer<'_>, from: InputId, id: TypeDefId) -> Result<(), LinkError> {
    let image = &importer.inputs[from].image;
    let row = image.row(id);
    let extends = importer.token(from, row.extends)?;
    let builder = &mut importer.builder;
    let name = match importer.inputs.has_clashing_name(from, id) {
        true => builder.string(&format!("<{}>{}", from.0, &image[row.name])),
        false => builder.string(&image[row.name]),
    };
    let namespace = builder.string(&image[row.namespace]);
    let (field_list, method_list) = (builder.next_id(), builder.next_id());
    let parent = builder.add(TypeDefRow { flags: row.flags, name, namespace, extends, field_list, method_list });

    if image.properties_of(id).len() != 0 {
        importer.builder.add(PropertyMapRow { parent, property_list: importer.builder.next_id() });
    }
    for property in image.properties_of(id) {
        let row = image.row(property);
        let name = importer.builder.string(&image[row.name]);
        let signature = importer.signature_blob::<PropertySig>(from, row.signature)?;
        let copy = importer.builder.add(PropertyRow { name, signature, ..row });
        importer.record(from, property.token(), copy.token());
    }
    if image.events_of(id).len() != 0 {
        importer.builder.add(EventMapRow { parent, event_list: importer.builder.next_id() });
    }
    for event in image.events_of(id) {
        let row = image.row(event);
        let (name, event_type) = (importer.builder.string(&image[row.name]), importer.token(from, row.event_type)?);
        let copy = importer.builder.add(EventRow { name, event_type, ..row });
        importer.record(from, event.token(), copy.token());
    }
    Ok(())
}

fn copy_method(importer: &mut Importer<'_>, from: InputId, id: MethodDefId) -> Result<MethodDefId, LinkError> {
    let image = &importer.inputs[from].image;
    let row = image.row(id);
    let rva = bodies::copy(importer, from, id)?;
    let signature = importer.signature_blob::<MethodSig>(from, row.signature)?;
    let (name, param_list) = (importer.builder.string(&image[row.name]), importer.builder.next_id());
    for parameter in image.params_of(id) {
        let row = image.row(parameter);
        let name = importer.builder.string(&image[row.name]);
        let copy = importer.builder.add(ParamRow { name, ..row });
        importer.record(from, parameter.token(), copy.token());
    }
    Ok(importer.builder.add(MethodDefRow { rva, name, signature, param_list, ..row }))
}
