//! Extension blocks.

clr_lite_diagnostics::diagnostics! {
    error 7014 attribute_on_extension_block() = "an extension block cannot have attributes";
    error 9282 not_an_extension_member() = "an extension block holds only methods, operators other than conversions, and properties that store nothing";
    error 9283 extension_block_misplaced() = "an extension block belongs in a static class that is neither generic nor nested";
    error 9284 receiver_with_default() = "a receiver cannot have a default value";
    error 9288 parameter_repeats_block(name) = "'{name}' is already the name of a type parameter of the extension block";
    error 9289 type_parameter_repeats_block(name) = "the extension block already has a type parameter named '{name}'";
    error 9290 parameter_named_as_receiver(name) = "'{name}' is already the name of the extension block's receiver";
    error 9291 receiver_named_value() = "a 'set' accessor needs the name 'value', which the receiver has";
    error 9292 type_parameter_named_as_receiver(name) = "'{name}' is already the name of the extension block's receiver";
    error 9295 extension_property_not_inferable(name) = "'{name}' is a property, so its receiver must use every type parameter of the block";
    error 9300 ref_receiver_of_class() = "a 'ref' receiver must be of a value type";
    error 9301 in_receiver_of_class() = "a readonly reference as a receiver must be of a concrete value type";
    error 9303 extension_without_receiver_name() = "an instance member needs its extension block to name the receiver";
    error 9304 init_in_extension_block() = "an extension property cannot have an 'init' accessor";
    error 9305 unnamed_receiver_with_modifier() = "a receiver without a name has no modifiers";
    error 9317 extension_unary_operand(name) = "the operand of '{name}' must be of the extended type";
    error 9318 extension_increment_operand(name) = "the operand of '{name}' must be of the extended type";
    error 9319 extension_binary_operands(name) = "one operand of '{name}' must be of the extended type";
    error 9320 extension_shift_operand(name) = "the first operand of '{name}' must be of the extended type";
    error 9322 in_place_extension_of_copy(name) = "'{name}' changes a struct, so the receiver must be 'ref'";
    error 9323 in_place_extension_of_unknown_kind(name) = "'{name}' changes its receiver, which must be known to be a class or a struct";
    error 9326 extension_named_as_extended_type(name) = "'{name}' has the name of the type that it extends";
}
