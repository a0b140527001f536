//! Copies an input's resources, and its forwarders to assemblies that stay outside the output.

use clr_lite_metadata::*;

use crate::LinkError;
use crate::import::Importer;
use crate::inputs::{InputId, is_in_module};

pub(super) fn copy(importer: &mut Importer<'_>, from: InputId) -> Result<(), LinkError> {
    let input = &importer.inputs[from];
    let image = &input.image;
    for (_, row) in image.rows::<ManifestResourceRow>().filter(|(_, row)| !is_in_module(image, row)) {
        let (offset, implementation) = match row.implementation.handle() {
            Handle::Nil => {
                let contents = image.resource_at(row.offset).map_err(|cause| input.damaged(cause))?;
                (importer.builder.resource_data(contents), Token::NIL)
            }
            Handle::File(file) => {
                let file = image.row(file);
                let (name, hash) =
                    (importer.builder.string(&image[file.name]), importer.builder.blob(&image[file.hash]));
                (0, importer.builder.intern(FileRow { name, hash, ..file }).token())
            }
            _ => (0, importer.token(from, row.implementation)?),
        };
        let name = importer.builder.string(&image[row.name]);
        importer.builder.add(ManifestResourceRow { offset, name, implementation, ..row });
    }
    for id in image.ids() {
        copy_forwarder(importer, from, id);
    }
    Ok(())
}

/// `None` if the type is now defined in the output.
fn copy_forwarder(importer: &mut Importer<'_>, from: InputId, id: ExportedTypeId) -> Option<Token> {
    let image = &importer.inputs[from].image;
    let row = image.row(id);
    let implementation = match row.implementation.handle() {
        Handle::ExportedType(outer) => copy_forwarder(importer, from, outer)?,
        Handle::AssemblyRef(assembly) => {
            let assembly = Some(image.referenced_assembly(assembly)).filter(|it| !importer.inputs.absorbs(&it.name))?;
            importer.builder.reference_assembly(&assembly).token()
        }
        _ => return None,
    };
    let (name, namespace) = (importer.builder.string(&image[row.name]), importer.builder.string(&image[row.namespace]));
    Some(importer.builder.intern(ExportedTypeRow { name, namespace, implementation, ..row }).token())
}
