//! The IL assembler. It is given instructions in their long forms, with labels, and works out the rest: which are
//! reachable, how deep the stack gets, which forms are short enough, and which jumps have to be `leave`.

mod encoding;
mod flow;
#[cfg(test)]
mod tests;

use clr_lite_metadata::{ExceptionClause, OpCode};

use crate::reference::Reference;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label(u32);

/// A `try` block, filter or handler; or, by default, the part of the method that is in none.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Region(u32);

#[derive(Clone, Copy)]
struct Position {
    instruction: usize,
    region: Region,
}

struct Instruction {
    opcode: OpCode,
    /// How many more values it pushes than it pops.
    growth: i32,
    operand: Operand,
}

enum Operand {
    None,
    /// As wide as the opcode says. A floating-point number is its bits.
    Immediate(i64),
    Token(Reference),
    Target(Label, Region),
    Table(Box<[Label]>),
}

/// The instructions of a region, by their indices.
pub(crate) type Extent = std::ops::Range<usize>;

pub(crate) enum Handler {
    Catch(Reference),
    Filter(Extent),
    Finally,
}

struct Clause {
    protected: Extent,
    kind: Handler,
    handler: Extent,
}

/// A region that has been entered.
pub(crate) struct OpenRegion {
    start: usize,
    outer: Region,
}

/// Finished code, with zeros in place of its tokens.
pub(crate) struct Code {
    pub bytes: Vec<u8>,
    /// What belongs at which offset.
    pub tokens: Vec<(usize, Reference)>,
    /// Each with the type that it catches, if it is that kind.
    pub clauses: Vec<(ExceptionClause, Option<Reference>)>,
    pub max_stack: usize,
    /// The offset of each instruction that was added, and then of the end.
    pub offsets: Vec<i64>,
}

#[derive(Default)]
pub(crate) struct Assembler {
    instructions: Vec<Instruction>,
    labels: Vec<Option<Position>>,
    clauses: Vec<Clause>,
    region: Region,
    region_count: u32,
    /// The instruction that the latest label precedes.
    last_labelled: Option<usize>,
}

impl Assembler {
    fn push(&mut self, opcode: OpCode, operand: Operand) {
        let growth = i32::from(opcode.pushes().unwrap_or(0)) - i32::from(opcode.pops().unwrap_or(0));
        self.instructions.push(Instruction { opcode, growth, operand });
    }

    pub fn op(&mut self, opcode: OpCode) {
        self.push(opcode, Operand::None);
    }

    /// An instruction that takes a constant, or the number of an argument or a local.
    pub fn immediate(&mut self, opcode: OpCode, value: i64) {
        match encoding::shortest(opcode, value) {
            (opcode, Some(value)) => self.push(opcode, Operand::Immediate(value)),
            (opcode, None) => self.op(opcode),
        }
    }

    pub fn token(&mut self, opcode: OpCode, reference: Reference) {
        self.push(opcode, Operand::Token(reference));
    }

    /// An instruction whose effect on the stack depends on a signature.
    pub fn call(&mut self, opcode: OpCode, callee: Reference, pops: usize, has_result: bool) {
        let growth = i32::from(has_result) - pops as i32;
        self.instructions.push(Instruction { opcode, growth, operand: Operand::Token(callee) });
    }

    /// The index of the instruction that comes next.
    pub fn here(&self) -> usize {
        self.instructions.len()
    }

    pub fn new_label(&mut self) -> Label {
        self.labels.push(None);
        Label(self.labels.len() as u32 - 1)
    }

    pub fn mark(&mut self, label: Label) {
        self.last_labelled = Some(self.instructions.len());
        self.labels[label.0 as usize] = Some(Position { instruction: self.instructions.len(), region: self.region });
    }

    /// Only `br` may have its target outside the current region.
    pub fn branch(&mut self, opcode: OpCode, target: Label) {
        self.push(opcode, Operand::Target(target, self.region));
    }

    pub fn switch(&mut self, targets: Box<[Label]>) {
        self.push(OpCode::Switch, Operand::Table(targets));
    }

    pub fn open_region(&mut self) -> OpenRegion {
        // A `leave` to a label just outside would otherwise seem to stay inside.
        if self.last_labelled == Some(self.instructions.len()) {
            self.op(OpCode::Nop);
        }
        self.region_count += 1;
        let outer = std::mem::replace(&mut self.region, Region(self.region_count));
        OpenRegion { start: self.instructions.len(), outer }
    }

    pub fn close_region(&mut self, region: OpenRegion) -> Extent {
        self.region = region.outer;
        region.start..self.instructions.len()
    }

    /// Inner clauses have to be added first.
    pub fn add_clause(&mut self, protected: Extent, kind: Handler, handler: Extent) {
        self.clauses.push(Clause { protected, kind, handler });
    }

    fn position(&self, label: Label) -> Position {
        self.labels[label.0 as usize].expect("a label that is jumped to is marked")
    }

    /// The last instruction must not fall through.
    pub fn finish(mut self) -> Code {
        let (mut is_live, max_stack) = self.trace();
        self.choose_jumps(&mut is_live);
        self.encode(&is_live, max_stack)
    }
}
