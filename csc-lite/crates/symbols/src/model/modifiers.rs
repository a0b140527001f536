//! What the keywords before a declaration mean, whether they were written, implied or read from metadata.

pub use clr_lite_syntax::{RefKind, Variance};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Accessibility {
    Private,
    PrivateProtected,
    Protected,
    Internal,
    ProtectedInternal,
    Public,
}

impl Accessibility {
    /// Whether some code in another assembly has access.
    pub(crate) fn is_exported(self) -> bool {
        matches!(self, Self::Public | Self::Protected | Self::ProtectedInternal)
    }

    pub fn keywords(self) -> &'static str {
        match self {
            Self::Private => "private",
            Self::PrivateProtected => "private protected",
            Self::Protected => "protected",
            Self::Internal => "internal",
            Self::ProtectedInternal => "protected internal",
            Self::Public => "public",
        }
    }
}

bitflags::bitflags! {
    /// The effective modifiers of a type or member, in C#'s terms. A constant is `CONST | STATIC`; an interface
    /// method is `ABSTRACT` without a body and `VIRTUAL` with one; an `ABSTRACT` or `OVERRIDE` member is not also
    /// `VIRTUAL`; a static class is only `STATIC`; structs, enums and delegates are `SEALED`; interfaces are `ABSTRACT`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Modifiers: u32 {
        const STATIC = 1;
        const ABSTRACT = 1 << 1;
        const VIRTUAL = 1 << 2;
        const OVERRIDE = 1 << 3;
        const SEALED = 1 << 4;
        const NEW = 1 << 5;
        /// A `readonly` field, struct or struct member. For referenced structs and members, ask `Symbols::is_readonly`.
        const READONLY = 1 << 6;
        const CONST = 1 << 7;
        const VOLATILE = 1 << 8;
        const EXTERN = 1 << 9;
        /// Declared `unsafe`, or inside something that is.
        const UNSAFE = 1 << 10;
        const ASYNC = 1 << 11;
        const PARTIAL = 1 << 12;
        /// A `ref struct`. For referenced structs, ask `Symbols::is_ref_like`.
        const REF = 1 << 13;
        const REQUIRED = 1 << 14;
        const FILE = 1 << 15;
        /// A fixed-size buffer.
        const FIXED = 1 << 16;
        /// An extension method, or a class that declares some.
        const EXTENSION = 1 << 17;
        /// An `init` accessor.
        const INIT = 1 << 18;
        const RECORD = 1 << 19;
        /// Supplied by the compiler rather than written.
        const IMPLICIT = 1 << 20;
        /// An explicit implementation of an interface member. Its name is qualified, so lookup never finds it.
        const EXPLICIT = 1 << 21;
    }
}

impl Modifiers {
    pub fn is_static(self) -> bool {
        self.contains(Self::STATIC)
    }

    pub fn is_abstract(self) -> bool {
        self.contains(Self::ABSTRACT)
    }

    /// Whether a call dispatches on the receiver's type.
    pub fn is_virtual(self) -> bool {
        self.intersects(Self::VIRTUAL | Self::ABSTRACT | Self::OVERRIDE)
    }

    pub fn is_override(self) -> bool {
        self.contains(Self::OVERRIDE)
    }
}
