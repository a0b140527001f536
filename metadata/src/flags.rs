//! The flag words of the tables (ECMA-335 II.23.1). Where several bits hold one of a set of values, an enum reads
//! them and converts back.

use bitflags::bitflags;

/// Declares flag words, which keep the bits that they do not name.
macro_rules! flag_words {
    ($($(#[$doc:meta])* $name:ident: $bits:ty { $($flag:ident = $value:expr,)* })*) => {$(
        bitflags! {
            $(#[$doc])*
            #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
            pub struct $name: $bits {
                $(const $flag = $value;)*
                const _ = !0;
            }
        }

        impl crate::tables::Cell for $name {
            const KIND: crate::ColumnKind = <$bits as crate::tables::Cell>::KIND;

            fn from_raw(raw: u32) -> Self {
                Self::from_bits_retain(raw as $bits)
            }

            fn to_raw(self) -> u32 {
                self.bits().into()
            }
        }
    )*};
}

flag_words! {
    /// See also [`TypeVisibility`].
    TypeFlags: u32 {
        SEQUENTIAL_LAYOUT = 0x8,
        EXPLICIT_LAYOUT = 0x10,
        INTERFACE = 0x20,
        ABSTRACT = 0x80,
        SEALED = 0x100,
        SPECIAL_NAME = 0x400,
        RT_SPECIAL_NAME = 0x800,
        IMPORT = 0x1000,
        SERIALIZABLE = 0x2000,
        WINDOWS_RUNTIME = 0x4000,
        UNICODE_CLASS = 0x1_0000,
        AUTO_CLASS = 0x2_0000,
        HAS_SECURITY = 0x4_0000,
        BEFORE_FIELD_INIT = 0x10_0000,
        FORWARDER = 0x20_0000,
    }
    /// See also [`MemberAccess`].
    FieldFlags: u16 {
        STATIC = 0x10,
        INIT_ONLY = 0x20,
        LITERAL = 0x40,
        NOT_SERIALIZED = 0x80,
        HAS_FIELD_RVA = 0x100,
        SPECIAL_NAME = 0x200,
        RT_SPECIAL_NAME = 0x400,
        HAS_FIELD_MARSHAL = 0x1000,
        PINVOKE_IMPL = 0x2000,
        HAS_DEFAULT = 0x8000,
    }
    /// See also [`MemberAccess`].
    MethodFlags: u16 {
        UNMANAGED_EXPORT = 0x8,
        STATIC = 0x10,
        FINAL = 0x20,
        VIRTUAL = 0x40,
        HIDE_BY_SIG = 0x80,
        NEW_SLOT = 0x100,
        STRICT = 0x200,
        ABSTRACT = 0x400,
        SPECIAL_NAME = 0x800,
        RT_SPECIAL_NAME = 0x1000,
        PINVOKE_IMPL = 0x2000,
        HAS_SECURITY = 0x4000,
        REQUIRE_SEC_OBJECT = 0x8000,
    }
    /// `RUNTIME` is both bits of the code type, so `contains` tests it and `NATIVE` does not exclude it.
    MethodImplFlags: u16 {
        NATIVE = 0x1,
        RUNTIME = 0x3,
        UNMANAGED = 0x4,
        NO_INLINING = 0x8,
        FORWARD_REF = 0x10,
        SYNCHRONIZED = 0x20,
        NO_OPTIMIZATION = 0x40,
        PRESERVE_SIG = 0x80,
        AGGRESSIVE_INLINING = 0x100,
        AGGRESSIVE_OPTIMIZATION = 0x200,
        INTERNAL_CALL = 0x1000,
    }
    ParamFlags: u16 {
        IN = 0x1,
        OUT = 0x2,
        OPTIONAL = 0x10,
        HAS_DEFAULT = 0x1000,
        HAS_FIELD_MARSHAL = 0x2000,
    }
    /// Of a property or an event.
    AssociationFlags: u16 {
        SPECIAL_NAME = 0x200,
        RT_SPECIAL_NAME = 0x400,
        HAS_DEFAULT = 0x1000,
    }
    SemanticsFlags: u16 {
        SETTER = 0x1,
        GETTER = 0x2,
        OTHER = 0x4,
        ADD_ON = 0x8,
        REMOVE_ON = 0x10,
        FIRE = 0x20,
    }
    GenericParamFlags: u16 {
        COVARIANT = 0x1,
        CONTRAVARIANT = 0x2,
        REFERENCE_TYPE = 0x4,
        NOT_NULLABLE_VALUE_TYPE = 0x8,
        DEFAULT_CONSTRUCTOR = 0x10,
        ALLOW_BY_REF_LIKE = 0x20,
    }
    /// The character set and the calling convention are values under their masks.
    PInvokeFlags: u16 {
        NO_MANGLE = 0x1,
        CHAR_SET_ANSI = 0x2,
        CHAR_SET_UNICODE = 0x4,
        CHAR_SET_AUTO = 0x6,
        CHAR_SET_MASK = 0x6,
        SUPPORTS_LAST_ERROR = 0x40,
        CALL_CONV_WINAPI = 0x100,
        CALL_CONV_CDECL = 0x200,
        CALL_CONV_STDCALL = 0x300,
        CALL_CONV_THISCALL = 0x400,
        CALL_CONV_FASTCALL = 0x500,
        CALL_CONV_MASK = 0x700,
    }
    AssemblyFlags: u32 {
        PUBLIC_KEY = 0x1,
        RETARGETABLE = 0x100,
    }
    FileFlags: u32 {
        CONTAINS_NO_METADATA = 0x1,
    }
    ResourceFlags: u32 {
        PUBLIC = 0x1,
        PRIVATE = 0x2,
    }
    /// Of the CLI header (II.25.3.3.1).
    RuntimeFlags: u32 {
        IL_ONLY = 0x1,
        REQUIRES_32_BIT = 0x2,
        IL_LIBRARY = 0x4,
        STRONG_NAME_SIGNED = 0x8,
        NATIVE_ENTRY_POINT = 0x10,
        PREFERS_32_BIT = 0x2_0000,
    }
}

/// Who may see a type; the low three bits of [`TypeFlags`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TypeVisibility {
    NotPublic,
    Public,
    NestedPublic,
    NestedPrivate,
    NestedFamily,
    NestedAssembly,
    NestedFamilyAndAssembly,
    NestedFamilyOrAssembly,
}

impl TypeFlags {
    pub fn visibility(self) -> TypeVisibility {
        use TypeVisibility::*;
        [
            NotPublic,
            Public,
            NestedPublic,
            NestedPrivate,
            NestedFamily,
            NestedAssembly,
            NestedFamilyAndAssembly,
            NestedFamilyOrAssembly,
        ][self.bits() as usize & 7]
    }

    pub fn is_nested(self) -> bool {
        !matches!(self.visibility(), TypeVisibility::NotPublic | TypeVisibility::Public)
    }
}

impl From<TypeVisibility> for TypeFlags {
    fn from(visibility: TypeVisibility) -> Self {
        Self::from_bits_retain(visibility as u32)
    }
}

/// Who may use a member; the low three bits of [`FieldFlags`] and [`MethodFlags`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MemberAccess {
    CompilerControlled,
    Private,
    FamilyAndAssembly,
    Assembly,
    Family,
    FamilyOrAssembly,
    Public,
}

impl MemberAccess {
    fn from_bits(bits: u16) -> Self {
        use MemberAccess::*;
        let values = [CompilerControlled, Private, FamilyAndAssembly, Assembly, Family, FamilyOrAssembly, Public];
        values.get(usize::from(bits & 7)).copied().unwrap_or(CompilerControlled)
    }
}

impl FieldFlags {
    pub fn access(self) -> MemberAccess {
        MemberAccess::from_bits(self.bits())
    }
}

impl MethodFlags {
    pub fn access(self) -> MemberAccess {
        MemberAccess::from_bits(self.bits())
    }
}

impl From<MemberAccess> for FieldFlags {
    fn from(access: MemberAccess) -> Self {
        Self::from_bits_retain(access as u16)
    }
}

impl From<MemberAccess> for MethodFlags {
    fn from(access: MemberAccess) -> Self {
        Self::from_bits_retain(access as u16)
    }
}
