//! Partial methods that are marked `[LibraryImport]`. Elsewhere a source generator writes their marshalling; here they
//! become `extern`, and the runtime marshals them as it does a `DllImport`.

use super::members::Declarer;
use crate::*;

impl Declarer<'_> {
    /// A runtime cannot marshal a span, so a method that has one still needs the generator.
    pub fn is_library_import(&self, method: MethodId, declared: Declared) -> bool {
        let (symbols, marker) = (self.symbols, WellKnownType::LibraryImportAttribute);
        let signature = symbols.definition_signature(method);
        let mut types = signature.parameters.iter().map(|parameter| parameter.ty).chain([signature.return_type]);
        symbols[method].modifiers.is_static()
            && symbols[method].type_parameters.is_empty()
            && symbols.early_attribute(declared.scope, &symbols.declaration(declared).attributes, marker).is_some()
            && !types.any(|ty| symbols.is_ref_like(ty))
    }
}
