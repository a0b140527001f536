//! The types that the language itself is defined over. Their ids are constants, so testing for one loads nothing.

use super::TypeId;

macro_rules! special_types {
    ($($variant:ident, $constant:ident, $keyword:expr;)*) => {
        /// A type of the core library's `System` namespace that has a constant [`TypeId`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum SpecialType {
            $($variant,)*
        }

        impl SpecialType {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The type's name in the `System` namespace.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($variant),)*
                }
            }

            /// The C# keyword for the type.
            pub fn keyword(self) -> Option<&'static str> {
                match self {
                    $(Self::$variant => $keyword,)*
                }
            }

            pub(crate) fn named(name: &str) -> Option<Self> {
                match name {
                    $(stringify!($variant) => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }

        impl TypeId {
            $(pub const $constant: Self = SpecialType::$variant.id();)*
        }
    };
}

special_types! {
    Void, VOID, Some("void");
    Object, OBJECT, Some("object");
    String, STRING, Some("string");
    Boolean, BOOL, Some("bool");
    Char, CHAR, Some("char");
    SByte, SBYTE, Some("sbyte");
    Byte, BYTE, Some("byte");
    Int16, SHORT, Some("short");
    UInt16, USHORT, Some("ushort");
    Int32, INT, Some("int");
    UInt32, UINT, Some("uint");
    Int64, LONG, Some("long");
    UInt64, ULONG, Some("ulong");
    IntPtr, NINT, Some("nint");
    UIntPtr, NUINT, Some("nuint");
    Single, FLOAT, Some("float");
    Double, DOUBLE, Some("double");
    Decimal, DECIMAL, Some("decimal");
    ValueType, VALUE_TYPE, None;
    Enum, ENUM, None;
    Array, ARRAY, None;
    Delegate, DELEGATE, None;
    MulticastDelegate, MULTICAST_DELEGATE, None;
    TypedReference, TYPED_REFERENCE, None;
}

impl SpecialType {
    pub const fn id(self) -> TypeId {
        TypeId::plain(self as u32)
    }

    /// `sbyte`, `short`, `int`, `long` or `nint`.
    pub fn is_signed(self) -> bool {
        matches!(self, Self::SByte | Self::Int16 | Self::Int32 | Self::Int64 | Self::IntPtr)
    }

    /// `byte`, `ushort`, `char`, `uint`, `ulong` or `nuint`.
    pub fn is_unsigned(self) -> bool {
        matches!(self, Self::Byte | Self::UInt16 | Self::Char | Self::UInt32 | Self::UInt64 | Self::UIntPtr)
    }

    /// An integral type, `char` and the native integers included (ECMA-334 8.3.6).
    pub fn is_integral(self) -> bool {
        self.is_signed() || self.is_unsigned()
    }

    pub fn is_floating_point(self) -> bool {
        matches!(self, Self::Single | Self::Double)
    }

    pub fn is_numeric(self) -> bool {
        self.is_integral() || self.is_floating_point() || self == Self::Decimal
    }

    /// A numeric type or `bool`.
    pub fn is_simple(self) -> bool {
        self.is_numeric() || self == Self::Boolean
    }

    /// The size in bytes, where `sizeof` is a constant.
    pub fn size(self) -> Option<u32> {
        match self {
            Self::Boolean | Self::SByte | Self::Byte => Some(1),
            Self::Char | Self::Int16 | Self::UInt16 => Some(2),
            Self::Int32 | Self::UInt32 | Self::Single => Some(4),
            Self::Int64 | Self::UInt64 | Self::Double => Some(8),
            Self::Decimal => Some(16),
            _ => None,
        }
    }
}
