//! Gives each variable its argument or local, at its first use. Temporaries share locals from statement to statement.

use clr_lite_lower::tree::{Function, LocalId, Storage, Type, Unit};
use clr_lite_metadata::OpCode;
use rustc_hash::FxHashMap;

use crate::assembler::Assembler;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    Argument(u32),
    Local(u32),
}

pub(crate) struct LocalSlot {
    pub ty: Type,
    pub is_pinned: bool,
}

impl Slot {
    fn emit(self, il: &mut Assembler, argument: OpCode, local: OpCode) {
        match self {
            Slot::Argument(number) => il.immediate(argument, number.into()),
            Slot::Local(number) => il.immediate(local, number.into()),
        }
    }

    pub fn load(self, il: &mut Assembler) {
        self.emit(il, OpCode::Ldarg, OpCode::Ldloc);
    }

    pub fn load_address(self, il: &mut Assembler) {
        self.emit(il, OpCode::Ldarga, OpCode::Ldloca);
    }

    pub fn store(self, il: &mut Assembler) {
        self.emit(il, OpCode::Starg, OpCode::Stloc);
    }
}

/// A local while it serves as a temporary.
struct Loan {
    ty: Type,
    slot: Slot,
    /// The temporary of the unit that has it, unless the generator has it for its own use.
    holder: Option<LocalId>,
    is_retained: bool,
}

/// A point after which temporaries have been taken.
#[derive(Clone, Copy)]
pub(super) struct Checkpoint(usize);

impl Checkpoint {
    pub const START: Checkpoint = Checkpoint(0);
}

#[derive(Default)]
pub(super) struct Slots {
    assigned: FxHashMap<LocalId, Slot>,
    locals: Vec<LocalSlot>,
    /// The temporaries that are in use, oldest first.
    loans: Vec<Loan>,
    free: FxHashMap<Type, Vec<Slot>>,
}

impl Slots {
    pub fn new(function: &Function) -> Slots {
        let arguments = function.this.iter().chain(&function.parameters).copied();
        Slots { assigned: arguments.zip((0..).map(Slot::Argument)).collect(), ..Slots::default() }
    }

    pub fn of(&mut self, unit: &Unit, local: LocalId) -> Slot {
        if let Some(&slot) = self.assigned.get(&local) {
            return slot;
        }
        let slot = match unit[local].storage {
            Storage::Temporary => self.lend(unit[local].ty, Some(local)),
            storage => self.add(LocalSlot { ty: unit[local].ty, is_pinned: storage == Storage::Pinned }),
        };
        self.assigned.insert(local, slot);
        slot
    }

    /// The local that a variable has, if it is used and is not an argument.
    pub fn local_number(&self, local: LocalId) -> Option<u16> {
        match self.assigned.get(&local)? {
            Slot::Local(number) => u16::try_from(*number).ok(),
            Slot::Argument(_) => None,
        }
    }

    fn add(&mut self, local: LocalSlot) -> Slot {
        self.locals.push(local);
        Slot::Local(self.locals.len() as u32 - 1)
    }

    /// A local that serves nothing else.
    pub fn permanent(&mut self, ty: Type) -> Slot {
        self.add(LocalSlot { ty, is_pinned: false })
    }

    /// A local that serves nothing else until it is released.
    pub fn temporary(&mut self, ty: Type) -> Slot {
        self.lend(ty, None)
    }

    fn lend(&mut self, ty: Type, holder: Option<LocalId>) -> Slot {
        let slot = self.free.get_mut(&ty).and_then(Vec::pop).unwrap_or_else(|| self.permanent(ty));
        self.loans.push(Loan { ty, slot, holder, is_retained: false });
        slot
    }

    /// Keeps a temporary's local from serving anything else, because a reference to it may outlive its statement.
    pub fn retain(&mut self, unit: &Unit, local: LocalId) {
        let slot = self.of(unit, local);
        if let Some(loan) = self.loans.iter_mut().rfind(|loan| loan.slot == slot) {
            loan.is_retained = true;
        }
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint(self.loans.len())
    }

    /// Frees the temporaries that have been taken since a checkpoint.
    pub fn release(&mut self, since: Checkpoint) {
        for loan in self.loans.drain(since.0..).rev().filter(|loan| !loan.is_retained) {
            self.free.entry(loan.ty).or_default().push(loan.slot);
            if let Some(holder) = loan.holder {
                self.assigned.remove(&holder);
            }
        }
    }

    pub fn finish(self) -> Vec<LocalSlot> {
        self.locals
    }
}
