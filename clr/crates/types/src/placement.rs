//! Chooses the offsets of a type's fields (ECMA-335 II.10.1.2). It sees only sizes, alignments and pointers.

use std::cmp::Reverse;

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
    let packing = match *order {
        Order::Automatic | Order::Sequential { packing: 0 } | Order::Explicit { packing: 0, .. } => u32::MAX,
        Order::Sequential { packing } | Order::Explicit { packing, .. } if packing.is_power_of_two() => packing,
        Order::Sequential { packing } | Order::Explicit { packing, .. } => {
            return Err(format!("its packing is {packing}"));
        }
    };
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
            automatic_order(start, parts)
                .for_each(|index| placement.append(index, &parts[index], parts[index].layout.alignment));
        }
        Order::Sequential { .. } => {
            parts.iter().enumerate().for_each(|(index, part)| placement.append(index, part, alignment(part)));
        }
        Order::Explicit { offsets, .. } => {
            let start = start.next_multiple_of(placement.alignment.into());
            placement.offsets = offsets.iter().map(|&offset| start + u64::from(offset)).collect();
            let ends = placement.offsets.iter().zip(parts).map(|(offset, part)| offset + u64::from(part.layout.size));
            placement.end = ends.max().unwrap_or(start);
            check_overlaps(&placement.offsets, parts).map_err(|offset| {
                format!(
                    "the reference at offset {} is not aligned, or shares space with a field of another kind",
                    offset - start
                )
            })?;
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

/// Every field that covers a pointer must have the same kind of pointer there. The error is the offset of one that
/// fails.
fn check_overlaps(offsets: &[u64], parts: &[Part<'_>]) -> Result<(), u64> {
    let kinds: [fn(&Layout) -> &[u32]; 2] = [|layout| &layout.references, |layout| &layout.byrefs];
    let placed = || offsets.iter().zip(parts).map(|(&offset, part)| (offset, part.layout));
    for pointers in kinds {
        for at in
            placed().flat_map(|(start, layout)| pointers(layout).iter().map(move |&inner| start + u64::from(inner)))
        {
            let agrees = |(start, layout): (u64, &Layout)| {
                let is_apart = at + POINTER_SIZE <= start || start + u64::from(layout.size) <= at;
                is_apart || (start <= at && pointers(layout).binary_search(&((at - start) as u32)).is_ok())
            };
            if !at.is_multiple_of(POINTER_SIZE) || !placed().all(agrees) {
                return Err(at);
            }
        }
    }
    Ok(())
}
