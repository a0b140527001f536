//! C# source, through every stage of the compiler. Whatever it accepts must become valid IL.

#![no_main]

use clr_lite_compiler::{
    Analysis, Code, CodePage, Debugging, Options, SourceMap, Style, Target, compile, render, thread_pool,
};
use clr_lite_fuzz::{Program, compiler_options, mutate};
use clr_lite_verifier::{Problem, Standard, verify_assembly};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fuzz_mutator!(|buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate::text(buffer, size, max_size, seed)
});

fuzz_target!(|bytes: &[u8]| {
    let mut sources = SourceMap::default();
    sources.add_bytes("app.cs", bytes, CodePage::default());
    // An editor goes on past the errors that stop a compilation.
    let analyse = || Analysis::new(&sources, options(Target::Library)).map(|analysis| analysis.diagnose(&|_| true));
    let diagnostics = thread_pool(bytes.len()).expect("a thread starts").install(analyse).expect("std-lib is usable");
    render(&sources, &diagnostics, Style::Line);

    let errors = Vec::from_iter(diagnostics.iter().filter(|diagnostic| diagnostic.is_error()));
    let target = match errors[..] {
        [] => Target::Library,
        [error] if error.code == TOP_LEVEL_STATEMENTS_IN_LIBRARY => Target::Exe,
        _ => return,
    };
    if let Some(module) = compile(&sources, options(target)).module {
        assert_valid(&module.bytes);
    }
});

const TOP_LEVEL_STATEMENTS_IN_LIBRARY: Code = Code::Cs(8805);

fn options(target: Target) -> Options {
    Options { debugging: Some(Debugging::in_memory()), has_documentation: true, ..compiler_options(target) }
}

fn assert_valid(assembly: &[u8]) {
    let Program { types, module } = Program::load(assembly).expect("the compiler's output loads");
    for finding in verify_assembly(&types, module, Standard::Valid).unwrap_or_default() {
        assert!(!matches!(finding.problem, Problem::Invalid(_)), "{}", finding.describe(&types));
    }
}
