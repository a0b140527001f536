//! Follows control through the instructions.

use clr_lite_metadata::OpCode;

use super::{Assembler, Clause, Handler, Operand};

impl Clause {
    /// Where an exception enters its code, each with the depth of the stack there.
    fn entries(&self) -> Vec<(usize, i32)> {
        match &self.kind {
            Handler::Finally => vec![(self.handler.start, 0)],
            Handler::Catch(_) => vec![(self.handler.start, 1)],
            // A filter has to end in `endfilter`, even if it always throws before that.
            Handler::Filter(filter) => vec![(self.handler.start, 1), (filter.end - 1, 1), (filter.start, 1)],
        }
    }
}

impl Assembler {
    /// Which instructions can be reached, and the most values that the stack ever holds.
    pub(super) fn trace(&self) -> (Vec<bool>, usize) {
        let mut is_live = vec![false; self.instructions.len()];
        let mut deepest = 0;
        let mut pending = vec![(0, 0)];
        let mut clauses: Vec<_> = self.clauses.iter().collect();
        clauses.sort_by_key(|clause| clause.protected.start);
        while let Some((mut index, mut depth)) = pending.pop() {
            while !std::mem::replace(&mut is_live[index], true) {
                let later = &clauses[clauses.partition_point(|clause| clause.protected.start < index)..];
                for clause in later.iter().take_while(|clause| clause.protected.start == index) {
                    pending.extend(clause.entries());
                }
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
