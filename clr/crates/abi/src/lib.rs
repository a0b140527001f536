//! The memory layouts that compiled code, the collector and the runtime agree on.
