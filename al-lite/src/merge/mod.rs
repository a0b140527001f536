//! Rewrites every definition of the inputs into the one output module.

mod bodies;
mod definitions;
mod details;
mod manifest;
mod overrides;
mod placement;

pub(crate) use definitions::add_module_type;
pub(crate) use placement::Placement;

use crate::LinkError;
use crate::import::Importer;

pub(crate) fn copy(importer: &mut Importer<'_>, placement: &Placement) -> Result<(), LinkError> {
    definitions::copy(importer, placement)?;
    for (from, _) in importer.inputs.iter() {
        details::copy(importer, from)?;
        manifest::copy(importer, from)?;
    }
    Ok(())
}
