//! The types and members that a C# compilation declares or references.
