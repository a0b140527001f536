//! The values that pass between a host and C#.

use std::fmt;
use std::sync::Arc;

use super::message::Releases;
use super::{Error, Result};

/// An argument or a result. It is a copy, unless it is an [`Object`].
///
/// An argument is converted to its parameter's type if that has room for it: an integer to any numeric type or enum, a
/// string of one character to `char`, an array to any array type or to `IEnumerable<T>` and its like.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    /// `null`, or the result of a `void` method.
    #[default]
    Null,
    /// `bool`
    Bool(bool),
    /// `int`, a smaller integer, or an enum of one.
    Int(i32),
    /// `long`, `uint`, or a `ulong` that fits.
    Long(i64),
    /// `double` or `float`
    Double(f64),
    /// `string` or `char`. A lone surrogate becomes U+FFFD.
    String(String),
    /// `byte[]`
    Bytes(Vec<u8>),
    /// Any other array of one dimension.
    Array(Vec<Value>),
    /// Anything else. A struct is boxed.
    Object(Object),
}

/// A managed object, which stays alive until this and all its clones are dropped, or its runtime is.
///
/// Only clones compare equal. To compare the objects themselves, call their `Equals`.
#[derive(Clone)]
pub struct Object(Arc<Held>);

struct Held {
    number: i64,
    releases: Arc<Releases>,
}

impl Drop for Held {
    fn drop(&mut self) {
        self.releases.lock().push(self.number);
    }
}

impl Object {
    pub(super) fn new(number: i64, releases: &Arc<Releases>) -> Self {
        Self(Arc::new(Held { number, releases: Arc::clone(releases) }))
    }

    /// Its number in the runtime that has these releases.
    pub(super) fn number_in(&self, releases: &Arc<Releases>) -> Result<i64> {
        let is_own = Arc::ptr_eq(&self.0.releases, releases);
        is_own.then_some(self.0.number).ok_or_else(|| Error::Mismatch("the object is another runtime's".to_owned()))
    }
}

impl PartialEq for Object {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Object {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{}", self.0.number)
    }
}

impl Value {
    /// The value as a Rust type, as in `value.get::<i32>()?`. An `Int` is also an `i64` and an `f64`.
    pub fn get<T: TryFrom<Self, Error = Error>>(&self) -> Result<T> {
        self.clone().try_into()
    }

    pub(super) fn has_objects(&self) -> bool {
        match self {
            Self::Array(elements) => elements.iter().any(Self::has_objects),
            other => matches!(other, Self::Object(_)),
        }
    }

    fn kind(&self) -> &'static str {
        match self {
            Self::Null => "Null",
            Self::Bool(_) => "Bool",
            Self::Int(_) => "Int",
            Self::Long(_) => "Long",
            Self::Double(_) => "Double",
            Self::String(_) => "String",
            Self::Bytes(_) => "Bytes",
            Self::Array(_) => "Array",
            Self::Object(_) => "Object",
        }
    }
}

macro_rules! conversions {
    ($($ty:ty: $variant:ident $(| $narrower:ident)?;)*) => {$(
        impl From<$ty> for Value {
            fn from(value: $ty) -> Self {
                Self::$variant(value)
            }
        }

        impl TryFrom<Value> for $ty {
            type Error = Error;

            fn try_from(value: Value) -> Result<Self> {
                match value {
                    Value::$variant(value) => Ok(value),
                    $(Value::$narrower(value) => Ok(value.into()),)?
                    other => Err(Error::Mismatch(format!("expected {}, found {}", stringify!($variant), other.kind()))),
                }
            }
        }
    )*};
}

conversions! {
    bool: Bool;
    i32: Int;
    i64: Long | Int;
    f64: Double | Int;
    String: String;
    Vec<u8>: Bytes;
    Vec<Value>: Array;
    Object: Object;
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::String(text.to_owned())
    }
}

impl<T: Into<Value>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(elements: I) -> Self {
        Self::Array(elements.into_iter().map(Into::into).collect())
    }
}
