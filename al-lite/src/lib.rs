//! Links managed modules into assemblies.
