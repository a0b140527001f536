//! `MethodImplOptions.Synchronized`: the whole method holds the monitor of `this`, or of its type if it is static.

use clr_lite_abi::Routine;
use clr_lite_types::{KnownType, MethodId};

use crate::HandlerKind;
use crate::emit::{Emitted, Emitter, Operand, Place};

/// Where the object whose monitor is held is kept.
#[derive(Clone, Copy)]
pub struct Monitor(Place);

impl Monitor {
    /// Enters the monitor, and goes on in a region that leaves it if an exception escapes.
    pub fn enter(emitter: &mut Emitter, method: MethodId, arguments: &[Operand]) -> Emitted<Self> {
        let (types, shape) = (emitter.types, emitter.known_shape(KnownType::Object)?);
        let object = if types.is_static(method) {
            emitter.type_object(types.method_owner(method))
        } else {
            arguments[0].clone()
        };
        let monitor = Self(emitter.spill(&object, &shape)?);
        monitor.call(emitter, "Enter")?;
        let (region, payload) = emitter.ir.region_with_pad(HandlerKind::Cleanup, None);
        let body = emitter.ir.block_in(Some(region));
        emitter.ir.jump(body);
        emitter.ir.switch_to(emitter.ir.function.regions[region].pad);
        monitor.exit(emitter)?;
        emitter.ir.run(Routine::Resume, &payload);
        emitter.ir.switch_to(body);
        Ok(monitor)
    }

    pub fn exit(self, emitter: &mut Emitter) -> Emitted {
        let outside = emitter.ir.block_in(None);
        emitter.ir.continue_in(outside, &[]);
        self.call(emitter, "Exit")
    }

    fn call(self, emitter: &mut Emitter, name: &str) -> Emitted {
        let (types, shape) = (emitter.types, emitter.known_shape(KnownType::Object)?);
        let method = types.find_overload(types.core_type("System.Threading", "Monitor")?, name, &[shape.ty])?;
        let object = emitter.load(self.0, &shape);
        emitter.call(method, vec![object]).map(drop)
    }
}
