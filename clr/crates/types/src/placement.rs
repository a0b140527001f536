//! Chooses the offsets of a type's fields (ECMA-335 II.10.1.2). It sees only sizes, alignments and pointers.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::Layout;

const POINTER_SIZE: u64 = size_of::<usize>() as u64;

pub(crate) enum Order {
    Automatic,
    /// A `packing` of 0 leaves each field its own alignment.
    Sequential {
        packing: u32,
    },
    Explicit {
        packing: u32,
        offsets: Vec<u32>,
    },
}

impl Order {
    /// The most that a field is aligned to.
    fn packing(&self) -> Result<u32, String> {
        let (Self::Sequential { packing } | Self::Explicit { packing, .. }) = *self else { return Ok(u32::MAX) };
        match packing {
            0 => Ok(u32::MAX),
            _ if packing.is_power_of_two() => Ok(packing),
            _ => Err(format!("its packing is {packing}")),
        }
    }
}

pub(crate) struct Part<'a> {
    pub layout: &'a Layout,
    pub is_struct: bool,
}

pub(crate) struct Placement {
    /// One for each part.
    pub offsets: Vec<u64>,
    pub end: u64,
    pub alignment: u32,
}

/// Places the parts after `start`, or says why that cannot be done.
pub(crate) fn place(order: &Order, start: u64, parts: &[Part<'_>]) -> Result<Placement, String> {
    let packing = order.packing()?;
    // The collector reads pointers as whole words, whatever the packing.
    let alignment =
        |part: &Part<'_>| part.layout.alignment.min(if part.layout.has_pointers() { u32::MAX } else { packing });
    let mut placement = Placement {
        offsets: vec![0; parts.len()],
        end: start,
        alignment: parts.iter().map(alignment).max().unwrap_or(1),
    };
    match order {
        Order::Automatic => {
            for index in automatic_order(start, parts) {
                placement.append(index, &parts[index], parts[index].layout.alignment);
            }
        }
        Order::Sequential { .. } => {
            parts.iter().enumerate().for_each(|(index, part)| placement.append(index, part, alignment(part)));
        }
        Order::Explicit { offsets, .. } => {
            let start = start.next_multiple_of(placement.alignment.into());
            placement.offsets = offsets.iter().map(|&offset| start + u64::from(offset)).collect();
            let ends = placement.offsets.iter().zip(parts).map(|(offset, part)| offset + u64::from(part.layout.size));
            placement.end = ends.max().unwrap_or(start);
            if let Some(offset) = misplaced_pointer(&placement.offsets, parts) {
                let offset = offset - start;
                return Err(format!(
                    "the reference at offset {offset} is not aligned, or shares space with a field of another kind"
                ));
            }
        }
    }
    Ok(placement)
}

impl Placement {
    /// The size of a struct of these fields. One that may be reordered and fits in a register is sized as an integer.
    pub fn struct_size(&self, order: &Order) -> u64 {
        match self.end.next_multiple_of(self.alignment.into()).max(1) {
            size if size <= POINTER_SIZE && matches!(order, Order::Automatic) => size.next_power_of_two(),
            size => size,
        }
    }

    fn append(&mut self, index: usize, part: &Part<'_>, alignment: u32) {
        self.offsets[index] = self.end.next_multiple_of(alignment.into());
        self.end = self.offsets[index] + u64::from(part.layout.size);
    }
}

/// References, then other scalars from the largest down, then structs. Small scalars first fill up a word that the
/// base class left partly empty.
fn automatic_order(start: u64, parts: &[Part<'_>]) -> impl Iterator<Item = usize> {
    let mut rest: Vec<_> = (0..parts.len()).collect();
    rest.sort_by_key(|&index| {
        let Part { layout, is_struct } = parts[index];
        (is_struct, Reverse(if is_struct { 0 } else { layout.size }), is_struct || !layout.has_pointers())
    });
    let (mut fillers, mut end) = (Vec::new(), start);
    while !end.is_multiple_of(POINTER_SIZE)
        && let Some(position) = rest
            .iter()
            .position(|&index| !parts[index].is_struct && end.is_multiple_of(parts[index].layout.size.into()))
    {
        end += u64::from(parts[rest[position]].layout.size);
        fillers.push(rest.remove(position));
    }
    fillers.into_iter().chain(rest)
}

/// The offset of a pointer that is not aligned, or that is covered by a field without the same kind of pointer there.
fn misplaced_pointer(offsets: &[u64], parts: &[Part<'_>]) -> Option<u64> {
    let kinds: [fn(&Layout) -> &[u32]; 2] = [|layout| &layout.references, |layout| &layout.byrefs];
    let placed = || offsets.iter().zip(parts).map(|(&offset, part)| (offset, part.layout));
    kinds.into_iter().find_map(|pointers_of| {
        let mut all = BTreeSet::new();
        for (start, layout) in placed() {
            all.extend(pointers_of(layout).iter().map(|&inner| start + u64::from(inner)));
        }
        let foreign_to = |(start, layout): (u64, &Layout)| {
            let is_own = |at: u64| start <= at && pointers_of(layout).binary_search(&((at - start) as u32)).is_ok();
            let covered = all.range(start.saturating_sub(POINTER_SIZE - 1)..start + u64::from(layout.size));
            covered.copied().find(|&at| !is_own(at))
        };
        all.iter().copied().find(|at| !at.is_multiple_of(POINTER_SIZE)).or_else(|| placed().find_map(foreign_to))
    })
}
