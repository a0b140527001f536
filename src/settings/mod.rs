//! The settings that an option of `csc-lite` and a property of a project spell alike.

pub mod severities;

use std::ops::RangeInclusive;

use clr_lite_compiler::{Code, CodePage, NullableContext};

/// The warnings that the word `nullable` stands for in a list of codes.
const NULLABLE_WARNINGS: [RangeInclusive<u16>; 18] = [
    8597..=8597,
    8600..=8605,
    8607..=8622,
    8624..=8625,
    8629..=8629,
    8631..=8631,
    8633..=8634,
    8643..=8645,
    8655..=8655,
    8667..=8667,
    8670..=8670,
    8714..=8714,
    8762..=8770,
    8774..=8777,
    8819..=8819,
    8824..=8825,
    8847..=8847,
    9264..=9264,
];

/// The parts of a list of symbols or codes, which commas, semicolons or spaces separate.
pub fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|character: char| matches!(character, ',' | ';') || character.is_whitespace())
        .filter(|it| !it.is_empty())
}

pub fn warning_codes(list: &str) -> impl Iterator<Item = Code> {
    let names_nullable = words(list).any(|word| word.eq_ignore_ascii_case("nullable"));
    let nullable = NULLABLE_WARNINGS.into_iter().flatten().filter(move |_| names_nullable).map(Code::Cs);
    words(list).filter_map(Code::parse).chain(nullable)
}

pub fn nullable_context(name: &str) -> Result<NullableContext, &'static str> {
    let (annotations, warnings) = match name.to_ascii_lowercase().as_str() {
        "enable" | "+" => (true, true),
        "disable" | "-" => (false, false),
        "annotations" => (true, false),
        "warnings" => (false, true),
        _ => return Err("it is one of enable, disable, warnings, annotations"),
    };
    Ok(NullableContext { annotations, warnings })
}

pub fn code_page(number: &str) -> Result<CodePage, &'static str> {
    number.parse().ok().and_then(CodePage::from_number).ok_or("it is not the number of a code page that is supported")
}
