//! Rewrites bound C# into the forms that IL has.
//!
//! `translate` turns a bound body into a [`tree::Unit`], one feature to a file. Then each of `closures`, `iterators`
//! and `spill` rewrites that unit in place. Nothing is shared between methods, so all can be lowered at once.

mod closures;
mod iterators;
mod library;
mod spill;
mod state_machine;
mod synthesized;
mod translate;
pub mod tree;

use clr_lite_bound::{Body, Tables};
use clr_lite_diagnostics::Diagnostic;
use clr_lite_symbols::{MethodId, Symbols};

pub use library::Library;
use translate::Translator;
use tree::Unit;

/// Lowering fails only when the core library lacks something that the generated code calls.
pub type Lowered<T> = Result<T, Box<Diagnostic>>;

/// Lowers a body that has no errors.
pub fn lower(symbols: &Symbols, body: &Body) -> Lowered<Unit> {
    let library = Library::new(symbols, body.method);
    let mut translator = Translator::new(library, body.method, &body.tables);
    translator.member(&body.block)?;
    let Translator { mut unit, iterators, allocates_on_stack, .. } = translator;

    let suspending: Vec<_> = iterators.iter().map(|iterator| iterator.function).collect();
    closures::convert(library, body.method, &mut unit, &suspending)?;
    for iterator in iterators {
        iterators::rewrite(library, &mut unit, iterator)?;
    }
    if allocates_on_stack {
        spill::empty_the_stack(&mut unit);
    }
    Ok(unit)
}

/// Makes the code of a method that has none in source: an accessor of an automatic property or of a field-like event,
/// or a member of an anonymous type. Any other method gets `None`.
pub fn synthesize(symbols: &Symbols, method: MethodId) -> Lowered<Option<Unit>> {
    let tables = Tables::default();
    let mut translator = Translator::new(Library::new(symbols, method), method, &tables);
    Ok(translator.synthesize()?.then_some(translator.unit))
}
