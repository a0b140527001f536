//! What is known of an entry of the evaluation stack (ECMA-335 III.1.8.1.2), and how two such facts merge.

use clr_lite_types::{KnownType, MethodId, Representation, Scalar, TypeId, TypeKind};
use smallvec::SmallVec;

use crate::analysis::Analysis;
use crate::finding::Checked;
use crate::lifetimes::{Provenance, Scope};
use crate::stack_memory::{Amount, StackMemory};

#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    Int32(Option<Amount>),
    Int64,
    /// Unmanaged pointers too.
    NativeInt(Option<Amount>),
    Float,
    Null,
    /// Boxed, if the type is a value type or may be one.
    Object(TypeId),
    /// The object that the method was called on.
    This,
    /// An object of one of several types, as an index into [`Analysis::unions`]. Two classes that share several
    /// interfaces have no closest common supertype, so the choice is left to each use.
    Union(usize),
    /// A struct, or a generic parameter that may be one, with how far any references in it may go.
    Struct(TypeId, Scope),
    Pointer(TypeId, Provenance),
    /// From `ldftn` or `ldvirtftn`. `is_dispatched` says that it was looked up in the object below it on the stack.
    Method {
        method: MethodId,
        is_dispatched: bool,
    },
    Memory(StackMemory),
}

/// The types of an earlier value and one more, so that thousands of paths can meet without copying the list for each.
#[derive(Clone, Copy)]
pub struct Union {
    earlier: Value,
    added: TypeId,
}

impl Value {
    pub const INT32: Self = Self::Int32(None);
    pub const NATIVE_INT: Self = Self::NativeInt(None);

    pub fn is_object(self) -> bool {
        matches!(self, Self::Null | Self::Object(_) | Self::This | Self::Union(_))
    }

    pub fn is_native_int(self) -> bool {
        matches!(self, Self::NativeInt(_) | Self::Method { .. } | Self::Memory(_))
    }

    /// Whether it is as wide as an address, which unverifiable code may treat alike.
    pub fn is_word(self) -> bool {
        self.is_native_int() || matches!(self, Self::Int64 | Self::Pointer(..))
    }

    pub fn amount(self) -> Option<Amount> {
        match self {
            Self::Int32(amount) | Self::NativeInt(amount) => amount,
            _ => None,
        }
    }
}

