//! Prints managed modules as ILAsm.
