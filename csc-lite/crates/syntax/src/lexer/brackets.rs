//! Matches brackets before parsing, so that lookahead can step over them in constant time.

use clr_lite_diagnostics::{FileId, Span};

use crate::token::{Kind, Token, Value};
use crate::{MAX_BRACKET_DEPTH, TooDeep};

/// Gives each opening bracket its partner. In broken code, a brace abandons the parentheses and square brackets that
/// are open inside it, and they get none.
pub fn pair(file: FileId, tokens: &mut [Token]) -> Result<(), TooDeep> {
    let mut open: Vec<(usize, Kind)> = Vec::new();
    for index in 0..tokens.len() {
        let token = tokens[index];
        if let Some(closer) = token.kind.closer() {
            if open.len() == MAX_BRACKET_DEPTH {
                return Err(TooDeep(Span::new(file, token.start, token.end)));
            }
            open.push((index, closer));
        } else if token.kind.is_closer() {
            let is_weak = |closer| matches!(closer, Kind::CloseParen | Kind::CloseBracket);
            let nearest = open.iter().rposition(|&(_, closer)| closer == token.kind || !is_weak(closer));
            if let Some(depth) = nearest.filter(|&depth| open[depth].1 == token.kind) {
                tokens[open[depth].0].value = Value::Partner(index as u32);
                open.truncate(depth);
            }
        }
    }
    Ok(())
}
