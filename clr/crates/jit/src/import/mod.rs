//! Reads a method's IL and emits it, block by block, following only the edges that can be taken.
//!
//! The verifier has passed the body's structure, which is relied on here. The evaluation stack is simulated, with a
//! [`Kind`](crate::emit::Kind) for each entry. Arguments and locals are slots until the passes promote them. An inlined
//! call is a nested importer.

mod calls;
mod control;
mod data;
mod declarations;
mod early_returns;
mod families;
mod filters;
mod handlers;
mod hot_loops;
mod inline;
mod instructions;
mod liveness;
mod loop_variables;
mod loops;
mod outline;
mod profiling;
mod switches;
mod synchronized;
mod variables;

use std::rc::Rc;

use clr_lite_abi::context;
use clr_lite_metadata::{Flow, Instruction};
use clr_lite_types::{MethodId, TypeId};
use rustc_hash::FxHashMap;

use self::control::{Arrival, Pending};
use self::declarations::{Declarations, Sharing};
use self::early_returns::Opening;
use self::handlers::{CopyId, Handlers};
use self::hot_loops::HotLoop;
use self::inline::Heat;
use self::outline::{BlockIndex, Outline};
use self::synchronized::Monitor;
use self::variables::Variables;
use crate::convention::{CallShape, Shape};
use crate::emit::{Emitted, Emitter, Incoming, Operand, Outcomes, Stop};
use crate::ir::{Cell, Memory, Value};
use crate::{IlFault, Position, PositionId, Tier};

pub use filters::Filters;
pub use hot_loops::import_loop;
pub use inline::{Inliner, always_throws, try_inline};

/// What the IL is being imported as, which decides how it ends.
enum Role {
    Root {
        incoming: Incoming,
        /// A slot that holds the top of the side stack as it was on entry.
        side_stack: Option<Value>,
        monitor: Option<Monitor>,
    },
    Inlined {
        result: Shape,
        returns: Outcomes,
        /// All that is inlined, if the method is not inlined whole.
        opening: Option<Opening>,
    },
    Filter,
    Loop(Box<HotLoop>),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Prefixes {
    constrained: Option<TypeId>,
    volatile: bool,
    readonly: bool,
}

struct Importer<'e, 't> {
    emitter: &'e mut Emitter<'t>,
    method: MethodId,
    outline: Rc<Outline<'t>>,
    role: Role,
    caller: Option<PositionId>,
    /// Of the method's code outside its loops.
    heat: Heat,
    profile: Option<Vec<u32>>,
    variables: Variables,
    handlers: Handlers,
    arrivals: FxHashMap<(CopyId, BlockIndex), Arrival>,
    pending: Vec<Pending>,

    // Where the importer is.
    copy: CopyId,
    block: BlockIndex,
    stack: Vec<Operand>,
    prefixes: Prefixes,
    /// The instruction after this one, if it is in the same block.
    next: Option<Instruction<'t>>,
}

/// Emits the whole function for a method that has IL.
pub fn import_method<'t>(emitter: &mut Emitter<'t>, method: MethodId) -> Emitted<Option<Filters<'t>>> {
    emitter.ir.position = Some(Position { method, il_offset: 0, caller: None });
    let outline = Inliner::outline(emitter, method)?;
    let shape = CallShape::of_method(emitter.types, method)?;
    let mut incoming = emitter.receive(&shape);
    let arguments = std::mem::take(&mut incoming.arguments);
    let side_stack = outline.allocates_on_stack.then(|| {
        let (slot, top) = (emitter.ir.slot(8), emitter.ir.load_context(context::SIDE_STACK_TOP));
        emitter.ir.store(Cell::I64, Memory::Stack, slot, 0, top);
        slot
    });
    let is_profiling = emitter.tier == Tier::Profiling;
    if is_profiling && !outline.loops_can_be_separated() {
        return Err(Stop::InseparableLoop);
    }
    let sharing = if is_profiling && !outline.loops.is_empty() { Sharing::Loops } else { Sharing::Filters };
    let declared = Declarations::new(emitter, method, &outline, &shape, sharing)?;
    emitter.check_incoming_pointers(method, &arguments)?;
    let monitor =
        emitter.types.is_synchronized(method).then(|| Monitor::enter(emitter, method, &arguments)).transpose()?;
    let role = Role::Root { incoming, side_stack, monitor };
    let mut importer = Importer::new(emitter, method, outline, declared, role, Heat::Unknown);
    if importer.profile.is_some() {
        importer.heat = Heat::Hot;
    }
    if is_profiling {
        importer.count_call();
    }
    importer.run(&arguments)?;
    Ok(importer.filters())
}

