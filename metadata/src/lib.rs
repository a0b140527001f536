//! Reads and writes managed PE files and ECMA-335 metadata.
