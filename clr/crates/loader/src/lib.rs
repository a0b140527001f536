//! Finds, checks and loads assemblies and their modules.
