//! Every diagnostic of the lexer, the preprocessor and the parser.

use clr_lite_diagnostics::{Code, Diagnostic};

clr_lite_diagnostics::diagnostics! {
    // Characters and literals.
    error 594 real_out_of_range(ty) = "this number is outside the range of '{ty}'";
    error 595 invalid_real() = "the exponent of this number has no digits";
    error 1009 unknown_escape(text) = "'{text}' is not an escape sequence";
    error 1010 line_break_in_literal() = "the line ends before this literal does";
    error 1011 empty_character() = "this character literal is empty";
    error 1012 long_character() = "a character literal holds one UTF-16 code unit; a string takes double quotes";
    error 1013 invalid_number() = "this is not a valid number";
    error 1021 integer_too_large() = "this integer does not fit in 64 bits";
    error 1035 unterminated_comment() = "the file ends inside this comment, which needs '*/'";
    error 1039 unterminated_string() = "the file ends inside this string";
    error 1056 unexpected_character(character) = "the character '{character}' cannot appear here";
    error 1056 undecodable_bytes() = "these bytes are not text in the file's encoding; save it as UTF-8, or name its encoding with /codepage";
    error 1646 lone_verbatim_sign() = "'@' must be followed by an identifier or a string";
    error 8000 unsupported_keyword(keyword) = "csc-lite does not support '{keyword}'";
    error 8076 unclosed_hole() = "this interpolation has no closing '}}'";
    error 8086 lone_closing_brace() = "a '}}' in an interpolated string is written '}}}}'";
    error 8088 format_ends_in_space() = "a format cannot end in white space";
    error 8089 empty_format() = "the format after ':' is empty";
    error 8997 unterminated_raw_string() = "this raw string has no closing quotes";
    error 8998 too_many_quotes() = "a raw string must open with more quotes than any run of them inside it";
    error 8999 raw_line_indentation() = "this line does not start with the white space of the raw string's closing line";
    error 9000 raw_closer_not_alone() = "the quotes that close a multi-line raw string must start their line";
    error 9002 raw_string_without_lines() = "a multi-line raw string needs at least one line of content";
    error 9005 too_few_closing_braces(count) = "this interpolation must close with {count} braces";
    error 9006 too_many_opening_braces() = "the string starts with too few '$' for this many '{{' to be text";
    error 9007 too_many_closing_braces() = "the string starts with too few '$' for this many '}}' to be text";
    error 9004 repeated_dollar() = "only a raw string can start with more than one '$'";
    error 9026 invalid_utf8_string() = "this string has an unpaired surrogate, so it has no UTF-8 form";
    warning(4) 78 lowercase_long_suffix() = "the suffix 'l' looks like the digit '1'; write 'L'";

    // Directives.
    error 1024 unknown_directive() = "this is not a preprocessing directive";
    error 1025 text_after_directive() = "only a '//' comment can follow this directive";
    error 1027 missing_endif() = "expected '#endif'";
    error 1028 unexpected_directive(name) = "this '#{name}' matches nothing before it";
    error 1029 error_directive(text) = "#error: '{text}'";
    error 1032 late_definition() = "'#define' and '#undef' must come before the file's first token";
    error 1038 missing_endregion() = "expected '#endregion'";
    error 1040 directive_not_first() = "a directive must be the first thing on its line";
    error 1517 invalid_condition() = "this is not a valid preprocessing expression";
    error 1576 invalid_line_number() = "'#line' needs a line number, 'default' or 'hidden'";
    error 1578 invalid_line_file() = "expected a file name in quotes, or the end of the line";
    error 8637 invalid_nullable_setting() = "expected 'enable', 'disable' or 'restore'";
    error 8668 invalid_nullable_target() = "expected 'warnings', 'annotations' or the end of the line";
    error 9297 late_tool_line() = "a '#:' line must come before the file's first token";
    warning(1) 1030 warning_directive(text) = "#warning: '{text}'";
    warning(1) 1633 unknown_pragma() = "this '#pragma' is not known, and is ignored";
    warning(1) 1634 invalid_warning_action() = "expected 'disable' or 'restore'";
    warning(1) 1696 text_after_pragma() = "expected ',' and another code, a '//' comment or the end of the line";

    // What is missing or in the way.
    error 71 explicit_event_without_accessors() = "an event that implements an interface explicitly needs 'add' and 'remove' accessors";
    error 145 constant_without_value() = "a constant needs a value";
    error 150 expected_constant() = "expected a constant";
    error 230 foreach_without_type() = "'foreach' needs both a type and a name for its variable";
    error 443 expected_index() = "expected a value between the brackets";
    error 742 query_without_end() = "a query must end with 'select' or 'group'";
    error 839 expected_argument() = "an argument is missing";
    error 1001 expected_identifier() = "expected a name";
    error 1001 using_directive_in_code() = "expected a variable for 'using'; a directive belongs at the top of the file";
    error 1002 expected_semicolon() = "expected ';'";
    error 1003 expected_token(text) = "expected '{text}'";
    error 1018 expected_this_or_base() = "expected 'this' or 'base'";
    error 1020 expected_overloadable_operator() = "expected an operator that can be overloaded";
    error 1022 unexpected_in_namespace(text) = "expected a type, a namespace or the end of the file, not '{text}'";
    error 1026 expected_close_paren() = "expected ')'";
    error 1031 expected_type() = "expected a type";
    error 1041 keyword_as_identifier(text) = "expected a name, but '{text}' is a keyword; '@{text}' is a name";
    error 1073 unexpected_token(text) = "'{text}' cannot follow an operand; is an operator missing?";
    error 1513 expected_close_brace() = "expected '}}'";
    error 1514 expected_open_brace() = "expected '{{'";
    error 1515 expected_in() = "expected 'in'";
    error 1519 unexpected_in_member(text) = "'{text}' cannot appear here in a member's declaration";
    error 1524 try_without_handler() = "expected 'catch' or 'finally'";
    error 1525 invalid_expression(text) = "expected an expression, not '{text}'";
    error 1526 incomplete_new() = "the type after 'new' must be followed by '()', '[]' or '{{}}'";
    error 1552 brackets_after_parameter() = "an array's brackets go after the type, not after the parameter's name";
    error 1575 stackalloc_without_size() = "the type after 'stackalloc' must be followed by '[]'";
    error 1585 late_modifier(keyword) = "the modifier '{keyword}' must come before the member's type";
    error 1597 semicolon_after_body() = "a ';' cannot follow a member's closing brace";
    error 1627 yield_without_value() = "'yield return' needs a value";
    error 1671 namespace_with_modifiers() = "a namespace has no modifiers or attributes";
    error 1733 expected_expression() = "expected an expression";
    error 8078 too_deep() = "this code is nested too deeply to compile";
    error 8078 too_many(most, what) = "a declaration can have at most {most} {what}";
    error 8180 expected_accessor_body() = "expected ';', '{{' or '=>' after the accessor's keyword";
    error 8361 conditional_in_hole() = "a ':' ends an interpolation, so a conditional in one needs parentheses";
    error 8515 switch_without_parentheses() = "the value of a 'switch' statement needs parentheses";
    error 8641 else_without_if() = "this 'else' follows no 'if'";

    // What the grammar lets through, for the sake of a better message.
    error 106 invalid_modifier(keyword) = "the modifier '{keyword}' is not valid here";
    error 116 member_in_namespace() = "a namespace holds only types and namespaces; this member belongs in a type";
    error 178 size_in_later_rank() = "only the first brackets of an array creation can hold sizes";
    error 270 size_in_array_type() = "an array's size belongs in its 'new' expression, not in its type";
    error 439 late_extern_alias() = "'extern alias' must come before everything else in its namespace";
    error 650 brackets_after_name() = "an array's brackets go after the type, not after the name";
    error 267 partial_not_last() = "'partial' must be the last modifier";
    error 1004 duplicate_modifier(keyword) = "the modifier '{keyword}' is repeated";
    error 1014 unknown_property_accessor() = "expected 'get', 'set' or 'init'";
    error 1016 positional_after_assignment() = "an attribute's 'Name = value' arguments must come last";
    error 1055 unknown_event_accessor() = "expected 'add' or 'remove'";
    error 1107 duplicate_parameter_modifier(keyword) = "a parameter can have only one '{keyword}'";
    error 1529 late_using() = "a 'using' directive must come before the declarations in its namespace";
    error 1586 array_without_size() = "an array creation needs a size or an initializer";
    error 1730 late_global_attribute() = "assembly and module attributes must come before the file's declarations";
    error 7000 alias_in_namespace_name() = "a namespace's name cannot use '::'";
    error 7002 generic_namespace_name() = "a namespace's name cannot have type arguments";
    error 7014 misplaced_attribute() = "a local variable cannot have attributes";
    error 1513 statement_before_label() = "expected 'case', 'default' or '}}'";
    error 8057 two_bodies() = "a member cannot have both a block and an expression as its body";
    error 8124 short_tuple() = "a tuple needs at least two elements";
    error 8328 conflicting_parameter_modifiers(second, first) = "a parameter cannot be both '{first}' and '{second}'";
    error 8803 late_statement() = "top-level statements must come before types and namespaces";
    error 8914 global_using_in_namespace() = "a 'global using' cannot be inside a namespace";
    error 8915 late_global_using() = "a 'global using' must come before every other 'using'";
    error 8954 second_file_scoped_namespace() = "a file can have only one file-scoped namespace";
    error 8955 mixed_namespaces() = "a file cannot have both a file-scoped namespace and one with braces";
    error 8956 late_file_scoped_namespace() = "a file-scoped namespace must come before the file's other declarations";
    error 9190 misplaced_readonly() = "a parameter's 'readonly' must follow 'ref'";
}

/// The errors above that leave a whole and meaningful tree.
const HARMLESS_TO_THE_TREE: [u16; 22] = [
    116, 178, 267, 270, 1004, 1016, 1055, 1107, 1586, 7000, 7002, 7014, 8057, 8088, 8089, 8328, 8914, 8915, 8954, 8955,
    8956, 9190,
];

/// Whether, after this diagnostic from [`parse`](crate::parse), later stages would mostly report its consequences.
pub fn prevents_binding(diagnostic: &Diagnostic) -> bool {
    diagnostic.is_error() && !HARMLESS_TO_THE_TREE.map(Code::Cs).contains(&diagnostic.code)
}
