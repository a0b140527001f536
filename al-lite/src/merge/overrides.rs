//! An override of another assembly's `protected internal` method is only `protected`. Within one assembly that would
//! reduce its access, which .NET refuses (ECMA-335 II.10.3.3), so merging widens it.

use clr_lite_metadata::*;
use rustc_hash::FxHashSet;

use crate::inputs::{InputId, Inputs};

/// The methods that may be such overrides. They are told by name, since widening one needlessly does no harm.
pub(super) fn narrowed(inputs: &Inputs) -> FxHashSet<(InputId, MethodDefId)> {
    let virtuals = |access| {
        inputs.iter().flat_map(move |(from, input)| {
            let has_access = move |flags: MethodFlags| flags.contains(MethodFlags::VIRTUAL) && flags.access() == access;
            let rows = input.image.rows::<MethodDefRow>().filter(move |(_, row)| has_access(row.flags));
            rows.map(move |(id, row)| (from, id, &input.image[row.name]))
        })
    };
    let wider: FxHashSet<_> = virtuals(MemberAccess::FamilyOrAssembly).map(|(from, _, name)| (from, name)).collect();
    let is_wider_elsewhere =
        |from, name| inputs.iter().any(|(other, _)| other != from && wider.contains(&(other, name)));
    let narrowed = virtuals(MemberAccess::Family).filter(|&(from, _, name)| is_wider_elsewhere(from, name));
    narrowed.map(|(from, id, _)| (from, id)).collect()
}

pub(super) fn widen(row: &mut MethodDefRow) {
    row.flags = (row.flags - MemberAccess::Family.into()) | MemberAccess::FamilyOrAssembly.into();
}
