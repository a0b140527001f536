//! Manifest resources: embedded in a module, linked as a file, or kept in another assembly.

use std::borrow::Cow;

use clr_lite_metadata::{FileFlags, Handle, ManifestResourceRow};

use crate::files::read_file;
use crate::type_references::MAX_FORWARDS;
use crate::{Loader, LoaderError, ModuleId};

impl Loader {
    pub fn resource_names(&self, assembly: ModuleId) -> impl Iterator<Item = &str> {
        let image = self.image(assembly);
        image.rows::<ManifestResourceRow>().map(|(_, row)| &image[row.name])
    }

    pub fn resource(&self, mut assembly: ModuleId, name: &str) -> Result<Option<Cow<'_, [u8]>>, LoaderError> {
        for _ in 0..MAX_FORWARDS {
            let image = self.image(assembly);
            let Some((_, row)) = image.rows::<ManifestResourceRow>().find(|(_, row)| image[row.name] == *name) else {
                break;
            };
            let module = match row.implementation.handle() {
                Handle::AssemblyRef(reference) => {
                    assembly = self.resolve_assembly(assembly, reference)?;
                    continue;
                }
                Handle::File(file) if image.row(file).flags.contains(FileFlags::CONTAINS_NO_METADATA) => {
                    return Ok(Some(Cow::Owned(read_file(image, self.path(assembly), file)?.1)));
                }
                Handle::File(file) => self.load_module(assembly, file)?,
                _ => assembly,
            };
            let bytes = self.image(module).resource_at(row.offset).map_err(|cause| self.damaged(module, cause))?;
            return Ok(Some(Cow::Borrowed(bytes)));
        }
        Ok(None)
    }
}
