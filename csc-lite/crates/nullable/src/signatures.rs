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
    let contracts = |(their, our): (&Parameter, &Parameter)| {
        (
            Contract::of_parameter(symbols, promised.definition, their),
            Contract::of_parameter(symbols, actual.definition, our),
        )
    };
    let parameters: Vec<_> = theirs.parameters.iter().zip(&ours.parameters[skipped..]).map(contracts).collect();
    let is_never_null = |index: usize| {
        index.checked_sub(skipped).is_none_or(|index| parameters[index].0.receives(symbols) == Nullness::NotNull)
    };
    let has_result = not_null_if(symbols, ours.return_value, &ours).into_iter().any(is_never_null);
    let results = (
        Contract::of_result(symbols, promised.definition, &theirs),
        Contract::of_result(symbols, actual.definition, &ours),
    );
    let result =
        output_mismatch(symbols, &results.0, &results.1).filter(|&depth| depth == Depth::Inside || !has_result);

    let of_parameter = |((their, our), parameter): (&(Contract, Contract), &Parameter)| {
        let depth = match parameter.ref_kind {
            RefKind::Out => output_mismatch(symbols, their, our),
            RefKind::Ref => input_mismatch(symbols, their, our).or_else(|| output_mismatch(symbols, their, our)),
            _ => input_mismatch(symbols, their, our),
        };
        Some(Mismatch::Parameter(parameter.name, depth?))
    };
    let of_parameters = parameters.iter().zip(&ours.parameters[skipped..]).filter_map(of_parameter);
    result.map_or_else(|| of_parameters.collect(), |depth| vec![Mismatch::Result(depth)])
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
