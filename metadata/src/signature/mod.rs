//! Signatures (ECMA-335 II.23.2) as owned trees, which decode from blobs and encode to them.

mod constant;
mod decode;
mod encode;
mod primitive;

pub use constant::ConstantValue;
pub use decode::Decoder;
pub use primitive::Primitive;

use crate::Token;
use crate::error::Result;

/// The element types (II.23.1.16) and leading bytes that are not [`Primitive`]s.
pub(crate) mod element {
    pub const POINTER: u8 = 0x0f;
    pub const BY_REF: u8 = 0x10;
    pub const VALUE_TYPE: u8 = 0x11;
    pub const CLASS: u8 = 0x12;
    pub const TYPE_PARAMETER: u8 = 0x13;
    pub const ARRAY: u8 = 0x14;
    pub const GENERIC_INSTANCE: u8 = 0x15;
    pub const FUNCTION_POINTER: u8 = 0x1b;
    pub const VECTOR: u8 = 0x1d;
    pub const METHOD_PARAMETER: u8 = 0x1e;
    pub const REQUIRED_MODIFIER: u8 = 0x1f;
    pub const OPTIONAL_MODIFIER: u8 = 0x20;
    pub const SENTINEL: u8 = 0x41;
    pub const PINNED: u8 = 0x45;

    pub const FIELD: u8 = 0x06;
    pub const LOCALS: u8 = 0x07;
    pub const PROPERTY: u8 = 0x08;
    pub const METHOD_SPEC: u8 = 0x0a;
    pub const GENERIC: u8 = 0x10;
    pub const HAS_THIS: u8 = 0x20;
    pub const EXPLICIT_THIS: u8 = 0x40;
}

/// A tree that is stored as a blob.
pub trait Signature: Sized {
    fn decode(decoder: &mut Decoder<'_>) -> Result<Self>;
    fn encode(&self, blob: &mut Vec<u8>);

    /// Visits every token in the tree, so that it can be renumbered.
    fn for_each_token(&mut self, visit: &mut dyn FnMut(&mut Token));

    fn to_blob(&self) -> Vec<u8> {
        let mut blob = Vec::new();
        self.encode(&mut blob);
        blob
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum TypeSig {
    Primitive(Primitive),
    /// A TypeDef or TypeRef. With `arguments`, it is an instance of that generic type.
    Named {
        token: Token,
        is_value_type: bool,
        arguments: Vec<TypeSig>,
    },
    /// `!n`
    TypeParameter(u32),
    /// `!!n`
    MethodParameter(u32),
    /// A one-dimensional array that starts at 0.
    Vector(Box<TypeSig>),
    Array(Box<TypeSig>, Box<ArrayShape>),
    Pointer(Box<TypeSig>),
    ByRef(Box<TypeSig>),
    FunctionPointer(Box<MethodSig>),
    /// `modreq` or `modopt`
    Modified {
        modifier: Token,
        is_required: bool,
        unmodified: Box<TypeSig>,
    },
    /// Only as the type of a local.
    Pinned(Box<TypeSig>),
}

impl TypeSig {
    pub const VOID: Self = Self::Primitive(Primitive::Void);

    /// The type under any outermost custom modifiers.
    pub fn unmodified(&self) -> &Self {
        match self {
            Self::Modified { unmodified, .. } => unmodified.unmodified(),
            other => other,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct ArrayShape {
    pub rank: u32,
    pub sizes: Vec<u32>,
    pub lower_bounds: Vec<i32>,
}

impl ArrayShape {
    /// The shape that C# gives `T[,]`: no sizes, and a lower bound of 0 in each dimension.
    pub fn of_rank(rank: u32) -> Self {
        Self { rank, sizes: Vec::new(), lower_bounds: vec![0; rank as usize] }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub enum CallingConvention {
    #[default]
    Managed = 0,
    C = 1,
    StdCall = 2,
    ThisCall = 3,
    FastCall = 4,
    VarArg = 5,
    /// The platform's default, or what modifiers on the return type say.
    Unmanaged = 9,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct MethodSig {
    pub convention: CallingConvention,
    pub has_this: bool,
    pub explicit_this: bool,
    pub generic_arity: u32,
    pub return_type: TypeSig,
    pub parameters: Vec<TypeSig>,
    /// At a vararg call, how many parameters come before the extra arguments.
    pub sentinel: Option<usize>,
}

impl MethodSig {
    /// A managed method that is not generic.
    pub fn new(has_this: bool, return_type: TypeSig, parameters: Vec<TypeSig>) -> Self {
        let convention = CallingConvention::Managed;
        Self { convention, has_this, explicit_this: false, generic_arity: 0, return_type, parameters, sentinel: None }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct FieldSig(pub TypeSig);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct PropertySig {
    pub has_this: bool,
    pub property_type: TypeSig,
    pub parameters: Vec<TypeSig>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct LocalsSig(pub Vec<TypeSig>);

/// The type arguments of a MethodSpec.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct MethodSpecSig(pub Vec<TypeSig>);

/// The signature of a MemberRef or a StandAloneSig, whose first byte says what it is.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum MemberSig {
    Field(TypeSig),
    Method(MethodSig),
    Locals(Vec<TypeSig>),
}

/// Ties a tree to its decoder and encoder, and lists the types in it.
macro_rules! signatures {
    ($($tree:ident: $decode:ident, $encode:ident, |$this:ident| $types:expr;)*) => {$(
        impl Signature for $tree {
            fn decode(decoder: &mut Decoder<'_>) -> Result<Self> {
                decoder.$decode()
            }

            fn encode(&self, blob: &mut Vec<u8>) {
                encode::$encode(self, blob);
            }

            fn for_each_token(&mut self, visit: &mut dyn FnMut(&mut Token)) {
                let $this = self;
                for ty in $types {
                    visit_tokens(ty, visit);
                }
            }
        }
    )*};
}

signatures! {
    TypeSig: type_sig, type_sig, |ty| [ty];
    FieldSig: field, field, |field| [&mut field.0];
    MethodSig: method, method, |method| method.parameters.iter_mut().chain([&mut method.return_type]);
    PropertySig: property, property, |property| property.parameters.iter_mut().chain([&mut property.property_type]);
    LocalsSig: locals, locals, |locals| &mut locals.0;
    MethodSpecSig: method_spec, method_spec, |arguments| &mut arguments.0;
    MemberSig: member, member, |member| match member {
        MemberSig::Field(ty) => [].iter_mut().chain(Some(ty)),
        MemberSig::Method(method) => method.parameters.iter_mut().chain(Some(&mut method.return_type)),
        MemberSig::Locals(locals) => locals.iter_mut().chain(None),
    };
}

fn visit_tokens(ty: &mut TypeSig, visit: &mut dyn FnMut(&mut Token)) {
    match ty {
        TypeSig::Primitive(_) | TypeSig::TypeParameter(_) | TypeSig::MethodParameter(_) => {}
        TypeSig::Named { token, arguments, .. } => {
            visit(token);
            arguments.iter_mut().for_each(|argument| visit_tokens(argument, visit));
        }
        TypeSig::Modified { modifier, unmodified, .. } => {
            visit(modifier);
            visit_tokens(unmodified, visit);
        }
        TypeSig::FunctionPointer(method) => method.for_each_token(visit),
        TypeSig::Vector(inner)
        | TypeSig::Array(inner, _)
        | TypeSig::Pointer(inner)
        | TypeSig::ByRef(inner)
        | TypeSig::Pinned(inner) => visit_tokens(inner, visit),
    }
}
