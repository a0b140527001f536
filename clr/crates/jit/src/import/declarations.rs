//! A method's arguments and locals, and where those lie that it shares with its filters and its separated loops.

use std::ops::Index;
use std::rc::Rc;

use clr_lite_types::MethodId;

use super::outline::{Outline, VariableName, variable_of};
use crate::convention::{CallShape, Shape};
use crate::emit::{Emitted, Emitter};

/// No frame is this large, so a size can stop here and still be refused.
const TOO_LARGE: u32 = i32::MAX as u32;

/// Which parts of a method are functions of their own, and so share variables with it through its frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sharing {
    Filters,
    /// And filters too.
    Loops,
}

pub struct Declared {
    pub shape: Shape,
    pub pinned: bool,
    /// Its offset among the shared variables, if it is one.
    pub shared_at: Option<u32>,
}

pub struct Declarations {
    /// The arguments, then the locals.
    all: Vec<Declared>,
    argument_count: usize,
    pub sharing: Sharing,
    /// Of the shared variables together, if the method has separate parts.
    pub shared_size: Option<u32>,
}

impl Declarations {
    pub fn new(
        emitter: &Emitter,
        method: MethodId,
        outline: &Outline,
        call: &CallShape,
        sharing: Sharing,
    ) -> Emitted<Rc<Self>> {
        let declared = |shape, pinned| Declared { shape, pinned, shared_at: None };
        let mut all: Vec<_> = call.parameters.iter().map(|shape| declared(shape.clone(), false)).collect();
        if let Some(signature) = outline.body.locals {
            for local in emitter.types.resolve_locals(method, signature.into())? {
                all.push(declared(emitter.shape(local.ty)?, local.pinned));
            }
        }
        let mut declarations = Self { all, argument_count: call.parameters.len(), sharing, shared_size: None };
        if outline.has_filters || sharing == Sharing::Loops {
            declarations.lay_out_shared(outline, &call.result);
        }
        Ok(Rc::new(declarations))
    }

    /// A loop may have a result to return, which comes before the variables.
    fn lay_out_shared(&mut self, outline: &Outline, result: &Shape) {
        let has_loops = self.sharing == Sharing::Loops;
        let looping =
            outline.blocks.keys().filter(|&block| has_loops && outline.blocks[block].innermost_loop.is_some());
        let instructions =
            outline.filter_instructions().chain(looping.flat_map(|block| outline.instructions_of(block)));
        let mut size = if has_loops { result.size.next_multiple_of(8) } else { 0 };
        for name in instructions.filter_map(variable_of) {
            let index = self.number(name);
            let variable = &mut self.all[index];
            if variable.shared_at.is_none() {
                variable.shared_at = Some(size);
                size = (size + variable.shape.size.next_multiple_of(8)).min(TOO_LARGE);
            }
        }
        self.shared_size = Some(size);
    }

    /// In the order of their [numbers](Self::number).
    pub fn names(&self) -> impl Iterator<Item = VariableName> + use<> {
        let arguments = (0..self.argument_count as u16).map(VariableName::Argument);
        arguments.chain((0..(self.all.len() - self.argument_count) as u16).map(VariableName::Local))
    }

    pub fn locals(&self) -> impl Iterator<Item = &Declared> {
        self.all[self.argument_count..].iter()
    }

    pub fn number(&self, name: VariableName) -> usize {
        match name {
            VariableName::Argument(number) => number.into(),
            VariableName::Local(number) => self.argument_count + usize::from(number),
        }
    }
}

impl Index<VariableName> for Declarations {
    type Output = Declared;

    fn index(&self, name: VariableName) -> &Declared {
        &self.all[self.number(name)]
    }
}
