//! The output's identity and attributes, from the options and from what the inputs say of their assembly.

use std::path::Path;

use clr_lite_metadata::strong_name::Key;
use clr_lite_metadata::*;

use crate::import::Importer;
use crate::inputs::{Input, InputId, Inputs};
use crate::{LinkError, Options};

/// These become columns of the Assembly row, or choose its key.
const IDENTITY_ATTRIBUTES: [&str; 3] = [VERSION, CULTURE, KEY_FILE];
const VERSION: &str = "AssemblyVersionAttribute";
const CULTURE: &str = "AssemblyCultureAttribute";
const KEY_FILE: &str = "AssemblyKeyFileAttribute";

/// Adds the Assembly row, and returns the key to sign with.
pub(crate) fn define_assembly(
    builder: &mut ModuleBuilder,
    inputs: &Inputs,
    options: &mut Options,
) -> Result<Option<Key>, LinkError> {
    let primary = inputs.primary().and_then(|input| input.image.assembly_name()).unwrap_or_default();
    let version = match (options.version, attribute_text(inputs, VERSION)?) {
        (Some(version), _) => version,
        (None, Some((input, text))) => {
            text.parse().map_err(|cause| LinkError::InvalidVersion { path: input.path.clone(), cause })?
        }
        (None, None) => primary.version,
    };
    let culture = options.culture.take().or(attribute_text(inputs, CULTURE)?.map(|(_, text)| text));
    let key = match (options.key.take(), attribute_text(inputs, KEY_FILE)?) {
        (None, Some((_, path))) if !path.is_empty() => {
            Some(Key::open(path.as_ref()).map_err(|source| LinkError::Key { path: path.into(), source })?)
        }
        (key, _) => key,
    };
    builder.define_assembly(Manifest {
        name: &Path::new(&options.file_name).file_stem().unwrap_or_default().to_string_lossy(),
        version,
        culture: &culture.unwrap_or(primary.culture),
        public_key: key.as_ref().map_or(&[], Key::public_key),
    });
    Ok(key)
}

pub(crate) fn copy_attributes(importer: &mut Importer<'_>) -> Result<(), LinkError> {
    for (from, attribute) in attributes(importer.inputs) {
        let name = importer.inputs[from].image.attribute_name(&attribute);
        if !matches!(name, Some(("System.Reflection", name)) if IDENTITY_ATTRIBUTES.contains(&name)) {
            let row = importer.attribute(from, &attribute, AssemblyId(1).token())?;
            importer.builder.intern(row);
        }
    }
    Ok(())
}

/// The attributes of the primary assembly, and those that modules hold for the assembly that they will join.
fn attributes(inputs: &Inputs) -> impl Iterator<Item = (InputId, CustomAttributeRow)> {
    let owners = inputs.iter().filter(|(id, input)| id.0 == 0 || input.image.assembly().is_none());
    owners.flat_map(|(id, input)| input.image.assembly_attributes().map(move |attribute| (id, attribute)))
}

fn attribute_text<'a>(inputs: &'a Inputs, name: &str) -> Result<Option<(&'a Input, String)>, LinkError> {
    for (from, attribute) in attributes(inputs) {
        let input = &inputs[from];
        if input.image.attribute_name(&attribute) == Some(("System.Reflection", name)) {
            let arguments = input.image.attribute_arguments(&attribute, &|_| None);
            let arguments = arguments.map_err(|cause| input.damaged(cause))?;
            return Ok(arguments.fixed.first().and_then(AttributeValue::as_str).map(|text| (input, text.to_owned())));
        }
    }
    Ok(None)
}
