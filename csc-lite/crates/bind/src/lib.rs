//! Gives C# syntax its meaning, as bound trees.
