//! Rewrites bound C# into the forms that IL has.
//!
//! `translate` turns a bound body into a [`tree::Unit`], one feature to a file. Then `closures` and
//! `coroutines` each rewrite that unit in place. Nothing is shared between methods, so all can be lowered at once.

mod closures;
mod coroutines;
mod errors;
mod library;
mod synthesized;
mod translate;
pub mod tree;

use clr_lite_bound::{Body, Tables};
use clr_lite_diagnostics::Diagnostic;
use clr_lite_symbols::{MethodId, Symbols};

pub use library::Library;
use translate::Translator;
use tree::Unit;

/// Lowering fails only when the generated code cannot be made: mostly, when the core library lacks what it calls.
pub type Lowered<T> = Result<T, Box<Diagnostic>>;

/// Lowers a body that has no errors. If `is_marked`, its code says where in the source it comes from.
pub fn lower(symbols: &Symbols, body: &Body, is_marked: bool) -> Lowered<Unit> {
    let library = Library::new(symbols, body.method);
    let mut translator = Translator::new(library, body.method, &body.tables, is_marked);
    translator.member(&body.block)?;
    let Translator { mut unit, coroutines, pointed_at, .. } = translator;

    let suspending: Vec<_> = coroutines.iter().map(|coroutine| coroutine.function).collect();
    closures::convert(library, &mut unit, &suspending, &pointed_at)?;
    for coroutine in coroutines {
        coroutines::rewrite(library, &mut unit, coroutine)?;
    }
    if symbols.entry_point() == Some(body.method) {
        coroutines::await_entry_point(library, body.method, &mut unit)?;
    }
    Ok(unit)
}

/// Makes the code of a method that has none in source: an accessor of an automatic property or of a field-like event,
/// a generated regex, or a member of an anonymous or a supporting type. Any other method gets `None`.
pub fn synthesize(symbols: &Symbols, method: MethodId) -> Lowered<Option<Unit>> {
    let tables = Tables::default();
    let mut translator = Translator::new(Library::new(symbols, method), method, &tables, false);
    Ok(translator.synthesize()?.then_some(translator.unit))
}
