//! IL can throw any object. One that is no `Exception` travels inside a `RuntimeWrappedException`, which is what the
//! handlers of C# see. Those of an assembly that does not ask for that are given the object itself.

use clr_lite_abi::object::Object;
use clr_lite_loader::ModuleId;
use clr_lite_metadata::{AssemblyId, AttributeValue, ConstantValue, Image};

use super::unwind::ManagedFrame;
use crate::fault::Result;
use crate::thread::Thread;

impl Thread {
    /// The `Exception` that throwing an object throws.
    pub(super) fn wrap(&self, thrown: Object) -> Result<Object> {
        if self.descriptor_of(thrown).display[1] == self.exception_layout()?.type_word {
            return Ok(thrown);
        }
        let wrapper = self.call_failures("RuntimeWrapped", &[thrown.address()])?;
        self.exceptions.wrapper_word.set(wrapper.type_word());
        Ok(wrapper)
    }

    /// What the catch clauses and filters of a frame are given.
    #[inline]
    pub(super) fn as_seen_by(&self, frame: ManagedFrame, exception: Object) -> Object {
        if exception.type_word() != self.exceptions.wrapper_word.get() {
            return exception;
        }
        let (types, loader) = (self.types(), self.types().loader());
        let assembly = frame.method().map_or(ModuleId::CORE, |method| loader.assembly_of(types.method_module(method)));
        if assembly == ModuleId::CORE || asks_for_wrappers(loader.image(assembly)) {
            return exception;
        }
        self.call_failures("Unwrap", &[exception.address()]).unwrap_or(exception)
    }
}

/// The attribute's one property is `WrapNonExceptionThrows`.
fn asks_for_wrappers(manifest: &Image) -> bool {
    let attributes =
        manifest.attributes_named(AssemblyId(1), "System.Runtime.CompilerServices", "RuntimeCompatibilityAttribute");
    let arguments = attributes.filter_map(|attribute| manifest.attribute_arguments(&attribute, &|_| None).ok());
    arguments.flat_map(|it| it.named).any(|it| it.value == AttributeValue::Constant(ConstantValue::Boolean(true)))
}
