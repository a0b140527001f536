//! Identifiers and keywords (ECMA-334 §6.4.3), with Unicode letters, escapes and the `@` prefix.

use unicode_general_category::{GeneralCategory, get_general_category};

use super::Lexer;
use crate::token::{Kind, Token, Value};
use crate::{PredefinedType, errors};

impl Lexer<'_> {
    /// Finishes the ASCII word that logos matched, which may be only the beginning of an identifier.
    pub(super) fn word(&mut self, kind: Kind, start: usize) {
        let may_continue = self.text.as_bytes().get(self.position).is_some_and(|&it| it == b'\\' || !it.is_ascii());
        if may_continue && self.identifier_character(is_identifier_part).is_some() {
            self.position = start;
            self.unusual_identifier();
            return;
        }
        let text = &self.text[start..self.position];
        if matches!(text, "__arglist" | "__makeref" | "__reftype" | "__refvalue") {
            self.report(errors::unsupported_keyword(self.span_from(start), text));
        }
        match kind {
            Kind::PredefinedType => self.push(kind, start, predefined_type(text).map_or(Value::None, Value::Type)),
            _ if kind.is_reserved_word() => self.push(kind, start, Value::None),
            _ => {
                let name = *self.seen_names.entry(text).or_insert_with(|| self.names.intern(text));
                let token = Token::new(Kind::Identifier, start as u32, self.position as u32);
                self.tokens.push(Token { word: kind, value: Value::Name(name), ..token });
            }
        }
    }

    /// Reads an identifier that is not plain ASCII, and so is never a keyword, if one starts here.
    pub(super) fn unusual_identifier(&mut self) -> bool {
        let start = self.position;
        self.eat("@");
        let Some(first) = self.identifier_character(is_identifier_start) else {
            self.position = start;
            return false;
        };
        let rest = std::iter::from_fn(|| self.identifier_character(is_identifier_part));
        let significant = rest.filter(|&character| get_general_category(character) != GeneralCategory::Format);
        let text: String = std::iter::once(first).chain(significant).collect();
        self.push(Kind::Identifier, start, Value::Name(self.names.intern(&text)));
        true
    }

    fn identifier_character(&mut self, is_allowed: fn(char) -> bool) -> Option<char> {
        let start = self.position;
        let character = if self.eat("\\u") {
            self.hexadecimal(4..=4).and_then(char::from_u32)
        } else if self.eat("\\U") {
            self.hexadecimal(8..=8).and_then(char::from_u32)
        } else {
            self.advance()
        };
        character.filter(|&character| is_allowed(character)).or_else(|| {
            self.position = start;
            None
        })
    }
}

fn is_identifier_start(character: char) -> bool {
    use GeneralCategory::*;
    character == '_'
        || matches!(
            get_general_category(character),
            UppercaseLetter | LowercaseLetter | TitlecaseLetter | ModifierLetter | OtherLetter | LetterNumber
        )
}

pub(super) fn is_identifier_part(character: char) -> bool {
    use GeneralCategory::*;
    is_identifier_start(character)
        || matches!(
            get_general_category(character),
            DecimalNumber | ConnectorPunctuation | NonspacingMark | SpacingMark | Format
        )
}

fn predefined_type(keyword: &str) -> Option<PredefinedType> {
    Some(match keyword {
        "bool" => PredefinedType::Bool,
        "byte" => PredefinedType::Byte,
        "char" => PredefinedType::Char,
        "decimal" => PredefinedType::Decimal,
        "double" => PredefinedType::Double,
        "float" => PredefinedType::Float,
        "int" => PredefinedType::Int,
        "long" => PredefinedType::Long,
        "object" => PredefinedType::Object,
        "sbyte" => PredefinedType::SByte,
        "short" => PredefinedType::Short,
        "string" => PredefinedType::String,
        "uint" => PredefinedType::UInt,
        "ulong" => PredefinedType::ULong,
        "ushort" => PredefinedType::UShort,
        "void" => PredefinedType::Void,
        _ => return None,
    })
}
