//! The syntax of a `cref`: a dotted name that may end in an indexer, an operator or a list of parameters.

use clr_lite_symbols::{RefKind, SpecialType, TypeId};

/// How deep type arguments may nest.
const DEEPEST: usize = 64;

pub(super) struct Cref<'a> {
    /// Empty if an indexer or an operator is not qualified.
    pub path: Path<'a>,
    pub special: Option<Special<'a>>,
    pub parameters: Option<Vec<(RefKind, Type<'a>)>>,
}

pub(super) enum Special<'a> {
    Indexer,
    Operator { text: &'a str, is_checked: bool },
    Conversion { name: &'static str, result: Type<'a> },
}

#[derive(Default)]
pub(super) struct Path<'a> {
    pub is_global: bool,
    pub segments: Vec<Segment<'a>>,
}

pub(super) struct Segment<'a> {
    pub name: &'a str,
    /// In the name of what is referred to, these declare names for its type parameters.
    pub arguments: Vec<Type<'a>>,
}

pub(super) enum Type<'a> {
    Named(Path<'a>),
    Tuple(Vec<Type<'a>>),
    /// The ranks are in the order in which they are written, outermost first.
    Array(Box<Type<'a>>, Vec<u32>),
    Nullable(Box<Type<'a>>),
    Pointer(Box<Type<'a>>),
}

pub(super) fn keyword_type(name: &str) -> Option<TypeId> {
    SpecialType::ALL.iter().copied().find(|special| special.keyword() == Some(name)).map(SpecialType::id)
}

impl<'a> Type<'a> {
    pub fn as_identifier(&self) -> Option<&'a str> {
        match self {
            Type::Named(Path { segments, .. }) if let [Segment { name, arguments }] = &segments[..] => {
                (arguments.is_empty() && keyword_type(name).is_none()).then_some(name)
            }
            _ => None,
        }
    }
}

pub(super) fn parse(text: &str) -> Option<Cref<'_>> {
    let mut parser = Parser { rest: text.trim(), depth: 0 };
    let (mut path, mut special) = (Path { is_global: parser.eat("global::"), segments: Vec::new() }, None);
    while special.is_none() && (path.segments.is_empty() || parser.eat(".")) {
        match parser.word()? {
            "this" => special = Some(Special::Indexer),
            "operator" => special = Some(parser.operator()),
            word @ ("implicit" | "explicit") => special = Some(parser.conversion(word == "implicit")?),
            name => path.segments.push(parser.segment(name)?),
        }
    }
    let (open, close) = if matches!(special, Some(Special::Indexer)) { ("[", "]") } else { ("(", ")") };
    let parameters = if parser.eat(open) { Some(parser.list(&[close], Parser::parameter)?) } else { None };
    let declares_names = path.segments.iter().flat_map(|it| &it.arguments).all(|it| it.as_identifier().is_some());
    (parser.rest.is_empty() && declares_names).then_some(Cref { path, special, parameters })
}

struct Parser<'a> {
    /// Never starts with white space.
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest.trim_start();
        taken
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest.starts_with(text) && !self.take(text.len()).is_empty()
    }

    fn word_length(&self) -> usize {
        self.rest.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(self.rest.len())
    }

    fn word(&mut self) -> Option<&'a str> {
        self.eat("@");
        Some(self.take(self.word_length())).filter(|word| !word.is_empty())
    }

    fn eat_word(&mut self, word: &str) -> bool {
        self.word_length() == word.len() && self.eat(word)
    }

    /// Items with commas between them, up to any of the closing brackets.
    fn list<T>(&mut self, closers: &[&str], item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        self.depth = Some(self.depth + 1).filter(|&depth| depth < DEEPEST)?;
        while !closers.iter().any(|closer| self.eat(closer)) {
            (items.is_empty() || self.eat(",")).then_some(())?;
            items.push(item(self)?);
        }
        self.depth -= 1;
        Some(items)
    }

    fn segment(&mut self, name: &'a str) -> Option<Segment<'a>> {
        let arguments = if self.eat("{") || self.eat("<") { self.list(&["}", ">"], Self::ty)? } else { Vec::new() };
        Some(Segment { name, arguments })
    }

    fn operator(&mut self) -> Special<'a> {
        let is_checked = self.eat_word("checked");
        Special::Operator { text: self.take(self.rest.find('(').unwrap_or(self.rest.len())).trim_end(), is_checked }
    }

    fn conversion(&mut self, is_implicit: bool) -> Option<Special<'a>> {
        self.eat_word("operator").then_some(())?;
        let name = match (is_implicit, self.eat_word("checked")) {
            (true, _) => "op_Implicit",
            (false, false) => "op_Explicit",
            (false, true) => "op_CheckedExplicit",
        };
        Some(Special::Conversion { name, result: self.ty()? })
    }

    fn parameter(&mut self) -> Option<(RefKind, Type<'a>)> {
        let kind = [RefKind::Ref, RefKind::Out, RefKind::In].into_iter().find(|kind| self.eat_word(kind.keywords()));
        self.eat_word("readonly");
        Some((kind.unwrap_or_default(), self.ty()?))
    }

    fn ty(&mut self) -> Option<Type<'a>> {
        let mut ty = if self.eat("(") {
            Type::Tuple(self.list(&[")"], Self::tuple_element)?)
        } else {
            Type::Named(self.path()?)
        };
        for _ in 0..DEEPEST {
            ty = if self.eat("?") {
                Type::Nullable(ty.into())
            } else if self.eat("*") {
                Type::Pointer(ty.into())
            } else if self.rest.starts_with('[') {
                Type::Array(ty.into(), self.ranks()?)
            } else {
                return Some(ty);
            };
        }
        None
    }

    fn tuple_element(&mut self) -> Option<Type<'a>> {
        self.ty().inspect(|_| _ = self.word())
    }

    fn ranks(&mut self) -> Option<Vec<u32>> {
        let mut ranks = Vec::new();
        while self.eat("[") {
            ranks.push(1 + std::iter::from_fn(|| self.eat(",").then_some(())).count() as u32);
            self.eat("]").then_some(())?;
        }
        Some(ranks)
    }

    fn path(&mut self) -> Option<Path<'a>> {
        let mut path = Path { is_global: self.eat("global::"), segments: Vec::new() };
        while path.segments.is_empty() || self.eat(".") {
            let name = self.word()?;
            path.segments.push(self.segment(name)?);
        }
        Some(path)
    }
}
