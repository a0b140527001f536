//! What can be wrong with a compilation before and after the compiler runs, under Roslyn's codes.

use clr_lite_compiler::{Diagnostic, diagnostics};
pub(super) use clr_lite_compiler::{unusable_key, unusable_reference};

use crate::command::switches::SwitchError;
use crate::command::words::WordError;
pub(super) use crate::input::source::errors::{source_not_found, unreadable_input};

diagnostics! {
    error 6 reference_not_found(name) = "cannot find the assembly or module '{name}'";
    error 1509 reference_is_module(path) = "'{path}' is a module, not an assembly: use /addmodule";
    error 1515 circular_response_file(cause) = "{cause}";
    error 1542 module_is_assembly(path) = "'{path}' is an assembly, not a module: use /reference";
    error 1566 unusable_resource(cause) = "{cause}";
    error 1617 unknown_language_version(cause) = "{cause}";
    warning(2) 1668 missing_folder(path) = "'{path}', which /lib names, is not a folder";
    error 1672 unknown_platform(cause) = "{cause}";
    error 1900 invalid_warning_level(cause) = "{cause}";
    error 1902 unknown_debug_kind(cause) = "{cause}";
    warning(1) 2002 repeated_source(path) = "the source file '{path}' is named more than once";
    error 2006 missing_value(cause) = "{cause}";
    error 2007 unknown_option(cause) = "{cause}";
    error 2008 no_sources() = "name at least one source file; /help lists the options";
    error 2011 unreadable_response_file(cause) = "{cause}";
    error 2012 unwritable_output(cause) = "{cause}";
    error 2016 unknown_code_page(cause) = "{cause}";
    error 2019 unknown_target(cause) = "{cause}";
    warning(1) 2029 invalid_symbol(symbol) = "'{symbol}', which /define names, is not an identifier";
    error 2044 source_link_without_pdb() = "/sourcelink needs /debug";
    error 2045 embed_without_pdb() = "/embed needs /debug";
    error 8000 unsupported_option(name) = "the option '/{name}' is not supported";
    warning(1) 8000 windows_resources_not_written() = "Windows resources, icons and manifests are not supported, and so not written";
    warning(1) 8000 error_log_not_written() = "the log of /errorlog is not supported, and so not written";
    warning(1) 8034 unreadable_analyzer(cause) = "an analyser may have source generators, which are not run: {cause}";
    error 8101 invalid_path_map(cause) = "{cause}";
    error 8301 reference_assembly_twice() = "/refout and /refonly exclude each other";
    error 8636 unknown_nullable_context(cause) = "{cause}";
    warning(1) 8785 generator_not_run(generators, assembly) = "csc-lite runs no source generators, so whatever {generators} (in {assembly}) would add is missing";
    error 9298 project_line() = "a '#:' line stands for part of a project, which 'clr FILE.cs' reads and csc-lite does not";
}

pub(super) fn of_switch(error: SwitchError) -> Diagnostic {
    let diagnostic = match &error {
        SwitchError::InvalidValue { name, .. } => match name.as_str() {
            "codepage" => unknown_code_page,
            "debug" => unknown_debug_kind,
            "langversion" => unknown_language_version,
            "nullable" => unknown_nullable_context,
            "pathmap" => invalid_path_map,
            "platform" => unknown_platform,
            "target" => unknown_target,
            "warn" => invalid_warning_level,
            _ => unknown_option,
        },
        SwitchError::Unknown(_) | SwitchError::Word(WordError::NotText(_)) => unknown_option,
        SwitchError::MissingValue(_) => missing_value,
        SwitchError::Word(WordError::UnreadableResponseFile { .. }) => unreadable_response_file,
        SwitchError::Word(WordError::CircularResponseFile(_)) => circular_response_file,
    };
    diagnostic(None, error)
}
