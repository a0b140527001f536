//! What can go wrong between the stages.

use clr_lite_diagnostics::diagnostics;

diagnostics! {
    error 9 unusable_reference(cause) = "{cause}";
    error 281 friend_has_other_key(assembly) = "'{assembly}' shows its internals only to an assembly with another public key";
    error 7027 unusable_key(path, cause) = "cannot use the key file '{path}': {cause}";
    error 2017 main_without_program() = "/main is for a program, not a library or a module";
    error 1507 linked_resource_in_module() = "a module cannot link a resource: give it to al-lite";
    error 1508 repeated_resource(name) = "there are two resources named '{name}'";
    error 8302 module_as_reference_assembly() = "a module cannot be a reference assembly";
    error 8000 needs_generator(attribute, generator) = "[{attribute}] needs the source generator {generator}, and csc-lite runs no generators";
    error 8078 no_threads(cause) = "cannot reserve the stack that compiling needs: {cause}";
}
