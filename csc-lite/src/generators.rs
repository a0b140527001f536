//! Source generators are not run. Code that asks for a well-known one is told so, and not only of what is then missing.

use clr_lite_diagnostics::Diagnostic;
use clr_lite_symbols::{Member, Modifiers, Symbols};

use crate::errors;

/// Each generator, with the namespace and the names of the attributes that call on it.
const GENERATORS: [(&str, &str, &[&str]); 7] = [
    ("Microsoft.Interop.LibraryImportGenerator", "System.Runtime.InteropServices", &["LibraryImport"]),
    (
        "Microsoft.Interop.ComInterfaceGenerator",
        "System.Runtime.InteropServices.Marshalling",
        &["GeneratedComInterface", "GeneratedComClass"],
    ),
    (
        "Microsoft.Interop.JavaScript.JSImportGenerator",
        "System.Runtime.InteropServices.JavaScript",
        &["JSImport", "JSExport"],
    ),
    ("System.Text.Json.SourceGeneration", "System.Text.Json.Serialization", &["JsonSerializable"]),
    ("Microsoft.Extensions.Logging.Generators", "Microsoft.Extensions.Logging", &["LoggerMessage"]),
    ("Microsoft.Extensions.Options.SourceGeneration", "Microsoft.Extensions.Options", &["OptionsValidator"]),
    ("Microsoft.Extensions.Validation.ValidationsGenerator", "Microsoft.Extensions.Validation", &["ValidatableType"]),
];

/// Whether the generator in this assembly adds code only where an attribute asks, and the compiler then either does its
/// work or reports an error.
pub fn knows_generator(assembly: &str) -> bool {
    assembly == "System.Text.RegularExpressions.Generator" || GENERATORS.iter().any(|&(name, ..)| name == assembly)
}

pub(crate) fn needed(symbols: &Symbols) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    let members = |&definition| symbols.members(definition).iter().copied().chain([Member::Type(definition)]);
    // The compiler has implemented a `[LibraryImport]` method that is extern.
    let needs_code = |&member: &Member| !symbols.header(member).modifiers.contains(Modifiers::EXTERN);
    for member in symbols.source_types().iter().flat_map(members).filter(needs_code) {
        for attribute in symbols.attributes(member) {
            let class = &symbols[symbols[attribute.constructor.definition].owner];
            let (namespace, name) =
                (symbols.namespace_name(class.namespace), symbols.text(class.name).trim_end_matches("Attribute"));
            let generator = GENERATORS.iter().find(|(_, home, names)| *home == namespace && names.contains(&name));
            found.extend(
                generator
                    .map(|(generator, ..)| errors::needs_generator(symbols.origin(member).span(), name, generator)),
            );
        }
    }
    found
}
