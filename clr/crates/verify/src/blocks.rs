//! A body's instructions, cut into basic blocks.

use clr_lite_metadata::{Flow, Instruction, MethodBody};

use crate::finding::{Problem, invalid};
use crate::regions;

pub struct Blocks<'t> {
    /// In their general forms.
    instructions: Vec<Instruction<'t>>,
    /// The offset and the first instruction of each block.
    starts: Vec<(u32, usize)>,
}

impl<'t> Blocks<'t> {
    /// A problem comes with its offset.
    pub fn new(body: &MethodBody<'t>) -> Result<Self, (u32, Box<Problem>)> {
        let length = body.code.len() as u32;
        let mut instructions: Vec<Instruction> = Vec::with_capacity(body.code.len() / 2);
        // Each border, with the offset to blame for it.
        let mut borders = vec![(0, 0)];
        for decoded in body.instructions() {
            let offset = instructions.last().map_or(0, |last| last.end);
            let instruction =
                decoded.map_err(|_| (offset, invalid("an instruction", "bytes that are not one")))?.general();
            borders.extend(instruction.targets().map(|target| (target, offset)));
            if !matches!(instruction.opcode.flow(), Flow::Next | Flow::Prefix) && instruction.end < length {
                borders.push((instruction.end, offset));
            }
            instructions.push(instruction);
        }
        for (_, code) in body.clauses.iter().flat_map(regions::parts) {
            borders.push((code.start, code.start));
            borders.extend((code.end != length).then_some((code.end, code.start)));
        }
        borders.sort_unstable();
        borders.dedup_by_key(|&mut (offset, _)| offset);

        let locate = |(offset, source): (u32, u32)| {
            let index = instructions.binary_search_by_key(&offset, |instruction| instruction.offset).ok();
            let index = index.filter(|&index| index == 0 || instructions[index - 1].opcode.flow() != Flow::Prefix);
            let stray = || (source, invalid("the start of an instruction", format!("the offset IL_{offset:04x}")));
            Ok((offset, index.ok_or_else(stray)?))
        };
        let starts = borders.into_iter().map(locate).collect::<Result<_, _>>()?;
        Ok(Self { instructions, starts })
    }

    pub fn count(&self) -> usize {
        self.starts.len()
    }

    pub fn starting_at(&self, offset: u32) -> Option<usize> {
        self.starts.binary_search_by_key(&offset, |&(start, _)| start).ok()
    }

    pub fn instructions_of(&self, block: usize) -> &[Instruction<'t>] {
        let end = self.starts.get(block + 1).map_or(self.instructions.len(), |&(_, first)| first);
        &self.instructions[self.starts[block].1..end]
    }

    pub fn instructions(&self) -> &[Instruction<'t>] {
        &self.instructions
    }
}