/// One side of a mismatch. It is put into words only if there is one.
#[derive(Clone, Copy)]
pub enum Subject {
    Text(&'static str),
    Value(Value),
    Type(TypeId),
    Method(MethodId),
}

macro_rules! subjects {
    ($($variant:ident($source:ty)),*) => {$(
        impl From<$source> for Subject {
            fn from(source: $source) -> Self {
                Self::$variant(source)
            }
        }
    )*};
}
subjects!(Text(&'static str), Value(Value), Type(TypeId), Method(MethodId));

impl Analysis<'_> {
    /// What loading a variable of this type gives. The provenance matters to managed pointers and ref structs.
    pub fn value_of(&self, ty: TypeId, provenance: Provenance) -> Checked<Value> {
        use Scalar::*;
        Ok(match (self.types.kind(ty), self.types.representation(ty)) {
            (&TypeKind::ByRef(target), _) => Value::Pointer(target, provenance),
            (TypeKind::Parameter { .. }, _) if !self.types.is_surely_reference(ty)? => {
                self.struct_of(ty, provenance.scope)
            }
            (_, Representation::Struct | Representation::Void) => self.struct_of(ty, provenance.scope),
            (_, Representation::Scalar(I8 | U8 | I16 | U16 | I32 | U32)) => Value::INT32,
            (_, Representation::Scalar(I64 | U64)) => Value::Int64,
            (_, Representation::Scalar(NativeInt | NativeUInt)) => Value::NATIVE_INT,
            (_, Representation::Scalar(F32 | F64)) => Value::Float,
            (_, Representation::Scalar(Reference | ByRef)) => Value::Object(ty),
        })
    }

    fn struct_of(&self, ty: TypeId, scope: Scope) -> Value {
        Value::Struct(ty, if scope > Scope::Heap && self.types.may_be_byref_like(ty) { scope } else { Scope::Heap })
    }

    /// Whether the value's type is a generic parameter, which each instantiation makes something else.
    pub fn is_generic(&self, value: Value) -> bool {
        matches!(value, Value::Struct(ty, _) if matches!(self.types.kind(ty), TypeKind::Parameter { .. }))
    }

    /// The types that an object may have: none for null.
    pub fn alternatives(&self, mut value: Value) -> SmallVec<[TypeId; 2]> {
        let mut types = SmallVec::new();
        while let Value::Union(index) = value {
            types.push(self.unions[index].added);
            value = self.unions[index].earlier;
        }
        match value {
            Value::Object(ty) => types.push(ty),
            Value::This => types.push(self.owner),
            _ => {}
        }
        types.reverse();
        types
    }

    /// What holds of `known` and `arriving` both (ECMA-335 III.1.8.1.3). It is `known` if that says it already.
    pub fn merge(&mut self, known: Value, arriving: Value) -> Checked<Value> {
        use Value::*;
        Ok(match (known, arriving) {
            _ if known == arriving && !matches!(known, Method { is_dispatched: true, .. }) => known,
            (Int32(_), Int32(_)) => Value::INT32,
            (Null, other) | (other, Null) if other.is_object() => self.forget_this(other),
            _ if known.is_object() && arriving.is_object() => self.merge_objects(known, arriving),
            (Struct(ty, one), Struct(other, two)) if ty == other => Struct(ty, one.max(two)),
            (Pointer(ty, one), Pointer(other, two)) if self.same_storage(ty, other) => Pointer(ty, one.join(two)),
            _ if [known, arriving].iter().all(|value| value.is_native_int() || matches!(value, Int32(_))) => {
                Value::NATIVE_INT
            }
            _ if (known.is_word() && arriving.is_word()) || self.is_generic(known) || self.is_generic(arriving) => {
                self.require(false, known, arriving);
                known
            }
            _ => return Err(self.invalid(known, arriving)),
        })
    }

    /// Forgets that a value is `this`, which must by then be constructed.
    fn forget_this(&mut self, value: Value) -> Value {
        self.check_constructed(value);
        if value == Value::This { Value::Object(self.owner) } else { value }
    }

    fn merge_objects(&mut self, known: Value, arriving: Value) -> Value {
        if !self.is_strict {
            return Value::Object(self.types.known(KnownType::Object));
        }
        let (known, arriving) = (self.forget_this(known), self.forget_this(arriving));
        let (present, mut merged) = (self.alternatives(known), known);
        for added in self.alternatives(arriving).into_iter().filter(|ty| !present.contains(ty)) {
            self.unions.push(Union { earlier: merged, added });
            merged = Value::Union(self.unions.len() - 1);
        }
        merged
    }

    pub fn describe(&self, subject: Subject) -> String {
        let name = |ty| self.types.display_type(ty);
        let value = match subject {
            Subject::Text(text) => return text.to_owned(),
            Subject::Type(ty) => return name(ty),
            Subject::Method(method) => return self.types.display_method(method),
            Subject::Value(value) => value,
        };
        match value {
            Value::Int32(_) => "int32".to_owned(),
            Value::Int64 => "int64".to_owned(),
            Value::NativeInt(_) => "native int".to_owned(),
            Value::Float => "a floating-point number".to_owned(),
            Value::Null => "null".to_owned(),
            Value::Object(ty) if self.types.is_value_type(ty) => format!("boxed {}", name(ty)),
            Value::Object(_) | Value::This | Value::Union(_) => {
                self.alternatives(value).into_iter().map(name).collect::<Vec<_>>().join(" or ")
            }
            Value::Struct(ty, _) => name(ty),
            Value::Pointer(ty, Provenance { is_read_only: true, .. }) => format!("read-only {}&", name(ty)),
            Value::Pointer(ty, _) => format!("{}&", name(ty)),
            Value::Method { method, .. } => format!("the address of {}", self.types.display_method(method)),
            Value::Memory(_) => "memory from `localloc`".to_owned(),
        }
    }
}
