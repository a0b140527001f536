//! Follows control through the instructions.

use clr_lite_metadata::OpCode;

use super::{Assembler, Handler, Operand};

impl Assembler {
    /// Which instructions can be reached, and the most values that the stack ever holds.
    pub(super) fn trace(&self) -> (Vec<bool>, usize) {
        let mut is_live = vec![false; self.instructions.len()];
        let mut deepest = 0;
        let mut pending = vec![(0, 0)];
        while !pending.is_empty() {
            while let Some((mut index, mut depth)) = pending.pop() {
                while !std::mem::replace(&mut is_live[index], true) {
                    let instruction = &self.instructions[index];
                    deepest = deepest.max(depth).max(depth + instruction.growth);
                    depth += instruction.growth;
                    debug_assert!(depth >= 0, "`{}` pops an empty stack", instruction.opcode.name());
                    let targets = match &instruction.operand {
                        Operand::Target(label, _) => std::slice::from_ref(label),
                        Operand::Table(labels) => labels,
                        _ => &[],
                    };
                    pending.extend(targets.iter().map(|&label| (self.position(label).instruction, depth)));
                    if instruction.opcode.flow().falls_through() {
                        index += 1;
                    }
                }
            }
            for clause in
                self.clauses.iter().filter(|clause| is_live[clause.protected.start] && !is_live[clause.handler.start])
            {
                pending.push((clause.handler.start, i32::from(!matches!(clause.kind, Handler::Finally))));
                if let Handler::Filter(filter) = &clause.kind {
                    // A filter has to end in `endfilter`, even if it always throws before that.
                    pending.extend([(filter.end - 1, 1), (filter.start, 1)]);
                }
            }
        }
        (is_live, deepest as usize)
    }

    /// Turns each `br` out of a region into `leave`, and drops each one to the instruction that comes next anyway.
    pub(super) fn choose_jumps(&mut self, is_live: &mut [bool]) {
        let mut next_live = self.instructions.len();
        for index in (0..self.instructions.len()).rev() {
            let instruction = &self.instructions[index];
            if let (true, OpCode::Br, &Operand::Target(label, region)) =
                (is_live[index], instruction.opcode, &instruction.operand)
            {
                let target = self.position(label);
                if target.region != region {
                    self.instructions[index].opcode = OpCode::Leave;
                } else if (index + 1..=next_live).contains(&target.instruction) {
                    is_live[index] = false;
                }
            }
            if is_live[index] {
                next_live = index;
            }
        }
    }
}
