//! The bytes that pass between a host and std-lib's `System.Runtime.Hosting`.
//!
//! A value is a tag and then its contents, little-endian, with a 32-bit count before those that vary in length. A
//! message is an array of its parts. One from the host starts with an array of the objects that it has let go of.

use std::sync::Arc;

use parking_lot::Mutex;

use super::{Error, Exception, Object, Result, Value};

/// As std-lib's `MessageTag` has them.
mod tag {
    pub const NULL: u8 = 0;
    pub const BOOL: u8 = 1;
    pub const INT: u8 = 2;
    pub const LONG: u8 = 3;
    pub const DOUBLE: u8 = 4;
    pub const STRING: u8 = 5;
    pub const BYTES: u8 = 6;
    pub const ARRAY: u8 = 7;
    pub const OBJECT: u8 = 8;
}

/// The first part of a message from the host, as std-lib's `HostRequests` has it.
pub(super) enum Request {
    AddAssembly,
    RunMain,
    Construct,
    CallStatic,
    CallInstance,
}

/// The first part of std-lib's answer to a request, which is anything else for an exception.
mod answer {
    pub const VALUE: i32 = 0;
    pub const MISMATCH: i32 = 1;
}

/// The numbers of objects that the host has dropped, until a message carries them. There is one for each runtime.
pub(super) type Releases = Mutex<Vec<i64>>;

pub(super) fn encode(releases: &Arc<Releases>, head: &[Value], rest: &[Value]) -> Result<Vec<u8>> {
    let mut parts = Writer { bytes: Vec::with_capacity(128), releases };
    parts.counted(tag::ARRAY, head.len() + rest.len(), &[])?;
    head.iter().chain(rest).try_for_each(|value| parts.value(value))?;
    // These are taken last, so that a failure above loses none.
    let released = std::mem::take(&mut *releases.lock()).into_iter().map(Value::Long).collect();
    let mut message = Writer { bytes: Vec::new(), releases };
    message.value(&Value::Array(released))?;
    Ok([message.bytes, parts.bytes].concat())
}

/// The parts of a message from std-lib, which is trusted to be well formed.
pub(super) fn decode(releases: &Arc<Releases>, message: &[u8]) -> Vec<Value> {
    Reader { rest: &message[1..], releases }.array()
}

/// What the parts of std-lib's answer to a request mean.
pub(super) fn outcome(parts: Vec<Value>) -> Result<Value> {
    let mut parts = parts.into_iter();
    let (kind, mut next) = (parts.next(), || parts.next().unwrap_or_default());
    match kind {
        Some(Value::Int(answer::VALUE)) => Ok(next()),
        Some(Value::Int(answer::MISMATCH)) => Err(Error::Mismatch(next().try_into()?)),
        _ => {
            let (type_name, message, details) = (next().try_into()?, next().try_into()?, next().try_into()?);
            Err(Error::Exception(Exception { type_name, message, details }))
        }
    }
}

struct Writer<'a> {
    bytes: Vec<u8>,
    releases: &'a Arc<Releases>,
}

impl Writer<'_> {
    fn value(&mut self, value: &Value) -> Result<()> {
        match value {
            Value::Null => self.tagged(tag::NULL, &[]),
            Value::Bool(truth) => self.tagged(tag::BOOL, &[u8::from(*truth)]),
            Value::Int(number) => self.tagged(tag::INT, &number.to_le_bytes()),
            Value::Long(number) => self.tagged(tag::LONG, &number.to_le_bytes()),
            Value::Double(number) => self.tagged(tag::DOUBLE, &number.to_le_bytes()),
            Value::String(text) => self.counted(tag::STRING, text.len(), text.as_bytes())?,
            Value::Bytes(bytes) => self.counted(tag::BYTES, bytes.len(), bytes)?,
            Value::Array(elements) => {
                self.counted(tag::ARRAY, elements.len(), &[])?;
                elements.iter().try_for_each(|element| self.value(element))?;
            }
            Value::Object(object) => self.tagged(tag::OBJECT, &object.number_in(self.releases)?.to_le_bytes()),
        }
        Ok(())
    }

    fn tagged(&mut self, tag: u8, contents: &[u8]) {
        self.bytes.push(tag);
        self.bytes.extend_from_slice(contents);
    }

    fn counted(&mut self, tag: u8, count: usize, contents: &[u8]) -> Result<()> {
        let count = i32::try_from(count).map_err(|_| Error::Mismatch(format!("a length of {count} is too great")))?;
        self.tagged(tag, &count.to_le_bytes());
        self.bytes.extend_from_slice(contents);
        Ok(())
    }
}

struct Reader<'a> {
    rest: &'a [u8],
    releases: &'a Arc<Releases>,
}

impl<'a> Reader<'a> {
    fn value(&mut self) -> Value {
        match self.fixed() {
            [tag::BOOL] => Value::Bool(self.fixed() != [0]),
            [tag::INT] => Value::Int(i32::from_le_bytes(self.fixed())),
            [tag::LONG] => Value::Long(i64::from_le_bytes(self.fixed())),
            [tag::DOUBLE] => Value::Double(f64::from_le_bytes(self.fixed())),
            [tag::STRING] => Value::String(String::from_utf8_lossy(self.counted()).into_owned()),
            [tag::BYTES] => Value::Bytes(self.counted().to_vec()),
            [tag::ARRAY] => Value::Array(self.array()),
            [tag::OBJECT] => Value::Object(Object::new(i64::from_le_bytes(self.fixed()), self.releases)),
            _ => Value::Null,
        }
    }

    fn array(&mut self) -> Vec<Value> {
        (0..self.count()).map(|_| self.value()).collect()
    }

    fn counted(&mut self) -> &'a [u8] {
        let count = self.count();
        self.take(count)
    }

    fn count(&mut self) -> usize {
        u32::from_le_bytes(self.fixed()) as usize
    }

    fn fixed<const SIZE: usize>(&mut self) -> [u8; SIZE] {
        let bytes = self.take(SIZE);
        std::array::from_fn(|index| bytes[index])
    }

    fn take(&mut self, count: usize) -> &'a [u8] {
        let taken;
        (taken, self.rest) = self.rest.split_at(count);
        taken
    }
}
