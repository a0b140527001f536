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

#[derive(Default)]
pub(super) struct Slots {
    assigned: FxHashMap<LocalId, Slot>,
    locals: Vec<LocalSlot>,
    /// The temporaries of the current statement.
    borrowed: Vec<(Type, Slot)>,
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
            Storage::Temporary => self.temporary(unit[local].ty),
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

    /// A local that serves nothing else until the current statement ends.
    pub fn temporary(&mut self, ty: Type) -> Slot {
        let slot = self.free.get_mut(&ty).and_then(Vec::pop).unwrap_or_else(|| self.permanent(ty));
        self.borrowed.push((ty, slot));
        slot
    }

    /// Keeps a temporary's local from serving anything else, because a reference to it may outlive its statement.
    pub fn retain(&mut self, unit: &Unit, local: LocalId) {
        let slot = self.of(unit, local);
        if let Some(position) = self.borrowed.iter().rposition(|&(_, borrowed)| borrowed == slot) {
            self.borrowed.remove(position);
        }
    }

    pub fn end_statement(&mut self) {
        for (ty, slot) in self.borrowed.drain(..).rev() {
            self.free.entry(ty).or_default().push(slot);
        }
    }

    pub fn finish(self) -> Vec<LocalSlot> {
        self.locals
    }
}
