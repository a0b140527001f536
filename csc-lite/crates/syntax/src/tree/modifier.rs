//! Modifiers of declarations. The parser reports repeats; which are allowed where is checked with the symbols.

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Modifiers: u32 {
        const PUBLIC = 1 << 0;
        const PROTECTED = 1 << 1;
        const INTERNAL = 1 << 2;
        const PRIVATE = 1 << 3;
        const FILE = 1 << 4;
        const STATIC = 1 << 5;
        const ABSTRACT = 1 << 6;
        const VIRTUAL = 1 << 7;
        const OVERRIDE = 1 << 8;
        const SEALED = 1 << 9;
        const NEW = 1 << 10;
        const EXTERN = 1 << 11;
        const READONLY = 1 << 12;
        const VOLATILE = 1 << 13;
        const UNSAFE = 1 << 14;
        const ASYNC = 1 << 15;
        const PARTIAL = 1 << 16;
        const REQUIRED = 1 << 17;
        /// Of a `ref struct`. The `ref` of a field or a return value is in its `RefType`.
        const REF = 1 << 18;
        const CONST = 1 << 19;
        const FIXED = 1 << 20;
        const SCOPED = 1 << 21;
        const THIS = 1 << 22;
        const PARAMS = 1 << 23;
    }
}

impl Modifiers {
    /// Those that state an accessibility.
    pub const ACCESS: Self = Self::PUBLIC.union(Self::PROTECTED).union(Self::INTERNAL).union(Self::PRIVATE);

    pub(crate) fn of_keyword(keyword: &str) -> Self {
        let named = Self::all().iter_names().find(|(name, _)| name.eq_ignore_ascii_case(keyword));
        named.map_or(Self::empty(), |(_, modifier)| modifier)
    }

    /// The keyword of each modifier in the set.
    pub fn keywords(self) -> impl Iterator<Item = String> {
        self.iter_names().map(|(name, _)| name.to_ascii_lowercase())
    }
}

/// How a value is passed, returned or held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum RefKind {
    #[default]
    None,
    Ref,
    Out,
    In,
    RefReadonly,
}

impl RefKind {
    pub fn is_by_ref(self) -> bool {
        self != RefKind::None
    }

    pub fn is_readonly(self) -> bool {
        matches!(self, RefKind::In | RefKind::RefReadonly)
    }

    pub fn keywords(self) -> &'static str {
        match self {
            RefKind::None => "",
            RefKind::Ref => "ref",
            RefKind::Out => "out",
            RefKind::In => "in",
            RefKind::RefReadonly => "ref readonly",
        }
    }
}
