//! Writes lowered C# as IL and metadata.
