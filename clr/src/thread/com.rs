//! Casts and calls on the wrapper of a native COM object, which has whatever interfaces `QueryInterface` says it has.

use std::sync::atomic::Ordering;

use clr_lite_abi::object::Object;
use clr_lite_types::{MethodId, TypeId};

use super::Thread;
use crate::fault::Result;

const NAMESPACE: &str = "System.Runtime.Interop";

impl Thread {
    /// Whether only the native object knows if `object` has this type.
    #[inline]
    pub(crate) fn is_up_to_com(&self, object: Object, ty: TypeId) -> bool {
        object.type_word() == self.com_object_word.load(Ordering::Relaxed) && self.types().is_com_interface(ty)
    }

    pub(crate) fn com_object_supports(&self, object: Object, interface: TypeId) -> Result<bool> {
        let arguments = [object.address(), interface.index()];
        Ok(self.call_std_lib(NAMESPACE, "ComObject", "Supports", &arguments)? as u8 != 0)
    }

    /// What a virtual or interface call of `method` runs on `receiver`.
    pub(crate) fn override_for(&self, receiver: Object, method: MethodId) -> Result<MethodId> {
        if !self.is_up_to_com(receiver, self.types().method_owner(method)) {
            return Ok(self.types().resolve_virtual(self.type_of(receiver), method)?);
        }
        let stub = self.call_std_lib(NAMESPACE, "ComObject", "StubFor", &[method.index()])?;
        Ok(MethodId::from_index(stub as u32 as usize))
    }
}
