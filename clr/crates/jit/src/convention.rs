//! How values are held, and the one mapping from a signature to registers.
//!
//! Managed code follows the C convention over scalars. `this` comes first. A small struct is passed as its scalars, and
//! any other as the address of a copy that the callee may change. Integers narrower than 32 bits are extended, by the
//! caller for arguments and by the callee for results. A result that does not fit the result registers is written to a
//! buffer on the caller's stack, whose address comes last, so that dropping or adding `this` moves nothing else.

use clr_lite_types::{LoadError, MethodId, Representation, Signature, TypeId, TypeSystem};
use smallvec::SmallVec;

use crate::ir::{Cell, Results, Type};

/// A struct with more scalars than this is copied as a block, unless they are so wide that copying each is no waste.
const MAX_NARROW_PIECES: usize = 8;
const MAX_WIDE_PIECES: usize = 16;
/// Of each kind, integer and floating.
const RESULT_REGISTERS: usize = 2;

/// One scalar of a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Piece {
    pub offset: u32,
    pub cell: Cell,
}

/// How the compiler holds a value of some type.
#[derive(Clone)]
pub struct Shape {
    pub ty: TypeId,
    pub size: u32,
    pub form: Form,
}

#[derive(Clone)]
pub enum Form {
    /// As an SSA value for each piece. `void` has none.
    Pieces(SmallVec<[Piece; 2]>),
    /// As the address of a copy.
    Block { references: bool },
}

impl Shape {
    pub fn of(types: &TypeSystem, ty: TypeId) -> Result<Self, LoadError> {
        let (size, form) = match types.representation(ty) {
            Representation::Void => (0, Form::Pieces(SmallVec::new())),
            Representation::Scalar(scalar) => {
                let cell = Cell::from(scalar);
                (cell.size(), Form::Pieces(smallvec::smallvec![Piece { offset: 0, cell }]))
            }
            Representation::Struct => {
                let layout = types.layout(ty)?;
                let form = match &layout.scalars {
                    Some(scalars)
                        if scalars.len() <= MAX_NARROW_PIECES.max(layout.size as usize / 4).min(MAX_WIDE_PIECES) =>
                    {
                        Form::Pieces(
                            scalars
                                .iter()
                                .map(|field| Piece { offset: field.offset, cell: field.scalar.into() })
                                .collect(),
                        )
                    }
                    _ => Form::Block { references: !layout.references.is_empty() },
                };
                (layout.size, form)
            }
        };
        Ok(Self { ty, size, form })
    }

    /// The types of the values that hold it.
    pub fn value_types(&self) -> SmallVec<[Type; 8]> {
        match &self.form {
            Form::Pieces(pieces) => pieces.iter().map(|piece| piece.cell.ty()).collect(),
            Form::Block { .. } => smallvec::smallvec![Type::I64],
        }
    }
}

/// A signature as the machine sees it.
pub struct CallShape {
    /// `this` is among them.
    pub parameters: Vec<Shape>,
    pub result: Shape,
}

impl CallShape {
    pub fn of_method(types: &TypeSystem, method: MethodId) -> Result<Self, LoadError> {
        let signature = types.signature(method)?;
        Self::new(types, signature.has_this.then(|| types.this_type(method)), signature)
    }

    pub fn new(types: &TypeSystem, this: Option<TypeId>, signature: &Signature) -> Result<Self, LoadError> {
        let parameters = this.iter().chain(&signature.parameters).map(|&ty| Shape::of(types, ty));
        Ok(Self { parameters: parameters.collect::<Result<_, _>>()?, result: Shape::of(types, signature.result)? })
    }

    /// `None` if the result goes through a buffer.
    pub fn register_results(&self) -> Option<Results> {
        let Form::Pieces(pieces) = &self.result.form else { return None };
        let floats = pieces.iter().filter(|piece| piece.cell.ty().is_float()).count();
        let fits = floats <= RESULT_REGISTERS && pieces.len() - floats <= RESULT_REGISTERS;
        fits.then(|| pieces.iter().map(|piece| piece.cell.ty()).collect())
    }
}
