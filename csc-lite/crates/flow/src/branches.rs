//! The two ways on from a condition, for any analysis that follows paths.

/// The states after a boolean expression.
pub struct Branches<State> {
    pub when_true: State,
    pub when_false: State,
}

impl<State> Branches<State> {
    pub fn negated(self) -> Self {
        Branches { when_true: self.when_false, when_false: self.when_true }
    }

    pub fn negated_if(self, negate: bool) -> Self {
        if negate { self.negated() } else { self }
    }
}