impl<'e, 't> Importer<'e, 't> {
    fn new(
        emitter: &'e mut Emitter<'t>,
        method: MethodId,
        outline: Rc<Outline<'t>>,
        declared: Rc<Declarations>,
        role: Role,
        heat: Heat,
    ) -> Self {
        let caller = if let Role::Inlined { .. } = role { emitter.ir.position_id() } else { None };
        Self {
            profile: if let Role::Filter = role { None } else { emitter.process.profile(method) },
            handlers: Handlers::new(emitter.ir.region()),
            emitter,
            method,
            outline,
            role,
            caller,
            heat,
            variables: Variables::new(declared),
            arrivals: FxHashMap::default(),
            pending: Vec::new(),
            copy: CopyId::OUTERMOST,
            block: BlockIndex::START,
            stack: Vec::new(),
            prefixes: Prefixes::default(),
            next: None,
        }
    }

    fn run(&mut self, arguments: &[Operand]) -> Emitted {
        self.emitter.inliner.enter(self.method);
        self.set_position(0);
        self.emitter.initialize_on_entry(self.method);
        self.declare_variables(arguments);
        let outcome = self.import_from(BlockIndex::START);
        self.emitter.inliner.leave();
        outcome
    }

    fn import_from(&mut self, start: BlockIndex) -> Emitted {
        self.block = start;
        self.go_to(start)?;
        while let Some(Pending { copy, block, start, stack }) = self.pending.pop() {
            (self.copy, self.block, self.stack) = (copy, block, stack);
            self.emitter.ir.switch_to(start);
            match self.import_block() {
                Ok(()) | Err(Stop::Unreachable) => {}
                // A member that is missing matters only if the code that uses it runs.
                Err(Stop::Load(error)) => self.emitter.throw_load_failure(error),
                Err(stop) => return Err(stop),
            }
        }
        self.finish_cleanups();
        Ok(())
    }

    fn import_block(&mut self) -> Emitted {
        if self.call_if_past_opening()? {
            return Ok(());
        }
        let outline = Rc::clone(&self.outline);
        let instructions = outline.instructions_of(self.block);
        self.variables.forget_values();
        self.prefixes = Prefixes::default();
        self.count_block()?;
        let heat = self.heat_of_block();
        for (index, instruction) in instructions.iter().enumerate() {
            self.set_position(instruction.offset);
            self.emitter.inliner.heat = heat;
            self.next = instructions.get(index + 1).copied();
            self.import_instruction(instruction)?;
        }
        match instructions.last() {
            Some(last) if last.opcode.flow() == Flow::Next => self.go_to(self.block.next()),
            _ => Ok(()),
        }
    }

    fn set_position(&mut self, il_offset: u32) {
        self.emitter.ir.position = Some(Position { method: self.method, il_offset, caller: self.caller });
    }

    fn pop(&mut self) -> Emitted<Operand> {
        self.stack.pop().ok_or(Stop::Invalid(IlFault::StackMismatch))
    }

    /// The top entries, deepest first.
    fn pop_array<const N: usize>(&mut self) -> Emitted<[Operand; N]> {
        self.pop_many(N)?.try_into().map_err(|_| Stop::Invalid(IlFault::StackMismatch))
    }

    fn pop_many(&mut self, count: usize) -> Emitted<Vec<Operand>> {
        let rest = self.stack.len().checked_sub(count).ok_or(IlFault::StackMismatch)?;
        Ok(self.stack.split_off(rest))
    }
}
