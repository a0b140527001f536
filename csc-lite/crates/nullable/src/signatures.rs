//! Whether one method can stand in for another as far as null goes: as an override, an implementation or a delegate.

use clr_lite_symbols::{MethodRef, Parameter, RefKind, Symbols};
use clr_lite_syntax::Name;

use crate::contracts::{Contract, not_null_if};
use crate::types;
use crate::values::Nullness;

/// How two types disagree.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// In whether the value itself may be null.
    Outermost,
    /// In their type arguments or elements.
    Inside,
}

pub enum Mismatch {
    Result(Depth),
    Parameter(Name, Depth),
}

/// Where `actual` breaks what `promised` says: in its result, or else in its parameters. An extension
/// method has one more parameter at its start.
pub fn mismatches(symbols: &Symbols, promised: MethodRef, actual: MethodRef) -> Vec<Mismatch> {
    let (theirs, ours) = (symbols.signature(promised), symbols.signature(actual));
    let skipped = ours.parameters.len().saturating_sub(theirs.parameters.len());
    let promised_of = |parameter| Contract::of_parameter(symbols, promised.definition, parameter);
    let is_never_null = |index: usize| {
        index < skipped || promised_of(&theirs.parameters[index - skipped]).receives(symbols) == Nullness::NotNull
    };
    let their_result = Contract::of_result(symbols, promised.definition, &theirs);
    match output_mismatch(symbols, &their_result, &Contract::of_result(symbols, actual.definition, &ours)) {
        Some(Depth::Outermost) if not_null_if(symbols, ours.return_value, &ours).into_iter().any(is_never_null) => {}
        Some(depth) => return vec![Mismatch::Result(depth)],
        None => {}
    }
    let pairs = theirs.parameters.iter().zip(&ours.parameters[skipped..]);
    let mismatch = |(their, our): (_, &Parameter)| {
        let own = Contract::of_parameter(symbols, actual.definition, our);
        Some(Mismatch::Parameter(our.name, parameter_mismatch(symbols, our.ref_kind, &promised_of(their), &own)?))
    };
    pairs.filter_map(mismatch).collect()
}

fn parameter_mismatch(symbols: &Symbols, kind: RefKind, promised: &Contract, actual: &Contract) -> Option<Depth> {
    match kind {
        RefKind::Out => output_mismatch(symbols, promised, actual),
        RefKind::Ref => {
            input_mismatch(symbols, promised, actual).or_else(|| output_mismatch(symbols, promised, actual))
        }
        _ => input_mismatch(symbols, promised, actual),
    }
}

pub fn input_mismatch(symbols: &Symbols, promised: &Contract, actual: &Contract) -> Option<Depth> {
    if !types::fits(symbols, promised.ty, actual.ty) {
        return Some(Depth::Inside);
    }
    (promised.receives(symbols) > actual.accepts(symbols)).then_some(Depth::Outermost)
}

fn output_mismatch(symbols: &Symbols, promised: &Contract, actual: &Contract) -> Option<Depth> {
    if !types::fits(symbols, actual.ty, promised.ty) {
        return Some(Depth::Inside);
    }
    let gives_more = |result| actual.gives_when(symbols, result) > promised.may_give_when(symbols, result);
    (gives_more(false) || gives_more(true)).then_some(Depth::Outermost)
}
