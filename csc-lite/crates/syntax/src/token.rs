//! The terminals of the grammar: what the lexer finds, and what the classifier retags it as or inserts before it.

use logos::Logos;

use crate::{Name, PredefinedType};

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    /// For an identifier, the contextual keyword that it spells, if any. Otherwise the kind that the lexer gave.
    pub word: Kind,
    pub start: u32,
    pub end: u32,
    pub value: Value,
}

#[derive(Clone, Copy, Debug)]
pub enum Value {
    None,
    Name(Name),
    Type(PredefinedType),
    /// An index into the file's literals.
    Literal(u32),
    /// For an opening bracket, the index of the token that closes it.
    Partner(u32),
}

impl Token {
    pub fn new(kind: Kind, start: u32, end: u32) -> Token {
        Token { kind, word: kind, start, end, value: Value::None }
    }
}

/// Whether a word needs an `@` to be a name.
pub fn is_reserved_word(word: &str) -> bool {
    matches!(Kind::lexer(word).spanned().next(), Some((Ok(kind), span)) if kind.is_reserved_word() && span.len() == word.len())
}

/// Variants are in groups, and some predicates below test a group by its first and last members.
#[rustfmt::skip]
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[logos(skip r"[ \t\r\n\x0B\x0C]+")]
pub enum Kind {
    // The starts of what the lexer finishes by hand. The parser never sees these.
    #[token("//")] LineComment,
    #[token("/*")] BlockComment,
    #[token("#")] Hash,
    #[token("'")] Apostrophe,
    #[regex(r#"(@|\$+|\$@|@\$)?""#)] Quote,
    #[regex("(0[xX][0-9a-fA-F_]*|0[bB][01_]*|[0-9][0-9_]*)([uU][lL]?|[lL][uU]?)?")] Integer,
    #[regex(r"([0-9][0-9_]*)?\.[0-9][0-9_]*([eE][+-]?[0-9_]*)?[fFdDmM]?")]
    #[regex("[0-9][0-9_]*([eE][+-]?[0-9_]*[fFdDmM]?|[fFdDmM])")] Real,

    // Keywords that are only ever modifiers.
    #[token("abstract")] Abstract, #[token("const")] Const, #[token("extern")] Extern, #[token("internal")] Internal,
    #[token("override")] Override, #[token("private")] Private, #[token("protected")] Protected,
    #[token("public")] Public, #[token("readonly")] Readonly, #[token("sealed")] Sealed, #[token("static")] Static,
    #[token("virtual")] Virtual, #[token("volatile")] Volatile,

    // Keywords that can start an expression.
    #[token("base")] Base, #[token("checked")] Checked, #[token("default")] Default, #[token("delegate")] Delegate,
    #[token("false")] False, #[token("new")] New, #[token("null")] Null, #[token("ref")] Ref,
    #[token("sizeof")] Sizeof, #[token("stackalloc")] Stackalloc, #[token("this")] This, #[token("throw")] Throw,
    #[token("true")] True, #[token("typeof")] Typeof, #[token("unchecked")] Unchecked,
    #[regex("bool|s?byte|char|decimal|double|float|u?int|u?long|object|u?short|string|void", priority = 10)]
    PredefinedType,

    // The other keywords.
    #[token("as")] As, #[token("break")] Break, #[token("case")] Case, #[token("catch")] Catch,
    #[token("class")] Class, #[token("continue")] Continue, #[token("do")] Do, #[token("else")] Else,
    #[token("enum")] Enum, #[token("event")] Event, #[token("explicit")] Explicit, #[token("finally")] Finally,
    #[token("fixed")] Fixed, #[token("for")] For, #[token("foreach")] Foreach, #[token("goto")] Goto,
    #[token("if")] If, #[token("implicit")] Implicit, #[token("in")] In, #[token("interface")] Interface,
    #[token("is")] Is, #[token("lock")] Lock, #[token("namespace")] Namespace, #[token("operator")] Operator,
    #[token("out")] Out, #[token("params")] Params, #[token("return")] Return, #[token("struct")] Struct,
    #[token("switch")] Switch, #[token("try")] Try, #[token("unsafe")] Unsafe, #[token("using")] Using,
    #[token("while")] While,

    #[regex("[A-Za-z_][A-Za-z0-9_]*")] Identifier,

    // Contextual keywords: of queries, then modifiers, then the rest.
    #[token("ascending")] Ascending, #[token("by")] By, #[token("descending")] Descending, #[token("equals")] Equals,
    #[token("from")] From, #[token("group")] Group, #[token("into")] Into, #[token("join")] Join, #[token("let")] Let,
    #[token("on")] On, #[token("orderby")] Orderby, #[token("select")] Select, #[token("where")] Where,
    #[token("async")] Async, #[token("file")] File, #[token("partial")] Partial, #[token("required")] Required,
    #[token("scoped")] Scoped,
    #[token("alias")] Alias, #[token("allows")] Allows, #[token("and")] And, #[token("await")] Await,
    #[token("extension")] Extension, #[token("global")] Global, #[token("nameof")] Nameof, #[token("not")] Not,
    #[token("or")] Or, #[token("record")] Record, #[token("var")] Var, #[token("when")] When, #[token("with")] With,
    #[token("yield")] Yield,

    Literal, InterpolationStart, InterpolationText, HoleOpen, HoleFormat, HoleClose, InterpolationEnd,

