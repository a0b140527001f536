//! What can be wrong with a compilation before and after the compiler runs, under Roslyn's codes.

use clr_lite_compiler::{Diagnostic, diagnostics};
pub(super) use clr_lite_compiler::{unusable_key, unusable_reference};

use crate::command::switches::SwitchError;

diagnostics! {
    error 6 reference_not_found(name) = "cannot find the assembly or module '{name}'";
    error 1504 unreadable_source(path, cause) = "cannot read the source file '{path}': {cause}";
    error 1509 reference_is_module(path) = "'{path}' is a module, not an assembly: use /addmodule";
    error 1515 circular_response_file(cause) = "{cause}";
    error 1542 module_is_assembly(path) = "'{path}' is an assembly, not a module: use /reference";
    error 1566 unusable_resource(cause) = "{cause}";
    error 2001 source_not_found(path) = "cannot find the source file '{path}'";
    warning(1) 2002 repeated_source(path) = "the source file '{path}' is named more than once";
    error 2006 missing_value(cause) = "{cause}";
    error 2007 unknown_option(cause) = "{cause}";
    error 2008 no_sources() = "name at least one source file; /help lists the options";
    error 2011 unreadable_response_file(cause) = "{cause}";
    error 2012 unwritable_output(cause) = "{cause}";
    error 2015 binary_source(path) = "'{path}' is a binary file, not C# source";
    error 2016 unknown_code_page(cause) = "{cause}";
    error 2019 unknown_target(cause) = "{cause}";
    error 1672 unknown_platform(cause) = "{cause}";
    error 1617 unknown_language_version(cause) = "{cause}";
    error 8301 reference_assembly_twice() = "/refout and /refonly exclude each other";
    error 8000 unsupported_option(name) = "the option '/{name}' is not supported";
    warning(1) 8000 not_written(what) = "{what} not supported, and so not written";
    warning(1) 8785 generator_not_run(generators, assembly) = "csc-lite runs no source generators, so whatever {generators} (in {assembly}) would add is missing";
    error 1902 unknown_debug_kind(cause) = "{cause}";
    error 8101 invalid_path_map(cause) = "{cause}";
    error 2032 unreadable_input(path, cause) = "cannot read '{path}': {cause}";
    error 2044 source_link_without_pdb() = "/sourcelink needs /debug";
    error 2045 embed_without_pdb() = "/embed needs /debug";
}

pub(super) fn of_switch(error: SwitchError) -> Diagnostic {
    let diagnostic = match &error {
        SwitchError::InvalidValue { name, .. } if name == "codepage" => unknown_code_page,
        SwitchError::InvalidValue { name, .. } if name == "target" => unknown_target,
        SwitchError::InvalidValue { name, .. } if name == "platform" => unknown_platform,
        SwitchError::InvalidValue { name, .. } if name == "debug" => unknown_debug_kind,
        SwitchError::InvalidValue { name, .. } if name == "pathmap" => invalid_path_map,
        SwitchError::InvalidValue { name, .. } if name == "langversion" => unknown_language_version,
        SwitchError::Unknown(_) | SwitchError::InvalidValue { .. } | SwitchError::NotText(_) => unknown_option,
        SwitchError::MissingValue(_) => missing_value,
        SwitchError::UnreadableResponseFile { .. } => unreadable_response_file,
        SwitchError::CircularResponseFile(_) => circular_response_file,
    };
    diagnostic(None, error)
}
