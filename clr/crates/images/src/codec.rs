//! Blobs as bytes. Each type's layout is declared once, and both directions follow from that.

use std::ops::Range;

use clr_lite_abi::Routine;
use clr_lite_jit::{
    Blob, CallSite, Callable, Handler, HandlerKind, Position, PositionId, Relocation, RelocationKind, SavedRegister,
    Stub, Symbol, Tier,
};
use clr_lite_metadata::{Cursor, Sink, Token};
use clr_lite_types::{ArrayMethod, MethodId, TypeId, TypeSystem};
use smallvec::{SmallVec, smallvec};

use crate::Request;
use crate::scope::Scope;

/// The types and methods that have been spelled out so far, and are from then on written as their places here.
#[derive(Default)]
pub struct Mentioned {
    pub types: SmallVec<[TypeId; 8]>,
    pub methods: SmallVec<[MethodId; 4]>,
}

impl Mentioned {
    /// A method's code speaks mostly of that method and its type.
    pub fn by(types: &TypeSystem, callable: Callable) -> Self {
        let Callable::Method(method) = callable else { return Self::default() };
        Self { types: smallvec![types.method_owner(method)], methods: smallvec![method] }
    }
}

pub struct Writer<'a> {
    pub scope: Scope<'a>,
    pub bytes: Vec<u8>,
    pub mentioned: Mentioned,
}

pub struct Reader<'a> {
    pub scope: Scope<'a>,
    pub cursor: Cursor<'a>,
    pub mentioned: Mentioned,
    /// What to read placeholders as. Without these they stay as they are.
    pub arguments: &'a [TypeId],
}

pub trait Codec: Sized {
    /// `None` if the value names something that means nothing in another process.
    fn write(&self, writer: &mut Writer) -> Option<()>;
    fn read(reader: &mut Reader) -> Option<Self>;
}

pub fn encode(scope: Scope, mentioned: Mentioned, value: &impl Codec) -> Option<Vec<u8>> {
    let mut writer = Writer { scope, bytes: Vec::with_capacity(32), mentioned };
    value.write(&mut writer).map(|()| writer.bytes)
}

pub fn decode<T: Codec>(scope: Scope, mentioned: Mentioned, arguments: &[TypeId], bytes: &[u8]) -> Option<T> {
    T::read(&mut Reader { scope, cursor: Cursor::new(bytes), mentioned, arguments })
}

impl Codec for u32 {
    fn write(&self, writer: &mut Writer) -> Option<()> {
        (*self < 1 << 29).then(|| writer.bytes.put_compressed(*self))
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        reader.cursor.compressed().ok()
    }
}

impl<T: Codec> Codec for Vec<T> {
    fn write(&self, writer: &mut Writer) -> Option<()> {
        u32::try_from(self.len()).ok()?.write(writer)?;
        self.iter().try_for_each(|item| item.write(writer))
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        let length = u32::read(reader)? as usize;
        let mut items = Self::with_capacity(length.min(reader.cursor.rest().len()));
        for _ in 0..length {
            items.push(T::read(reader)?);
        }
        Some(items)
    }
}

/// Types that are written as a number.
macro_rules! numbers {
    ($($ty:ty: |$value:ident| $into:expr, |$number:ident| $from:expr;)*) => {$(
        impl Codec for $ty {
            fn write(&self, writer: &mut Writer) -> Option<()> {
                let $value = *self;
                u32::write(&$into, writer)
            }

            fn read(reader: &mut Reader) -> Option<Self> {
                u32::read(reader).and_then(|$number| $from)
            }
        }
    )*};
}

numbers! {
    u8: |value| value.into(), |number| number.try_into().ok();
    // The only signed numbers are offsets below the frame pointer.
    i32: |value| value.wrapping_neg() as u32, |number| Some(-(number as i32));
    // The table goes in the low byte, which keeps the number small.
    Token: |token| token.0.rotate_left(8), |number| Some(Token(number.rotate_right(8)));
    Routine: |routine| routine as u32, |number| Routine::ALL.get(number as usize).copied();
    Option<PositionId>: |id| id.map_or(0, |id| id.0 + 1), |number| Some(number.checked_sub(1).map(PositionId));
}

