//! Where the System V convention for x86-64 (section 3.2.3 of its ABI) puts each argument and the result.

use clr_lite_abi::platform::{FLOAT_REGISTERS, INTEGER_REGISTERS};
use clr_lite_types::{Representation, TypeId, TypeSystem};
use smallvec::SmallVec;

use crate::convention::Shape;
use crate::emit::{Emitted, Stop};
use crate::ir::Cell;

/// The size of an *eightbyte*, the unit in which values are passed.
pub const WORD: u32 = 8;
const MAX_IN_REGISTERS: u32 = 2 * WORD;
/// Each word on the stack is an operand of the call.
const MAX_ON_STACK: u32 = 64 << 10;

/// One of the registers for arguments, or of those for results.
#[derive(Clone, Copy)]
pub enum Register {
    Integer(usize),
    Float(usize),
}

impl Register {
    pub fn cell(self) -> Cell {
        match self {
            Self::Integer(_) => Cell::I64,
            Self::Float(_) => Cell::F64,
        }
    }
}

/// A register for each eightbyte of a value.
pub type Registers = SmallVec<[Register; 2]>;

pub enum Location {
    Registers(Registers),
    /// At this offset among the arguments on the stack.
    Stack(u32),
}

pub struct Assignment {
    pub arguments: Vec<Location>,
    /// `None` if the result goes to a buffer, whose address is passed in the first register and also returned.
    pub result: Option<Registers>,
}

impl Assignment {
    pub fn new(types: &TypeSystem, parameters: &[Shape], result: &Shape) -> Emitted<Self> {
        let result = classify(types, result)?.and_then(|classes| Taken::default().take(&classes));
        let (mut taken, mut stack_size) = (Taken { integers: usize::from(result.is_none()), floats: 0 }, 0u32);
        let mut arguments = Vec::new();
        for parameter in parameters {
            arguments.push(match classify(types, parameter)?.and_then(|classes| taken.take(&classes)) {
                Some(registers) => Location::Registers(registers),
                None => {
                    let offset = stack_size.next_multiple_of(types.layout(parameter.ty)?.alignment.max(WORD));
                    stack_size = offset + parameter.size.next_multiple_of(WORD);
                    Location::Stack(offset)
                }
            });
            if stack_size > MAX_ON_STACK {
                return Err(Stop::Unsupported(format!("over {MAX_ON_STACK} bytes of arguments to a C function")));
            }
        }
        Ok(Self { arguments, result })
    }
}

/// Where the fields in an eightbyte differ, the greatest class wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    Padding,
    Float,
    Integer,
    Memory,
}

#[derive(Clone, Copy, Default)]
struct Taken {
    integers: usize,
    floats: usize,
}

impl Taken {
    /// A value gets all the registers that it needs, or none.
    fn take(&mut self, classes: &[Class]) -> Option<Registers> {
        let mut after = *self;
        let next = |count: &mut usize| std::mem::replace(count, *count + 1);
        let registers = classes.iter().map(|class| match class {
            Class::Float => Register::Float(next(&mut after.floats)),
            _ => Register::Integer(next(&mut after.integers)),
        });
        let registers = registers.collect();
        (after.integers <= INTEGER_REGISTERS && after.floats <= FLOAT_REGISTERS).then(|| {
            *self = after;
            registers
        })
    }
}

/// The class of each eightbyte, or `None` for a value that is passed in memory.
fn classify(types: &TypeSystem, shape: &Shape) -> Emitted<Option<SmallVec<[Class; 2]>>> {
    if shape.size > MAX_IN_REGISTERS {
        return Ok(None);
    }
    let mut classes = SmallVec::from_elem(Class::Padding, shape.size.div_ceil(WORD) as usize);
    merge_fields(types, shape.ty, 0, &mut classes)?;
    Ok((!classes.contains(&Class::Memory)).then_some(classes))
}

fn merge_fields(types: &TypeSystem, ty: TypeId, offset: u32, classes: &mut [Class]) -> Emitted {
    match types.representation(ty) {
        Representation::Void => {}
        Representation::Scalar(scalar) => {
            let class = match Cell::from(scalar) {
                cell if !offset.is_multiple_of(cell.size()) => Class::Memory,
                Cell::F32 | Cell::F64 => Class::Float,
                _ => Class::Integer,
            };
            let merged = &mut classes[(offset / WORD) as usize];
            *merged = class.max(*merged);
        }
        Representation::Struct => {
            let fields = types.instance_fields(ty)?;
            for &field in &fields {
                let (element, start) = (types.field_type(field)?, types.field_offset(field)?);
                let size = types.layout(element)?.size;
                // A fixed buffer and an inline array declare only their first element.
                let count = if fields.len() == 1 && start == 0 { types.layout(ty)?.size / size } else { 1 };
                for index in 0..count {
                    merge_fields(types, element, offset + start + index * size, classes)?;
                }
            }
        }
    }
    Ok(())
}
