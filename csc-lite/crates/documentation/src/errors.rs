//! What can be wrong with documentation comments. None of it stops a compilation.

clr_lite_diagnostics::diagnostics! {
    warning(3) 419 ambiguous_reference(text, chosen) = "the cref '{text}' names several members, of which '{chosen}' is taken: add the parameters";
    warning(1) 1570 malformed(cause) = "the documentation comment is not well-formed XML: {cause}";
    warning(2) 1571 repeated_parameter(name) = "the parameter '{name}' is described twice";
    warning(2) 1572 described_parameter_is_missing(name) = "<param> describes '{name}', but no parameter has that name";
    warning(4) 1573 undescribed_parameter(name, member) = "the parameter '{name}' of '{member}' has no <param>, though others do";
    warning(1) 1574 unresolved_reference(text) = "the cref '{text}' names nothing that can be found";
    warning(1) 1584 unreadable_reference(text) = "the cref '{text}' is not the name of a type or a member";
    warning(2) 1587 misplaced() = "this documentation comment is not before a type or a member";
    warning(1) 1589 failed_include(file, cause) = "cannot include XML from '{file}': {cause}";
    warning(1) 1590 incomplete_include() = "<include> needs a 'file' and a 'path'";
    warning(4) 1591 undocumented(member) = "'{member}' is visible outside the assembly, and has no documentation comment";
    warning(2) 1710 repeated_type_parameter(name) = "the type parameter '{name}' is described twice";
    warning(2) 1711 described_type_parameter_is_missing(name) = "<typeparam> describes '{name}', but no type parameter has that name";
    warning(4) 1712 undescribed_type_parameter(name, member) = "the type parameter '{name}' of '{member}' has no <typeparam>, though others do";
    warning(1) 1723 reference_to_type_parameter(name) = "the cref '{name}' names a type parameter: use <typeparamref>";
    warning(2) 1734 mentioned_parameter_is_missing(name) = "<paramref> mentions '{name}', but no parameter has that name";
    warning(2) 1735 mentioned_type_parameter_is_missing(name) = "<typeparamref> mentions '{name}', but no type parameter has that name";
}
