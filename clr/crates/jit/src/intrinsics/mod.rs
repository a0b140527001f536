//! The methods of std-lib that the compiler expands in place, declared once in [`find`].
//!
//! One that has a body may decline, and is then called like any other. One that is `extern` always expands, and its own
//! code, for a delegate or a function pointer, is that expansion.

mod collections;
mod lanes;
mod memory;
mod numeric;
mod strings;
mod types;

use clr_lite_types::{MethodId, TypeId};

use crate::emit::{Emitted, Emitter, Operand};
use crate::ir::{BinaryOp, Condition, Op, UnaryOp, Value};

/// A call, with its arguments already of the parameters' types.
pub struct Call<'a> {
    pub method: MethodId,
    pub arguments: &'a [Operand],
    pub type_arguments: &'a [TypeId],
    pub result: TypeId,
}

type Expansion = Emitted<Option<Operand>>;
type Expander = fn(&mut Emitter, &Call) -> Expansion;

impl Call<'_> {
    fn value(&self, index: usize) -> Value {
        self.arguments[index].values[0]
    }

    /// The value as the call's result.
    fn gives(&self, emitter: &Emitter, value: Value) -> Expansion {
        Ok(Some(emitter.operand(self.result, smallvec::smallvec![value])))
    }
}

pub fn expand(emitter: &mut Emitter, method: MethodId, arguments: &[Operand]) -> Expansion {
    let types = emitter.types;
    if !types.is_core_method(method) {
        return Ok(None);
    }
    let Some(expander) = find(types.definition_name(types.method_owner(method)).1, types.method_name(method)) else {
        return Ok(None);
    };
    let (type_arguments, result) = (types.method_arguments(method), types.signature(method)?.result);
    expander(emitter, &Call { method, arguments, type_arguments, result })
}

fn find(class: &str, method: &str) -> Option<Expander> {
    Some(match (class, method) {
        ("Unsafe", "As" | "AsRef" | "AsPointer") => |emitter, call| call.gives(emitter, call.value(0)),
        ("Unsafe", "SizeOf") => memory::size_of,
        ("Unsafe", "Add") => memory::add,
        ("Unsafe", "AddByteOffset") => |emitter, call| memory::binary(emitter, call, BinaryOp::Add, [0, 1]),
        ("Unsafe", "ByteOffset") => |emitter, call| memory::binary(emitter, call, BinaryOp::Subtract, [1, 0]),
        ("Unsafe", "AreSame") => |emitter, call| memory::compare(emitter, call, Condition::Equal),
        ("Unsafe", "IsAddressLessThan") => |emitter, call| memory::compare(emitter, call, Condition::Below),
        ("Interlocked", "Exchange") => |emitter, call| memory::atomic(emitter, call, Op::Exchange, &[0, 1]),
        ("Interlocked", "ExchangeAdd") => |emitter, call| memory::atomic(emitter, call, Op::ExchangeAdd, &[0, 1]),
        ("Interlocked", "CompareExchange") => {
            |emitter, call| memory::atomic(emitter, call, Op::CompareExchange, &[0, 2, 1])
        }
        ("Interlocked", "MemoryBarrier") => memory::fence,
        ("Buffer", "MoveReferences") => memory::move_references,
        ("Lanes", "Equal") => lanes::equal,
        ("Lanes", "Same") => lanes::same,

        ("String" | "Array", "get_Length") => collections::length,
        ("String", "get_Chars") => strings::character,
        ("String", "Allocate") => strings::allocate,
        ("String", "op_Equality") => strings::equals_literal,
        ("Span`1" | "ReadOnlySpan`1", "get_Item") => collections::span_element,
        ("MemoryMarshal", "GetArrayDataReference") => collections::vector_data,
        ("Array", "GetLength") => collections::dimension_length,
        ("DefaultComparison", "AreEqual") => {
            |emitter, call| collections::specialize(emitter, call, "IEquatable`1", "AreEqualEquatable")
        }
        ("DefaultComparison", "Compare") => {
            |emitter, call| collections::specialize(emitter, call, "IComparable`1", "CompareComparable")
        }

        ("Math" | "MathF", "Sqrt") => |emitter, call| numeric::float(emitter, call, UnaryOp::SquareRoot),
        ("Math" | "MathF", "Abs") => numeric::absolute,
        ("Math", "Sign") => numeric::sign,
        ("Math" | "MathF", "Floor") => |emitter, call| numeric::float(emitter, call, UnaryOp::Floor),
        ("Math" | "MathF", "Ceiling") => |emitter, call| numeric::float(emitter, call, UnaryOp::Ceiling),
        ("Math" | "MathF", "Truncate") => |emitter, call| numeric::float(emitter, call, UnaryOp::Truncate),
        ("Math" | "MathF", "Round") => |emitter, call| numeric::float(emitter, call, UnaryOp::Round),
        ("Math", "Min") => |emitter, call| numeric::extreme(emitter, call, BinaryOp::Minimum),
        ("Math", "Max") => |emitter, call| numeric::extreme(emitter, call, BinaryOp::Maximum),
        ("Int32" | "Int64", "CompareTo") => |emitter, call| numeric::order(emitter, call, Condition::Less),
        ("UInt32" | "UInt64", "CompareTo") => |emitter, call| numeric::order(emitter, call, Condition::Below),
        ("Math", "MultiplyHigh") => {
            |emitter, call| memory::binary(emitter, call, BinaryOp::MultiplyHighUnsigned, [0, 1])
        }
        ("BitOperations", "PopCount") => |emitter, call| numeric::count_bits(emitter, call, UnaryOp::PopCount),
        ("BitOperations", "LeadingZeroCount") => {
            |emitter, call| numeric::count_bits(emitter, call, UnaryOp::LeadingZeros)
        }
        ("BitOperations", "TrailingZeroCount") => {
            |emitter, call| numeric::count_bits(emitter, call, UnaryOp::TrailingZeros)
        }
        ("BitConverter", "DoubleToInt64Bits" | "Int64BitsToDouble" | "SingleToInt32Bits" | "Int32BitsToSingle") => {
            numeric::reinterpret
        }

        ("RuntimeHelpers", "IsReferenceOrContainsReferences") => types::holds_references,
        ("RuntimeHelpers", "TypeIdOf") => types::type_word,
        ("Object", "GetType") => types::known_type_of_object,
        ("TypeSystem", "TypeObjectOf") => types::type_of_object,
        ("Type", "GetTypeFromHandle") => types::type_from_handle,
        ("Type", "op_Equality") => |emitter, call| types::compare(emitter, call, Condition::Equal),
        ("Type", "op_Inequality") => |emitter, call| types::compare(emitter, call, Condition::NotEqual),
        ("Type" | "RuntimeType", "get_IsValueType") => types::is_value_type,
        ("Activator", "HasKnownConstructor") => types::has_known_constructor,
        ("Activator", "Construct") => types::construct,
        ("Enum", "HasFlag") => types::has_flag,
        _ => return None,
    })
}
