//! Which parameter each argument goes to, by position and by name (ECMA-334 12.6.2.2).

use clr_lite_symbols::Parameter;
use smallvec::SmallVec;

use super::Argument;
use crate::prelude::*;

/// The index of each argument's parameter.
pub type Positions = SmallVec<[u16; 8]>;

/// The more telling reasons come first.
#[derive(Clone, Copy)]
pub enum Mismatch {
    NamedTwice(Identifier),
    Missing(Name),
    AlreadyPositional(Identifier),
    NoSuchName(Identifier),
    /// An argument out of its position has positional arguments after it.
    OutOfPosition(Identifier),
    TooMany,
}

impl Mismatch {
    pub fn rank(self) -> u8 {
        match self {
            Mismatch::NamedTwice(_) => 0,
            Mismatch::Missing(_) => 1,
            Mismatch::AlreadyPositional(_) => 2,
            Mismatch::NoSuchName(_) => 3,
            Mismatch::OutOfPosition(_) => 4,
            Mismatch::TooMany => 5,
        }
    }
}

pub fn positions(
    parameters: &[Parameter],
    arguments: &[Argument],
    is_expanded: bool,
    allows_defaults: bool,
) -> Result<Positions, Mismatch> {
    let fixed = parameters.len() - usize::from(is_expanded);
    let mut positions = Positions::new();
    let mut displaced = None;
    for (index, argument) in arguments.iter().enumerate() {
        let position = match (argument.name, displaced) {
            (None, Some(name)) => return Err(Mismatch::OutOfPosition(name)),
            (None, None) if index < fixed => index,
            (None, None) if is_expanded => fixed,
            (None, None) => return Err(Mismatch::TooMany),
            (Some(name), _) => {
                let position = parameters.iter().position(|parameter| parameter.name == name.name);
                let position = position.ok_or(Mismatch::NoSuchName(name))?;
                match positions.iter().position(|&taken| usize::from(taken) == position) {
                    Some(earlier) if arguments[earlier].name.is_some() => return Err(Mismatch::NamedTwice(name)),
                    Some(_) => return Err(Mismatch::AlreadyPositional(name)),
                    None if position != index => displaced = displaced.or(Some(name)),
                    None => {}
                }
                position
            }
        };
        positions.push(position as u16);
    }
    let is_given = |index: usize| positions.get(index) == Some(&(index as u16)) || positions.contains(&(index as u16));
    match (0..fixed).find(|&index| !(is_given(index) || allows_defaults && parameters[index].is_optional())) {
        Some(index) => Err(Mismatch::Missing(parameters[index].name)),
        None => Ok(positions),
    }
}
