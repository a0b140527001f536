//! The functions that have no IL: stubs, and the methods that the runtime or the compiler implements.

use clr_lite_abi::Routine;
use clr_lite_types::{Implementation, KnownType, MethodId, TypeId};

use crate::convention::CallShape;
use crate::emit::{Emitted, Emitter, Operand, Place, Stop};
use crate::ir::{BinaryOp, Cell, Condition, Edge, Function, Memory, Op, Type};
use crate::profile::HOT_CALLS;
use crate::{Symbol, Tier, intrinsics};

/// The code of a method that has no IL, for the callers that reach it by its address.
pub fn method_without_il(emitter: &mut Emitter, method: MethodId) -> Emitted {
    let shape = CallShape::of_method(emitter.types, method)?;
    let incoming = emitter.receive(&shape);
    let arguments = &incoming.arguments;
    emitter.check_incoming_pointers(method, arguments)?;
    let result = match emitter.types.implementation(method) {
        Implementation::Array(kind) => emitter.array_method(method, kind, arguments)?,
        Implementation::Delegate(kind) => emitter.delegate_method(method, kind, arguments)?,
        Implementation::PlatformInvoke => emitter.call_import(method, &shape, arguments)?,
        _ => intrinsics::expand(emitter, method, arguments)?
            .ok_or_else(|| Stop::Unsupported("a method with no implementation".to_owned()))?,
    };
    emitter.return_result(&incoming, &result)
}

/// Starts the function by counting the call. It has no profile, but its quick code is replaced like any other.
pub fn counted<'e, 't>(emitter: &'e mut Emitter<'t>) -> &'e mut Emitter<'t> {
    if emitter.tier == Tier::Profiling {
        let count = Op::CountTowards { offset: 0, period: HOT_CALLS, routine: Routine::Optimize };
        let counter = emitter.ir.symbol(Symbol::Counter);
        emitter.ir.emit(count, Type::Void, &[counter]);
    }
    emitter
}

pub fn invoke(emitter: &mut Emitter, method: MethodId) -> Emitted {
    let shape = CallShape::of_method(emitter.types, method)?;
    let [code, addresses, buffer] = [(); 3].map(|()| emitter.ir.function.add_parameter(Function::ENTRY, Type::I64));
    let mut arguments = Vec::new();
    for (offset, parameter) in (0..).step_by(8).zip(&shape.parameters) {
        let address = emitter.ir.load(Cell::I64, Memory::Unknown, addresses, offset);
        arguments.push(emitter.load(Place::new(address, Memory::Unknown), parameter));
    }
    let result = emitter.call_code(code, &shape, &arguments)?;
    emitter.store(Place::new(buffer, Memory::Unknown), &shape.result, &result)?;
    emitter.ir.return_values(&[]);
    Ok(())
}

pub fn open_delegate(emitter: &mut Emitter, ty: TypeId) -> Emitted {
    let mut shape = CallShape::of_method(emitter.types, emitter.invoke_method(ty)?)?;
    let mut incoming = emitter.receive(&shape);
    incoming.arguments[0].never_null = true;
    let code = emitter.delegate_field(&incoming.arguments[0], "_method")?;
    shape.parameters.remove(0);
    let result = emitter.call_code(code.values[0], &shape, &incoming.arguments[1..])?;
    emitter.return_result(&incoming, &result)
}

/// Invokes each delegate of the list, which is never empty, and returns what the last one does.
pub fn multicast_delegate(emitter: &mut Emitter, ty: TypeId) -> Emitted {
    let invoke = emitter.invoke_method(ty)?;
    let shape = CallShape::of_method(emitter.types, invoke)?;
    let incoming = emitter.receive(&shape);
    let list = emitter.delegate_field(&incoming.arguments[0], "_invocations")?;
    let (body, done, first) = (emitter.ir.block(), emitter.ir.block(), emitter.ir.int32(0));
    let index = emitter.ir.function.add_parameter(body, Type::I32);
    emitter.ir.continue_in(body, &[first]);

    let element = emitter.known_shape(KnownType::Delegate)?;
    let place = emitter.vector_element(&list, &Operand::int32(index), &element)?;
    // A callee may change its copy of a large struct, so each is given its own.
    let mut arguments: Vec<_> = incoming
        .arguments
        .iter()
        .zip(&shape.parameters)
        .map(|(argument, shape)| emitter.own(argument.clone(), shape))
        .collect();
    arguments[0] = emitter.load(place, &element);
    let result = emitter.invoke_delegate(invoke, &arguments)?;
    let (next, count) = (emitter.ir.binary_constant(BinaryOp::Add, index, 1), emitter.ir.length(list.values[0]));
    let has_more = emitter.ir.compare(Condition::Less, next, count);
    emitter.ir.branch(has_more, Edge::new(body, &[next]), done);
    emitter.ir.switch_to(done);
    emitter.return_result(&incoming, &result)
}
