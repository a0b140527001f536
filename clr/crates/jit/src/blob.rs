//! Compiled code as data: machine code that names no address, and the tables that go with it.

use std::ops::Range;

use clr_lite_types::{LoadError, MethodId, TypeId};

use crate::{Listing, Symbol, Tier};

/// One function's machine code, ready to be linked anywhere in the arena. All offsets count from the start of `code`.
#[derive(Clone, Debug, Default)]
pub struct Blob {
    pub code: Vec<u8>,
    pub tier: Tier,
    /// Execution starts here. What comes before is padding that aligns the hottest loops.
    pub entry: u32,
    /// `code` must be placed at a multiple of this.
    pub alignment: u32,
    /// How optimised code names symbols.
    pub relocations: Vec<Relocation>,
    /// How quick code does: by their places in a [table](clr_lite_abi::platform::SymbolTable) that it is entered with.
    pub table: Vec<Symbol>,
    /// Where the prologue saves each callee-saved register that the function uses. The frame pointer is always saved.
    pub saved_registers: Vec<SavedRegister>,
    /// Every call that can throw or be seen in a stack trace, by ascending return offset. Each site also stands for
    /// the calls between it and the one before.
    pub call_sites: Vec<CallSite>,
    pub handlers: Vec<Handler>,
    pub positions: Vec<Position>,
    /// Each is an `extern "C" fn(exception, frame pointer of this function) -> u32`, not zero to accept. An exception
    /// that escapes a filter's own code is caught in it, and rejects.
    pub filters: Vec<Blob>,
    /// What [`Symbol::LoadFailure`] refers to.
    pub load_failures: Vec<LoadError>,
    pub listing: Option<Box<Listing>>,
}

/// Four bytes of code that the linker fills in.
#[derive(Clone, Copy, Debug)]
pub struct Relocation {
    pub offset: u32,
    pub kind: RelocationKind,
    pub symbol: Symbol,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum RelocationKind {
    /// The symbol's address, less the address just past the four bytes.
    Relative,
    /// The symbol itself, for those that [are numbers](Symbol::is_number). It must be below 2^31.
    Number,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct SavedRegister {
    /// The processor's own number for it: 3 is `rbx`, and 12 is `r12`.
    pub register: u8,
    /// From the frame pointer; negative.
    pub offset: i32,
}

#[derive(Clone, Debug)]
pub struct CallSite {
    pub return_offset: u32,
    /// Into [`Blob::handlers`]: every clause that protects the call, innermost first.
    pub handlers: Range<u32>,
    /// Into [`Blob::positions`]. Stubs have none.
    pub position: Option<PositionId>,
}

/// The unwinder enters `landing_offset` with the exception and a token of its own in the two payload registers.
#[derive(Clone, Copy, Debug)]
pub struct Handler {
    pub kind: HandlerKind,
    pub landing_offset: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum HandlerKind {
    Catch(TypeId),
    /// An index into [`Blob::filters`].
    Filter(u32),
    /// A `finally` or `fault` block. It ends by handing the exception and the token back to the unwinder.
    Cleanup,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct PositionId(pub u32);

/// A place in some method's IL.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Position {
    pub method: MethodId,
    pub il_offset: u32,
    /// The call that `method` was inlined at.
    pub caller: Option<PositionId>,
}

impl Blob {
    pub fn call_site(&self, return_offset: u32) -> Option<&CallSite> {
        self.call_sites.get(self.call_sites.partition_point(|site| site.return_offset < return_offset))
    }

    /// Every symbol that the code names, some more than once.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.relocations.iter().map(|relocation| relocation.symbol).chain(self.table.iter().copied())
    }

    pub fn handlers_at(&self, site: &CallSite) -> &[Handler] {
        &self.handlers[site.handlers.start as usize..site.handlers.end as usize]
    }

    /// The frames that a stack trace shows for a call site, innermost first.
    pub fn frames_at(&self, site: &CallSite) -> impl Iterator<Item = &Position> + use<'_> {
        self.frames_from(site.position)
    }

    pub(crate) fn frames_from(&self, innermost: Option<PositionId>) -> impl Iterator<Item = &Position> + use<'_> {
        let position = |id: Option<PositionId>| id.map(|id| &self.positions[id.0 as usize]);
        std::iter::successors(position(innermost), move |inner| position(inner.caller))
    }
}
