//! The typed tree that csc-lite's stages pass along.
