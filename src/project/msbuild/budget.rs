//! The limit on the work of evaluating one project.
//!
//! MSBuild's language multiplies: a property can double itself, and each item can be compared with each pattern. One
//! count of steps bounds both the time and the memory, whichever way a project finds.

use std::cell::Cell;

use crate::input::Place;
use crate::project::error::Result;

/// A step is the reading or writing of one byte of text.
const MAX_STEPS: usize = 200_000_000;
/// The steps of comparing a path with a pattern.
pub const COMPARISON: usize = 64;
/// The steps of finding a file in a folder.
pub const FOUND_FILE: usize = 128;
/// The steps of making an item or one piece of its metadata, besides the text.
pub const ITEM: usize = 512;

pub struct Budget {
    steps: Cell<usize>,
    project: Place,
}

impl Budget {
    pub fn new(project: Place) -> Self {
        Self { steps: Cell::new(0), project }
    }

    /// Once this has failed, it always does.
    pub fn spend(&self, steps: usize) -> Result<()> {
        self.steps.set(self.steps.get().saturating_add(steps));
        if self.steps.get() > MAX_STEPS {
            return Err(self.project.error("it expands to more text, items or files than a project may have"));
        }
        Ok(())
    }
}
