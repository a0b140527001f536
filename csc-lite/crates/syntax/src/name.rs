//! Interned identifiers, so that comparing or hashing a name is comparing or hashing an integer.

use std::hash::BuildHasher;
use std::ops::Index;

use parking_lot::RwLock;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// A string in an [`Interner`]. Its number depends on the timing of threads, so names have no order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name(u32);

/// Enough that threads which parse different files seldom wait for each other.
const SHARDS: usize = 16;

/// The names of one compilation, shared by all its threads.
pub struct Interner {
    shards: [RwLock<FxHashMap<Box<str>, Name>>; SHARDS],
    texts: boxcar::Vec<Box<str>>,
}

impl Default for Interner {
    fn default() -> Interner {
        let interner = Interner { shards: Default::default(), texts: boxcar::Vec::new() };
        for (name, text) in WELL_KNOWN {
            assert_eq!(interner.intern(text), *name, "'{text}' is listed twice");
        }
        interner
    }
}

impl Interner {
    pub fn intern(&self, text: &str) -> Name {
        self.get(text).unwrap_or_else(|| {
            *self.shard(text).write().entry(text.into()).or_insert_with(|| Name(self.texts.push(text.into()) as u32))
        })
    }

    /// The name, if anything has interned it.
    pub fn get(&self, text: &str) -> Option<Name> {
        self.shard(text).read().get(text).copied()
    }

    #[inline]
    pub fn text(&self, name: Name) -> &str {
        self.text_at(name.0)
    }

    #[inline]
    pub(crate) fn text_at(&self, number: u32) -> &str {
        &self.texts[number as usize]
    }

    fn shard(&self, text: &str) -> &RwLock<FxHashMap<Box<str>, Name>> {
        // The tables use the hash's lowest and highest bits, so the shard is chosen by middle ones.
        &self.shards[(FxBuildHasher.hash_one(text) >> 32) as usize % SHARDS]
    }
}

impl Index<Name> for Interner {
    type Output = str;

    fn index(&self, name: Name) -> &str {
        self.text(name)
    }
}

macro_rules! well_known_names {
    ($($constant:ident = $text:literal,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum WellKnown { $($constant,)* }

        impl Name {
            $(#[doc = concat!("`", $text, "`")] pub const $constant: Name = Name(WellKnown::$constant as u32);)*
        }

        const WELL_KNOWN: &[(Name, &str)] = &[$((Name::$constant, $text),)*];
    };
}

well_known_names! {
    // The name of an identifier that the source left out, and of the global namespace.
    EMPTY = "",

    // Contextual keywords.
    ADD = "add", ARGS = "args", ASSEMBLY = "assembly", AWAIT = "await", DISCARD = "_", DYNAMIC = "dynamic",
    FIELD = "field", GET = "get", GLOBAL = "global", INIT = "init", MANAGED = "managed", MODULE = "module",
    NAMEOF = "nameof", NINT = "nint", NOTNULL = "notnull", NUINT = "nuint", REMOVE = "remove", SET = "set",
    UNMANAGED = "unmanaged", VALUE = "value", VAR = "var",

    // Attribute targets that are not listed above.
    EVENT = "event", METHOD = "method", PARAM = "param", PROPERTY = "property", RETURN = "return", TYPE = "type",
    TYPEVAR = "typevar",

    // Names that the language gives a meaning. `_METHOD` and `_PROPERTY` tell them from keywords.
    ADD_METHOD = "Add", CONSTRUCTOR = ".ctor", COUNT = "Count", CURRENT = "Current", DECONSTRUCT = "Deconstruct",
    DISPOSE = "Dispose", EQUALS_METHOD = "Equals", FINALIZE = "Finalize", GET_ENUMERATOR = "GetEnumerator",
    GET_HASH_CODE = "GetHashCode", GET_PINNABLE_REFERENCE = "GetPinnableReference", HAS_VALUE = "HasValue",
    INVOKE = "Invoke", ITEM = "Item", LENGTH = "Length", MAIN = "Main", MOVE_NEXT = "MoveNext",
    OP_EXPLICIT = "op_Explicit", OP_IMPLICIT = "op_Implicit",
    STATIC_CONSTRUCTOR = ".cctor", THIS = "this", TO_STRING = "ToString", VALUE_PROPERTY = "Value",
}
