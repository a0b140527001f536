//! Older versions of C#. Source is always parsed as the newest, and then searched for what its version lacks.

mod code;
mod declarations;
mod features;

use std::fmt;
use std::str::FromStr;

use clr_lite_diagnostics::{Code, Diagnostic, Severity, Span};

pub use self::features::Feature;
use crate::*;

/// A version's number in tenths: C# 7.3 is 73.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LanguageVersion(u8);

/// Each older version, with the code of the error for a feature that it lacks.
const OLDER: [(u8, u16); 16] = [
    (10, 8022),
    (20, 8023),
    (30, 8024),
    (40, 8025),
    (50, 8026),
    (60, 8059),
    (70, 8107),
    (71, 8302),
    (72, 8320),
    (73, 8370),
    (80, 8400),
    (90, 8773),
    (100, 8936),
    (110, 9058),
    (120, 9202),
    (130, 9260),
];
const NEWEST: LanguageVersion = LanguageVersion(140);

impl Default for LanguageVersion {
    fn default() -> Self {
        NEWEST
    }
}

impl FromStr for LanguageVersion {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_ascii_lowercase();
        let number = match text.as_str() {
            "default" | "latest" | "latestmajor" | "preview" => return Ok(NEWEST),
            "iso-1" => "1",
            "iso-2" => "2",
            number => number.strip_suffix(".0").unwrap_or(number),
        };
        let mut all = OLDER.iter().map(|&(tenths, _)| Self(tenths)).chain([NEWEST]);
        all.find(|version| version.to_string() == number).ok_or("it is a version from 1 to 14, or latest")
    }
}

impl fmt::Display for LanguageVersion {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 10, self.0 % 10) {
            (major, 0) => write!(formatter, "{major}"),
            (major, minor) => write!(formatter, "{major}.{minor}"),
        }
    }
}

struct Search<'a> {
    tree: &'a SyntaxTree,
    found: Vec<(Span, Feature)>,
}

impl Search<'_> {
    /// Gives the span back, for the notes that follow.
    fn note(&mut self, span: Span, is_used: bool, feature: Feature) -> Span {
        self.found.extend(is_used.then_some((span, feature)));
        span
    }
}

impl LanguageVersion {
    /// Whether an array or a string can be the receiver of an extension method for spans.
    pub fn converts_receivers_to_spans(self) -> bool {
        self.0 >= 140
    }

    /// The error for a use of a feature, if this version lacks it.
    pub fn require(self, feature: Feature, span: Span) -> Option<Diagnostic> {
        let (name, since) = feature.description();
        let &(_, code) = OLDER.iter().find(|&&(tenths, _)| tenths == self.0 && self < since)?;
        let message = format!("C# {self} has no {name}: ask for version {since} or later");
        Some(Diagnostic::new(Code::Cs(code), Severity::Error, Some(span), message))
    }

    /// Gives a tree the meaning that it has in this version, and returns an error for each newer feature that its
    /// syntax shows.
    pub fn restrict(self, tree: &mut SyntaxTree) -> Vec<Diagnostic> {
        if self == NEWEST {
            return Vec::new();
        }
        tree.directives.language_version = self;
        forget_field_keyword(tree);
        let mut search = Search { tree, found: tree.lexical_features.clone() };
        search.declarations();
        search.code();
        search.found.into_iter().filter_map(|(span, feature)| self.require(feature, span)).collect()
    }
}

/// Before C# 14, `field` in an accessor is a name like any other.
fn forget_field_keyword(tree: &mut SyntaxTree) {
    for Expression { kind, span } in &mut tree.arenas.expressions {
        if let ExpressionKind::BackingField = kind {
            let identifier = Identifier { name: Name::FIELD, span: *span };
            *kind = ExpressionKind::Name(SimpleName { identifier, type_arguments: Vec::new() });
        }
    }
    for declaration in &mut tree.arenas.declarations {
        if let DeclarationKind::Property(property) = &mut declaration.kind {
            property.accessors.iter_mut().for_each(|accessor| accessor.uses_backing_field = false);
        }
    }
}
