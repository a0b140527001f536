//! std-lib trusts its pointers, and a `ref` can be null even in verifiable code. So each is checked on its way in: by
//! the caller if it names the method, and by the method too, for those who reach it through a delegate or an interface.

use clr_lite_metadata::{MemberAccess, MethodFlags};
use clr_lite_types::MethodId;

use super::{Emitted, Emitter, Kind, Operand};

impl Emitter<'_> {
    /// Whether the IL being imported is std-lib's. A stub has none.
    pub fn is_in_library(&self) -> Option<bool> {
        self.ir.position.map(|position| self.types.is_core_method(position.method))
    }

    /// Before a direct call.
    pub fn check_outgoing_pointers(&mut self, callee: MethodId, arguments: &[Operand]) -> Emitted {
        if self.is_in_library() == Some(false) && self.trusts_pointers(callee) {
            self.check_pointers(arguments)
        } else {
            Ok(())
        }
    }

    /// As a method starts. A `this` that comes indirectly is in a box, and so is not null.
    pub fn check_incoming_pointers(&mut self, method: MethodId, arguments: &[Operand]) -> Emitted {
        let types = self.types;
        let passed = &arguments[usize::from(types.signature(method)?.has_this)..];
        if !passed.iter().any(is_pointer) || !self.trusts_pointers(method) {
            return Ok(());
        }
        let flags = types.method_flags(method);
        let is_offered = (flags.access() == MemberAccess::Public || flags.contains(MethodFlags::VIRTUAL))
            && types.is_public(types.method_owner(method))?;
        if is_offered { self.check_pointers(passed) } else { Ok(()) }
    }

    /// The two classes that are meant to take null are not verifiable.
    fn trusts_pointers(&self, method: MethodId) -> bool {
        let types = self.types;
        types.is_core_method(method)
            && !matches!(types.definition_name(types.method_owner(method)).1, "Unsafe" | "MemoryMarshal")
    }

    fn check_pointers(&mut self, arguments: &[Operand]) -> Emitted {
        arguments.iter().filter(|it| is_pointer(it)).try_for_each(|pointer| self.dereference(pointer).map(drop))
    }
}

fn is_pointer(operand: &Operand) -> bool {
    matches!(operand.kind, Kind::Pointer(_))
}
