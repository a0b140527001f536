//! The types of std-lib that the runtime itself relies on.

use clr_lite_loader::{LoaderError, ModuleId};
use clr_lite_metadata::Primitive;

use crate::{Result, TypeId, TypeSystem};

macro_rules! known_types {
    (primitives: $($primitive:ident)*; others: $($other:ident)*;) => {
        /// Each is named as its type in the `System` namespace.
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub enum KnownType {
            $($primitive,)*
            $($other,)*
            Nullable,
        }

        impl KnownType {
            pub(crate) const ALL: &[Self] = &[$(Self::$primitive,)* $(Self::$other,)* Self::Nullable];

            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$primitive => stringify!($primitive),)*
                    $(Self::$other => stringify!($other),)*
                    Self::Nullable => "Nullable`1",
                }
            }

            pub fn of_primitive(primitive: Primitive) -> Option<Self> {
                match primitive {
                    $(Primitive::$primitive => Some(Self::$primitive),)*
                    Primitive::TypedReference => None,
                }
            }
        }
    };
}

known_types! {
    primitives: Object String Void Boolean Char SByte Byte Int16 UInt16 Int32 UInt32 Int64 UInt64 IntPtr UIntPtr Single
        Double;
    others: ValueType Enum Array Delegate MulticastDelegate Exception RuntimeType RuntimeTypeHandle
        RuntimeMethodHandle RuntimeFieldHandle;
}

impl TypeSystem {
    pub fn known(&self, known: KnownType) -> TypeId {
        self.known[known as usize]
    }

    /// By definition, so `int?` is `Some(Nullable)`.
    pub fn as_known(&self, ty: TypeId) -> Option<KnownType> {
        self.definition_facts(ty)?.known
    }

    /// A type of std-lib that is not nested. The name of a generic type includes its arity, as in ``List`1``.
    pub fn core_type(&self, namespace: &str, name: &str) -> Result<TypeId> {
        let missing = || LoaderError::TypeNotFound {
            name: format!("{namespace}.{name}"),
            by: "clr".into(),
            searched: self.loader.path(ModuleId::CORE).to_owned(),
        };
        self.type_at(self.loader.find_type(ModuleId::CORE, namespace, name)?.ok_or_else(missing)?)
    }

    pub fn primitive_type(&self, primitive: Primitive) -> Result<TypeId> {
        match KnownType::of_primitive(primitive) {
            Some(known) => Ok(self.known(known)),
            None => self.core_type("System", primitive.name()),
        }
    }
}