macro_rules! structs {
    ($($ty:ty { $($field:ident),* })*) => {$(
        impl Codec for $ty {
            fn write(&self, writer: &mut Writer) -> Option<()> {
                let Self { $($field),* } = self;
                $($field.write(writer)?;)*
                Some(())
            }

            fn read(reader: &mut Reader) -> Option<Self> {
                Some(Self { $($field: Codec::read(reader)?),* })
            }
        }
    )*};
}

structs! {
    Request { callable, tier }
    Range<u32> { start, end }
    Relocation { offset, kind, symbol }
    SavedRegister { register, offset }
    CallSite { return_offset, handlers, position }
    Handler { kind, landing_offset }
    Position { method, il_offset, caller }
}

macro_rules! enums {
    ($($ty:ty { $($tag:literal $variant:ident $(($($item:ident),*))? $({ $($field:ident),* })?,)* })*) => {$(
        impl Codec for $ty {
            fn write(&self, writer: &mut Writer) -> Option<()> {
                match self {$(
                    Self::$variant $(($($item),*))? $({ $($field),* })? => {
                        writer.bytes.push($tag);
                        $($($item.write(writer)?;)*)?
                        $($($field.write(writer)?;)*)?
                    }
                )*}
                Some(())
            }

            fn read(reader: &mut Reader) -> Option<Self> {
                match reader.cursor.u8().ok()? {
                    $($tag => {
                        $($(let $item = Codec::read(reader)?;)*)?
                        $($(let $field = Codec::read(reader)?;)*)?
                        Some(Self::$variant $(($($item),*))? $({ $($field),* })?)
                    })*
                    _ => None,
                }
            }
        }
    )*};
}

enums! {
    Callable { 0 Method(method), 1 Stub(stub), }
    Tier { 0 Quick, 1 Profiling, 2 Optimized, }
    RelocationKind { 0 Relative, 1 Number, }
    HandlerKind { 0 Catch(ty), 1 Filter(index), 2 Cleanup, }
    ArrayMethod { 0 Constructor, 1 ConstructorWithBounds, 2 Get, 3 Set, 4 Address, }
    Stub {
        0 Invoke(method),
        1 OpenDelegate(ty),
        2 MulticastDelegate(ty),
        4 Loop { method, offset },
        5 Callback(method),
    }
    Symbol {
        0 Routine(routine),
        1 Call(method),
        2 Entry(method),
        3 Dispatch(method),
        4 Unbox(method),
        5 Stub(stub),
        6 Descriptor(ty),
        7 Static(field),
        8 Initialized(ty),
        9 String(module, token),
        10 TypeObject(ty),
        11 Profile { method, words },
        12 TypeWord(ty),
        13 ThreadStatic(field),
        14 MethodIndex(method),
        15 FieldIndex(field),
        16 LoadFailure(index),
        17 Counter,
        18 Import(method),
    }
}

/// A blob's fields, apart from its code, which is copied whole, and two that are never saved.
macro_rules! blob {
    ($($field:ident),*) => {
        impl Codec for Blob {
            fn write(&self, writer: &mut Writer) -> Option<()> {
                let Self { code, load_failures, listing: _, $($field),* } = self;
                // What failed to load here may load in another process.
                load_failures.is_empty().then(|| writer.bytes.put_counted(code))?;
                $($field.write(writer)?;)*
                Some(())
            }

            fn read(reader: &mut Reader) -> Option<Self> {
                let code = reader.cursor.counted().ok()?.to_vec();
                Some(Self { code, load_failures: Vec::new(), listing: None, $($field: Codec::read(reader)?),* })
            }
        }
    };
}

blob!(tier, entry, alignment, relocations, table, saved_registers, call_sites, handlers, positions, filters);
