//! Where each routine's entry leads: straight to a function for a leaf, and otherwise to the gate.

use clr_lite_abi::platform::{self, Request, stubs};
use clr_lite_abi::{Routine, cards};

use crate::Runtime;
use crate::fault::Result;

impl Runtime {
    pub(super) fn routine_entry(&self, routine: Routine) -> Result<usize> {
        let known = &self.code.routines[routine as usize];
        if let Some(&entry) = known.get() {
            return Ok(entry);
        }
        let entry = match function_of(routine) {
            Some(function) => stubs::far_jump(&self.arena, function as usize)?,
            None if routine == Routine::CallForeign => stubs::call_foreign(&self.arena)?,
            None => stubs::request(&self.arena, self.code.gate, Request::Routine(routine))?,
        };
        Ok(*known.get_or_init(|| entry))
    }
}

fn function_of(routine: Routine) -> Option<*const ()> {
    Some(match routine {
        Routine::IsInstance => platform::is_instance_address() as _,
        Routine::CallForeignPair => platform::call_foreign_pair_address() as _,
        Routine::CopyMemory => libc::memmove as _,
        Routine::FillMemory => libc::memset as _,
        Routine::CopyReferences => cards::copy_references as _,
        Routine::RecordReceiver => clr_lite_jit::record_receiver as _,
        Routine::RemainderSingle => remainder_single as _,
        Routine::RemainderDouble => remainder_double as _,
        _ => return None,
    })
}

extern "C" fn remainder_single(dividend: f32, divisor: f32) -> f32 {
    dividend % divisor
}

extern "C" fn remainder_double(dividend: f64, divisor: f64) -> f64 {
    dividend % divisor
}