    #[token("(")] OpenParen, #[token(")")] CloseParen, #[token("[")] OpenBracket, #[token("]")] CloseBracket,
    #[token("{")] OpenBrace, #[token("}")] CloseBrace, #[token(";")] Semicolon, #[token(",")] Comma,
    #[token(".")] Dot, #[token("..")] DotDot, #[token(":")] Colon, #[token("::")] ColonColon, #[token("?")] Question,
    #[token("??")] QuestionQuestion, #[token("=>")] Arrow, #[token("->")] PointerArrow, #[token("!")] Bang,
    #[token("~")] Tilde, #[token("++")] PlusPlus, #[token("--")] MinusMinus,

    // Binary operators: arithmetic ones, then those that bind no tighter than `is`.
    #[token("+")] Plus, #[token("-")] Minus, #[token("*")] Star, #[token("/")] Slash, #[token("%")] Percent,
    #[token("<<")] ShiftLeft,
    #[token("<")] Less, #[token("<=")] LessEqual, #[token(">")] Greater, #[token(">=")] GreaterEqual,
    #[token("==")] EqualEqual, #[token("!=")] BangEqual, #[token("&")] Ampersand, #[token("^")] Caret,
    #[token("|")] Bar, #[token("&&")] AmpersandAmpersand, #[token("||")] BarBar,

    #[token("=")] Equal, #[token("+=")] PlusEqual, #[token("-=")] MinusEqual, #[token("*=")] StarEqual,
    #[token("/=")] SlashEqual, #[token("%=")] PercentEqual, #[token("&=")] AmpersandEqual, #[token("|=")] BarEqual,
    #[token("^=")] CaretEqual, #[token("<<=")] ShiftLeftEqual, #[token("??=")] QuestionQuestionEqual,

    End,

    // Joined from `>` tokens, which the lexer leaves apart for the sake of type arguments.
    ShiftRight, UnsignedShiftRight, ShiftRightEqual, UnsignedShiftRightEqual,

    // Other readings of the tokens above. The grammar's `extern` block shows which.
    CastOpen, TupleTypeOpen, RankOpen, SizedRankOpen, GlobalAttributeOpen, ObjectOpen,
    TypeArgumentsOpen, NameArgumentsOpen,
    TypeParametersOpen, NullableQuestion, AccessQuestion, Spread, OpenEndedRange, TrailingSemicolon, DefaultOf,
    RefModifier, UsingDirective, ExternAlias, ArmWhen,

    // Empty markers, which announce a construct that one token of lookahead cannot.
    MemberMarker, LocalMarker, VariableMarker, LambdaMarker, AnonymousMethodMarker, TypePatternMarker,
    ConstantMarker, WideConstantMarker, QueryEndMarker,

    // Stand-ins that error recovery inserts.
    MissingExpression, MissingType, Skipped,
}

impl Kind {
    /// Whether this is spelled like an identifier.
    pub fn is_word(self) -> bool {
        (Kind::Abstract..=Kind::Yield).contains(&self)
    }

    pub fn is_reserved_word(self) -> bool {
        (Kind::Abstract..=Kind::While).contains(&self)
    }

    pub fn is_reserved_modifier(self) -> bool {
        (Kind::Abstract..=Kind::Volatile).contains(&self)
    }

    pub fn is_accessibility(self) -> bool {
        matches!(self, Kind::Public | Kind::Protected | Kind::Internal | Kind::Private)
    }

    pub fn is_contextual_modifier(self) -> bool {
        (Kind::Async..=Kind::Scoped).contains(&self)
    }

    pub fn is_query_word(self) -> bool {
        (Kind::Ascending..=Kind::Where).contains(&self)
    }

    pub fn is_type_keyword(self) -> bool {
        matches!(self, Kind::Class | Kind::Struct | Kind::Interface | Kind::Enum)
    }

    pub fn is_arithmetic_operator(self) -> bool {
        (Kind::Plus..=Kind::ShiftLeft).contains(&self)
    }

    pub fn is_binary_operator(self) -> bool {
        (Kind::Plus..=Kind::BarBar).contains(&self)
    }

    /// Whether this can start an expression but cannot continue one.
    pub fn starts_operand(self) -> bool {
        (Kind::Base..=Kind::PredefinedType).contains(&self)
            || matches!(self, Kind::Identifier | Kind::Literal | Kind::InterpolationStart | Kind::Tilde | Kind::Static)
    }

    pub fn starts_expression(self) -> bool {
        use Kind::*;
        self.starts_operand()
            || matches!(self, OpenParen | OpenBracket | DotDot)
            || matches!(self, Bang | Plus | Minus | PlusPlus | MinusMinus | Star | Ampersand | Caret)
    }

    /// Whether this can start a declaration, although not an expression.
    pub fn starts_declaration(self) -> bool {
        self.is_reserved_modifier() || self.is_type_keyword() || matches!(self, Kind::Event | Kind::Unsafe)
    }

    pub fn starts_pattern(self) -> bool {
        self.starts_expression() || self == Kind::OpenBrace || (Kind::Less..=Kind::GreaterEqual).contains(&self)
    }

    /// The bracket that closes this one.
    pub fn closer(self) -> Option<Kind> {
        match self {
            Kind::OpenParen => Some(Kind::CloseParen),
            Kind::OpenBracket => Some(Kind::CloseBracket),
            Kind::OpenBrace => Some(Kind::CloseBrace),
            Kind::InterpolationStart => Some(Kind::InterpolationEnd),
            Kind::HoleOpen => Some(Kind::HoleClose),
            _ => None,
        }
    }

    pub fn is_closer(self) -> bool {
        use Kind::*;
        matches!(self, CloseParen | CloseBracket | CloseBrace | InterpolationEnd | HoleClose)
    }
}
