//! Verifying every type and method of an assembly, as `clr verify` does.

use clr_lite_loader::{ModuleId, TypeLocation};
use clr_lite_metadata::TypeDefId;
use clr_lite_types::{Implementation, LoadError, Member, TypeId, TypeSystem};
use rayon::prelude::*;

use crate::analysis::analyse;
use crate::declarations::Declaration;
use crate::finding::{Finding, Place, Problem};
use crate::mentions::Mentions;
use crate::{Standard, safe};

/// The findings in all the modules of an assembly, in the order of their types and methods.
pub fn verify_assembly(types: &TypeSystem, assembly: ModuleId, standard: Standard) -> Result<Vec<Finding>, LoadError> {
    let loader = types.loader();
    let locations = loader
        .modules_of(assembly)?
        .into_iter()
        .flat_map(|module| loader.image(module).ids::<TypeDefId>().map(move |row| TypeLocation { module, row }));
    let declared = locations.map(|location| types.type_at(location)).collect::<Result<Vec<_>, _>>()?;
    let mentions = &Mentions::default();
    Ok(declared.into_par_iter().flat_map_iter(|ty| verify_type(types, mentions, standard, ty)).collect())
}

fn verify_type(types: &TypeSystem, mentions: &Mentions, standard: Standard, ty: TypeId) -> Vec<Finding> {
    let mut findings = Vec::from_iter(Declaration { types, mentions, ty }.check());
    for method in types.methods(ty) {
        if types.implementation(method) == Implementation::Il {
            findings.extend(analyse(types, mentions, standard, method));
        } else if standard == Standard::Safe
            && let Err(denial) = safe::permit_in_code(types, method, Member::Method(method))
        {
            findings.push(Finding { place: Place::Method(method), problem: Problem::Load(denial) });
        }
    }
    findings
}
