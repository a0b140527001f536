//! Putting ids together again from parts that were taken out of them, as a native image holds them.
//!
//! Nothing is checked beyond what making an id needs: the parts must have come from the same modules.

use clr_lite_loader::TypeLocation;
use clr_lite_metadata::MethodDefId;

use crate::methods::{MethodKey, Origin};
use crate::{ArrayMethod, MethodId, Result, TypeId, TypeSystem};

impl TypeSystem {
    pub fn type_with(&self, location: TypeLocation, arguments: Box<[TypeId]>) -> Result<TypeId> {
        self.named_type(self.definition_at(location)?, arguments)
    }

    pub fn method_with(&self, owner: TypeId, row: MethodDefId, arguments: Box<[TypeId]>) -> MethodId {
        self.intern_method(MethodKey { owner, origin: Origin::Defined(row), arguments })
    }

    pub fn array_method_of(&self, owner: TypeId, kind: ArrayMethod) -> MethodId {
        self.intern_method(MethodKey { owner, origin: Origin::Array(kind), arguments: Box::default() })
    }
}
