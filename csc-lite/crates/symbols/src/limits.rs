//! The sizes past which declarations are refused. Each is far above real use, and bounds a walk that every later
//! stage makes.

/// How deep types may be nested in each other, inherit from each other, or be each other's arguments.
pub(crate) const MOST_LEVELS: usize = 1000;

/// How many types may be written in one. A few lines of source can double that number again and again.
pub(crate) const MOST_TYPE_PARTS: usize = 100_000;

/// How many interfaces a type may have, with those that it inherits.
pub(crate) const MOST_INTERFACES: usize = 16_384;

/// How many constructions of one interface a generic type may have. Each is compared with every other.
pub(crate) const MOST_CONSTRUCTIONS: usize = 512;

/// How many bytes the full name of a namespace may have.
pub(crate) const LONGEST_NAMESPACE: usize = 1023;
