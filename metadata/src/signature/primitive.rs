//! The types that signatures name by a single byte (ECMA-335 II.23.1.16).

macro_rules! primitives {
    ($($name:ident = $code:literal, $keyword:literal;)*) => {
        /// Each is named as its type in the `System` namespace.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum Primitive {
            $($name = $code,)*
        }

        impl Primitive {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            #[inline]
            pub fn from_code(code: u8) -> Option<Self> {
                match code {
                    $($code => Some(Self::$name),)*
                    _ => None,
                }
            }

            /// The type's name in the `System` namespace.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$name => stringify!($name),)*
                }
            }

            /// The type's spelling in ILAsm.
            pub const fn keyword(self) -> &'static str {
                match self {
                    $(Self::$name => $keyword,)*
                }
            }
        }
    };
}

primitives! {
    Void = 0x01, "void";
    Boolean = 0x02, "bool";
    Char = 0x03, "char";
    SByte = 0x04, "int8";
    Byte = 0x05, "uint8";
    Int16 = 0x06, "int16";
    UInt16 = 0x07, "uint16";
    Int32 = 0x08, "int32";
    UInt32 = 0x09, "uint32";
    Int64 = 0x0a, "int64";
    UInt64 = 0x0b, "uint64";
    Single = 0x0c, "float32";
    Double = 0x0d, "float64";
    String = 0x0e, "string";
    TypedReference = 0x16, "typedref";
    IntPtr = 0x18, "native int";
    UIntPtr = 0x19, "native uint";
    Object = 0x1c, "object";
}

impl Primitive {
    /// The size in bytes of the types whose size is the same on every platform.
    pub const fn fixed_size(self) -> Option<usize> {
        match self {
            Self::Boolean | Self::SByte | Self::Byte => Some(1),
            Self::Char | Self::Int16 | Self::UInt16 => Some(2),
            Self::Int32 | Self::UInt32 | Self::Single => Some(4),
            Self::Int64 | Self::UInt64 | Self::Double => Some(8),
            _ => None,
        }
    }
}
