//! What is left to be found out about a pattern.

use std::rc::Rc;

use super::questions::QuestionId;

/// It is always simplified: a constant is never a part of another.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Formula {
    Constant(bool),
    /// The question has this answer.
    Answer(QuestionId, bool),
    /// The first part that is `decisive` makes the whole so: false for `and`, and true for `or`.
    Chain {
        decisive: bool,
        parts: Rc<[Formula]>,
    },
}

impl Formula {
    pub fn chain(decisive: bool, parts: impl IntoIterator<Item = Formula>) -> Formula {
        let mut open = Vec::new();
        for part in parts {
            match part {
                Formula::Constant(value) if value == decisive => return part,
                Formula::Constant(_) => {}
                Formula::Chain { decisive: inner, parts } if inner == decisive => open.extend_from_slice(&parts),
                _ => open.push(part),
            }
        }
        match open.len() {
            0 => Formula::Constant(!decisive),
            1 => open.remove(0),
            _ => Formula::Chain { decisive, parts: open.into() },
        }
    }

    /// What is left once `known`, which is asked from left to right, has answered what it can.
    pub fn given(&self, known: &mut impl FnMut(QuestionId) -> Option<bool>) -> Formula {
        match *self {
            Formula::Answer(question, wanted) if let Some(answer) = known(question) => {
                Formula::Constant(answer == wanted)
            }
            Formula::Chain { decisive, ref parts } => Formula::chain(decisive, parts.iter().map(|it| it.given(known))),
            _ => self.clone(),
        }
    }

    /// Those of which one has to hold.
    pub fn alternatives(&self) -> &[Formula] {
        match self {
            Formula::Chain { decisive: true, parts } => parts,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn first_question(&self) -> Option<QuestionId> {
        match self {
            Formula::Constant(_) => None,
            Formula::Answer(question, _) => Some(*question),
            Formula::Chain { parts, .. } => parts[0].first_question(),
        }
    }

    pub fn for_each_question(&self, visit: &mut impl FnMut(QuestionId)) {
        match self {
            Formula::Constant(_) => {}
            Formula::Answer(question, _) => visit(*question),
            Formula::Chain { parts, .. } => parts.iter().for_each(|part| part.for_each_question(visit)),
        }
    }

    pub fn size(&self) -> usize {
        let mut size = 0;
        self.for_each_question(&mut |_| size += 1);
        size
    }
}
