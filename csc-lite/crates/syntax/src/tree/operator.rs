//! The operators, each with its spelling.

macro_rules! operators {
    ($($(#[$attribute:meta])* enum $name:ident { $($variant:ident = $text:literal,)* })*) => {$(
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $(#[doc = concat!("`", $text, "`")] $variant,)*
        }

        impl $name {
            pub fn text(self) -> &'static str {
                match self {
                    $($name::$variant => $text,)*
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.text())
            }
        }
    )*};
}

operators! {
    enum UnaryOperator { Plus = "+", Minus = "-", Not = "!", Complement = "~", }

    enum IncrementOperator { Increment = "++", Decrement = "--", }

    enum BinaryOperator {
        Add = "+", Subtract = "-", Multiply = "*", Divide = "/", Remainder = "%",
        ShiftLeft = "<<", ShiftRight = ">>", UnsignedShiftRight = ">>>",
        And = "&", Or = "|", Xor = "^",
        Equal = "==", NotEqual = "!=", Less = "<", LessOrEqual = "<=", Greater = ">", GreaterOrEqual = ">=",
        ConditionalAnd = "&&", ConditionalOr = "||", Coalesce = "??",
    }
}

/// What follows `operator` in a declaration. `+` and `-` are `Unary` when there is exactly one parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OverloadedOperator {
    Unary(UnaryOperator),
    Increment(IncrementOperator),
    Binary(BinaryOperator),
    /// `+=` and the like.
    Compound(BinaryOperator),
    True,
    False,
    Implicit,
    Explicit,
}
