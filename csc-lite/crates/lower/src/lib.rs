//! Rewrites bound C# into the forms that IL has.
