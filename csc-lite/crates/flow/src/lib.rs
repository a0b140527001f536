//! Reachability and definite assignment for C#.
