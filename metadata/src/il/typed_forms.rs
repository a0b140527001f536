//! The families of opcodes that spell a type in their names, as `ldind.i4` and `conv.ovf.u1` do.

use super::OpCode;
use crate::Primitive;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TypedOperation {
    Convert,
    LoadIndirect,
    StoreIndirect,
    LoadElement,
    StoreElement,
}

macro_rules! typed_forms {
    ($($operation:ident { $($primitive:ident: $($opcode:ident)*;)* })*) => {
        impl OpCode {
            /// The `.ref` forms give `Object`.
            pub const fn typed_form(self) -> Option<(TypedOperation, Primitive)> {
                match self {
                    $($($(Self::$opcode)|* => Some((TypedOperation::$operation, Primitive::$primitive)),)*)*
                    _ => None,
                }
            }
        }
    };
}

typed_forms! {
    Convert {
        SByte: ConvI1 ConvOvfI1 ConvOvfI1Un; Byte: ConvU1 ConvOvfU1 ConvOvfU1Un;
        Int16: ConvI2 ConvOvfI2 ConvOvfI2Un; UInt16: ConvU2 ConvOvfU2 ConvOvfU2Un;
        Int32: ConvI4 ConvOvfI4 ConvOvfI4Un; UInt32: ConvU4 ConvOvfU4 ConvOvfU4Un;
        Int64: ConvI8 ConvOvfI8 ConvOvfI8Un; UInt64: ConvU8 ConvOvfU8 ConvOvfU8Un;
        IntPtr: ConvI ConvOvfI ConvOvfIUn; UIntPtr: ConvU ConvOvfU ConvOvfUUn;
        Single: ConvR4; Double: ConvR8 ConvRUn;
    }
    LoadIndirect {
        SByte: LdindI1; Byte: LdindU1; Int16: LdindI2; UInt16: LdindU2; Int32: LdindI4 LdindU4; Int64: LdindI8;
        IntPtr: LdindI; Single: LdindR4; Double: LdindR8; Object: LdindRef;
    }
    StoreIndirect {
        SByte: StindI1; Int16: StindI2; Int32: StindI4; Int64: StindI8;
        IntPtr: StindI; Single: StindR4; Double: StindR8; Object: StindRef;
    }
    LoadElement {
        SByte: LdelemI1; Byte: LdelemU1; Int16: LdelemI2; UInt16: LdelemU2; Int32: LdelemI4 LdelemU4; Int64: LdelemI8;
        IntPtr: LdelemI; Single: LdelemR4; Double: LdelemR8; Object: LdelemRef;
    }
    StoreElement {
        SByte: StelemI1; Int16: StelemI2; Int32: StelemI4; Int64: StelemI8;
        IntPtr: StelemI; Single: StelemR4; Double: StelemR8; Object: StelemRef;
    }
}
