//! Generates the parser's tables from the grammar, and opens them to the parser's own driver.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

const GRAMMAR: &str = "src/parser/grammar.lalrpop";

/// LALRPOP keeps its `ParserDefinition` private. This goes inside the module that has it.
const ACCESSOR: &str = "
    pub fn definition<'b, 'a>(
        b: &'b mut Builder<'a>,
    ) -> impl __state_machine::ParserDefinition<
        Location = u32, Token = Token, TokenIndex = usize, StateIndex = i16, Action = i16, ReduceIndex = i16,
    > + AsMut<Builder<'a>> {
        __StateMachine { b, __phantom: core::marker::PhantomData }
    }

    impl<'b, 'a> AsMut<Builder<'a>> for __StateMachine<'b, 'a> {
        fn as_mut(&mut self) -> &mut Builder<'a> { self.b }
    }
";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={GRAMMAR}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    lalrpop::Configuration::new().set_in_dir("src/parser").set_out_dir(&out).process()?;
    let generated = fs::read_to_string(out.join("grammar.rs"))?;
    let module = "mod __parse__File {";
    let (before, after) = generated.split_once(module).ok_or("LALRPOP's output has changed shape")?;
    let opened = format!("{before}{module}{ACCESSOR}{after}pub use __parse__File::definition;\n");
    Ok(fs::write(out.join("tables.rs"), opened)?)
}
