//! The one table of opcodes, from which the assembler, the decoder and the disassembler derive.

/// What follows an opcode in the instruction stream.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OperandKind {
    None,
    Int8,
    Int32,
    Int64,
    Float32,
    Float64,
    /// The number of an argument or a local, in one byte.
    ShortVariable,
    Variable,
    /// An offset from the next instruction, in one byte.
    ShortTarget,
    Target,
    Switch,
    Type,
    Method,
    Field,
    /// A type, a method or a field.
    Token,
    Signature,
    String,
}

/// Where control goes after an instruction.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Next,
    /// To the next instruction, of which this is a part.
    Prefix,
    /// To a target or to the next instruction.
    Branch,
    /// Always to the target.
    Jump,
    /// Out of the method or handler.
    Return,
    Throw,
}

impl Flow {
    pub const fn falls_through(self) -> bool {
        matches!(self, Self::Next | Self::Prefix | Self::Branch)
    }
}

/// A row is `Name = code, "spelling", operand, pops -> pushes, flow`, with `_` for a count that a signature decides.
/// A short form ends in what it `means`.
macro_rules! opcodes {
    (@count _) => { None };
    (@count $count:literal) => { Some($count) };
    (@implied) => { None };
    (@implied $value:literal) => { Some($value) };
    ($(
        $name:ident = $code:literal, $spelling:literal, $operand:ident, $pops:tt -> $pushes:tt, $flow:ident
        $(, means: $general:ident $(($implied:literal))?)?;
    )*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[repr(u16)]
        pub enum OpCode {
            $($name = $code,)*
        }

        impl OpCode {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// A two-byte opcode has 0xfe in its high byte.
            #[inline]
            pub const fn from_code(code: u16) -> Option<Self> {
                match code {
                    $($code => Some(Self::$name),)*
                    _ => None,
                }
            }

            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$name => $spelling,)*
                }
            }

            #[inline]
            pub const fn operand(self) -> OperandKind {
                match self {
                    $(Self::$name => OperandKind::$operand,)*
                }
            }

            /// `None` where a signature decides.
            pub const fn pops(self) -> Option<u8> {
                match self {
                    $(Self::$name => opcodes!(@count $pops),)*
                }
            }

            /// `None` where a signature decides.
            pub const fn pushes(self) -> Option<u8> {
                match self {
                    $(Self::$name => opcodes!(@count $pushes),)*
                }
            }

            #[inline]
            pub const fn flow(self) -> Flow {
                match self {
                    $(Self::$name => Flow::$flow,)*
                }
            }

            /// For a short form, the opcode that it stands for, and the operand that it implies, if any.
            #[inline]
            pub const fn general_form(self) -> Option<(Self, Option<i32>)> {
                match self {
                    $($(Self::$name => Some((Self::$general, opcodes!(@implied $($implied)?))),)?)*
                    _ => None,
                }
            }
        }
    };
}

impl OpCode {
    /// The size of the opcode alone, in bytes.
    pub const fn size(self) -> usize {
        if self as u16 > 0xff { 2 } else { 1 }
    }

    #[inline]
    pub fn write(self, code: &mut Vec<u8>) {
        let [prefix, last] = (self as u16).to_be_bytes();
        if self.size() == 2 {
            code.push(prefix);
        }
        code.push(last);
    }
}

opcodes! {
    Nop          = 0x00, "nop",            None,          0 -> 0, Next;
    Break        = 0x01, "break",          None,          0 -> 0, Next;
    Ldarg0       = 0x02, "ldarg.0",        None,          0 -> 1, Next, means: Ldarg(0);
    Ldarg1       = 0x03, "ldarg.1",        None,          0 -> 1, Next, means: Ldarg(1);
    Ldarg2       = 0x04, "ldarg.2",        None,          0 -> 1, Next, means: Ldarg(2);
    Ldarg3       = 0x05, "ldarg.3",        None,          0 -> 1, Next, means: Ldarg(3);
    Ldloc0       = 0x06, "ldloc.0",        None,          0 -> 1, Next, means: Ldloc(0);
    Ldloc1       = 0x07, "ldloc.1",        None,          0 -> 1, Next, means: Ldloc(1);
    Ldloc2       = 0x08, "ldloc.2",        None,          0 -> 1, Next, means: Ldloc(2);
    Ldloc3       = 0x09, "ldloc.3",        None,          0 -> 1, Next, means: Ldloc(3);
    Stloc0       = 0x0a, "stloc.0",        None,          1 -> 0, Next, means: Stloc(0);
    Stloc1       = 0x0b, "stloc.1",        None,          1 -> 0, Next, means: Stloc(1);
    Stloc2       = 0x0c, "stloc.2",        None,          1 -> 0, Next, means: Stloc(2);
    Stloc3       = 0x0d, "stloc.3",        None,          1 -> 0, Next, means: Stloc(3);
    LdargS       = 0x0e, "ldarg.s",        ShortVariable, 0 -> 1, Next, means: Ldarg;
    LdargaS      = 0x0f, "ldarga.s",       ShortVariable, 0 -> 1, Next, means: Ldarga;
    StargS       = 0x10, "starg.s",        ShortVariable, 1 -> 0, Next, means: Starg;
    LdlocS       = 0x11, "ldloc.s",        ShortVariable, 0 -> 1, Next, means: Ldloc;
    LdlocaS      = 0x12, "ldloca.s",       ShortVariable, 0 -> 1, Next, means: Ldloca;
    StlocS       = 0x13, "stloc.s",        ShortVariable, 1 -> 0, Next, means: Stloc;
    Ldnull       = 0x14, "ldnull",         None,          0 -> 1, Next;
    LdcI4M1      = 0x15, "ldc.i4.m1",      None,          0 -> 1, Next, means: LdcI4(-1);
    LdcI40       = 0x16, "ldc.i4.0",       None,          0 -> 1, Next, means: LdcI4(0);
    LdcI41       = 0x17, "ldc.i4.1",       None,          0 -> 1, Next, means: LdcI4(1);
    LdcI42       = 0x18, "ldc.i4.2",       None,          0 -> 1, Next, means: LdcI4(2);
    LdcI43       = 0x19, "ldc.i4.3",       None,          0 -> 1, Next, means: LdcI4(3);
    LdcI44       = 0x1a, "ldc.i4.4",       None,          0 -> 1, Next, means: LdcI4(4);
    LdcI45       = 0x1b, "ldc.i4.5",       None,          0 -> 1, Next, means: LdcI4(5);
    LdcI46       = 0x1c, "ldc.i4.6",       None,          0 -> 1, Next, means: LdcI4(6);
    LdcI47       = 0x1d, "ldc.i4.7",       None,          0 -> 1, Next, means: LdcI4(7);
    LdcI48       = 0x1e, "ldc.i4.8",       None,          0 -> 1, Next, means: LdcI4(8);
    LdcI4S       = 0x1f, "ldc.i4.s",       Int8,          0 -> 1, Next, means: LdcI4;
    LdcI4        = 0x20, "ldc.i4",         Int32,         0 -> 1, Next;
    LdcI8        = 0x21, "ldc.i8",         Int64,         0 -> 1, Next;
    LdcR4        = 0x22, "ldc.r4",         Float32,       0 -> 1, Next;
    LdcR8        = 0x23, "ldc.r8",         Float64,       0 -> 1, Next;
    Dup          = 0x25, "dup",            None,          1 -> 2, Next;
    Pop          = 0x26, "pop",            None,          1 -> 0, Next;
    Jmp          = 0x27, "jmp",            Method,        0 -> 0, Return;
    Call         = 0x28, "call",           Method,        _ -> _, Next;
    Calli        = 0x29, "calli",          Signature,     _ -> _, Next;
    Ret          = 0x2a, "ret",            None,          _ -> 0, Return;
    BrS          = 0x2b, "br.s",           ShortTarget,   0 -> 0, Jump, means: Br;
    BrfalseS     = 0x2c, "brfalse.s",      ShortTarget,   1 -> 0, Branch, means: Brfalse;
    BrtrueS      = 0x2d, "brtrue.s",       ShortTarget,   1 -> 0, Branch, means: Brtrue;
    BeqS         = 0x2e, "beq.s",          ShortTarget,   2 -> 0, Branch, means: Beq;
    BgeS         = 0x2f, "bge.s",          ShortTarget,   2 -> 0, Branch, means: Bge;
    BgtS         = 0x30, "bgt.s",          ShortTarget,   2 -> 0, Branch, means: Bgt;
    BleS         = 0x31, "ble.s",          ShortTarget,   2 -> 0, Branch, means: Ble;
    BltS         = 0x32, "blt.s",          ShortTarget,   2 -> 0, Branch, means: Blt;
    BneUnS       = 0x33, "bne.un.s",       ShortTarget,   2 -> 0, Branch, means: BneUn;
    BgeUnS       = 0x34, "bge.un.s",       ShortTarget,   2 -> 0, Branch, means: BgeUn;
    BgtUnS       = 0x35, "bgt.un.s",       ShortTarget,   2 -> 0, Branch, means: BgtUn;
    BleUnS       = 0x36, "ble.un.s",       ShortTarget,   2 -> 0, Branch, means: BleUn;
    BltUnS       = 0x37, "blt.un.s",       ShortTarget,   2 -> 0, Branch, means: BltUn;
    Br           = 0x38, "br",             Target,        0 -> 0, Jump;
    Brfalse      = 0x39, "brfalse",        Target,        1 -> 0, Branch;
    Brtrue       = 0x3a, "brtrue",         Target,        1 -> 0, Branch;
    Beq          = 0x3b, "beq",            Target,        2 -> 0, Branch;
    Bge          = 0x3c, "bge",            Target,        2 -> 0, Branch;
    Bgt          = 0x3d, "bgt",            Target,        2 -> 0, Branch;
    Ble          = 0x3e, "ble",            Target,        2 -> 0, Branch;
    Blt          = 0x3f, "blt",            Target,        2 -> 0, Branch;
    BneUn        = 0x40, "bne.un",         Target,        2 -> 0, Branch;
    BgeUn        = 0x41, "bge.un",         Target,        2 -> 0, Branch;
    BgtUn        = 0x42, "bgt.un",         Target,        2 -> 0, Branch;
    BleUn        = 0x43, "ble.un",         Target,        2 -> 0, Branch;
    BltUn        = 0x44, "blt.un",         Target,        2 -> 0, Branch;
    Switch       = 0x45, "switch",         Switch,        1 -> 0, Branch;
    LdindI1      = 0x46, "ldind.i1",       None,          1 -> 1, Next;
    LdindU1      = 0x47, "ldind.u1",       None,          1 -> 1, Next;
    LdindI2      = 0x48, "ldind.i2",       None,          1 -> 1, Next;
    LdindU2      = 0x49, "ldind.u2",       None,          1 -> 1, Next;
    LdindI4      = 0x4a, "ldind.i4",       None,          1 -> 1, Next;
    LdindU4      = 0x4b, "ldind.u4",       None,          1 -> 1, Next;
    LdindI8      = 0x4c, "ldind.i8",       None,          1 -> 1, Next;
    LdindI       = 0x4d, "ldind.i",        None,          1 -> 1, Next;
    LdindR4      = 0x4e, "ldind.r4",       None,          1 -> 1, Next;
    LdindR8      = 0x4f, "ldind.r8",       None,          1 -> 1, Next;
    LdindRef     = 0x50, "ldind.ref",      None,          1 -> 1, Next;
    StindRef     = 0x51, "stind.ref",      None,          2 -> 0, Next;
    StindI1      = 0x52, "stind.i1",       None,          2 -> 0, Next;
    StindI2      = 0x53, "stind.i2",       None,          2 -> 0, Next;
    StindI4      = 0x54, "stind.i4",       None,          2 -> 0, Next;
    StindI8      = 0x55, "stind.i8",       None,          2 -> 0, Next;
    StindR4      = 0x56, "stind.r4",       None,          2 -> 0, Next;
    StindR8      = 0x57, "stind.r8",       None,          2 -> 0, Next;
    Add          = 0x58, "add",            None,          2 -> 1, Next;
    Sub          = 0x59, "sub",            None,          2 -> 1, Next;
    Mul          = 0x5a, "mul",            None,          2 -> 1, Next;
    Div          = 0x5b, "div",            None,          2 -> 1, Next;
    DivUn        = 0x5c, "div.un",         None,          2 -> 1, Next;
    Rem          = 0x5d, "rem",            None,          2 -> 1, Next;
    RemUn        = 0x5e, "rem.un",         None,          2 -> 1, Next;
    And          = 0x5f, "and",            None,          2 -> 1, Next;
    Or           = 0x60, "or",             None,          2 -> 1, Next;
    Xor          = 0x61, "xor",            None,          2 -> 1, Next;
    Shl          = 0x62, "shl",            None,          2 -> 1, Next;
    Shr          = 0x63, "shr",            None,          2 -> 1, Next;
    ShrUn        = 0x64, "shr.un",         None,          2 -> 1, Next;
    Neg          = 0x65, "neg",            None,          1 -> 1, Next;
    Not          = 0x66, "not",            None,          1 -> 1, Next;
    ConvI1       = 0x67, "conv.i1",        None,          1 -> 1, Next;
    ConvI2       = 0x68, "conv.i2",        None,          1 -> 1, Next;
    ConvI4       = 0x69, "conv.i4",        None,          1 -> 1, Next;
    ConvI8       = 0x6a, "conv.i8",        None,          1 -> 1, Next;
    ConvR4       = 0x6b, "conv.r4",        None,          1 -> 1, Next;
    ConvR8       = 0x6c, "conv.r8",        None,          1 -> 1, Next;
    ConvU4       = 0x6d, "conv.u4",        None,          1 -> 1, Next;
    ConvU8       = 0x6e, "conv.u8",        None,          1 -> 1, Next;
    Callvirt     = 0x6f, "callvirt",       Method,        _ -> _, Next;
    Cpobj        = 0x70, "cpobj",          Type,          2 -> 0, Next;
    Ldobj        = 0x71, "ldobj",          Type,          1 -> 1, Next;
    Ldstr        = 0x72, "ldstr",          String,        0 -> 1, Next;
    Newobj       = 0x73, "newobj",         Method,        _ -> 1, Next;
    Castclass    = 0x74, "castclass",      Type,          1 -> 1, Next;
    Isinst       = 0x75, "isinst",         Type,          1 -> 1, Next;
    ConvRUn      = 0x76, "conv.r.un",      None,          1 -> 1, Next;
    Unbox        = 0x79, "unbox",          Type,          1 -> 1, Next;
    Throw        = 0x7a, "throw",          None,          1 -> 0, Throw;
    Ldfld        = 0x7b, "ldfld",          Field,         1 -> 1, Next;
    Ldflda       = 0x7c, "ldflda",         Field,         1 -> 1, Next;
    Stfld        = 0x7d, "stfld",          Field,         2 -> 0, Next;
    Ldsfld       = 0x7e, "ldsfld",         Field,         0 -> 1, Next;
    Ldsflda      = 0x7f, "ldsflda",        Field,         0 -> 1, Next;
    Stsfld       = 0x80, "stsfld",         Field,         1 -> 0, Next;
    Stobj        = 0x81, "stobj",          Type,          2 -> 0, Next;
    ConvOvfI1Un  = 0x82, "conv.ovf.i1.un", None,          1 -> 1, Next;
    ConvOvfI2Un  = 0x83, "conv.ovf.i2.un", None,          1 -> 1, Next;
    ConvOvfI4Un  = 0x84, "conv.ovf.i4.un", None,          1 -> 1, Next;
    ConvOvfI8Un  = 0x85, "conv.ovf.i8.un", None,          1 -> 1, Next;
    ConvOvfU1Un  = 0x86, "conv.ovf.u1.un", None,          1 -> 1, Next;
    ConvOvfU2Un  = 0x87, "conv.ovf.u2.un", None,          1 -> 1, Next;
    ConvOvfU4Un  = 0x88, "conv.ovf.u4.un", None,          1 -> 1, Next;
    ConvOvfU8Un  = 0x89, "conv.ovf.u8.un", None,          1 -> 1, Next;
    ConvOvfIUn   = 0x8a, "conv.ovf.i.un",  None,          1 -> 1, Next;
    ConvOvfUUn   = 0x8b, "conv.ovf.u.un",  None,          1 -> 1, Next;
    Box          = 0x8c, "box",            Type,          1 -> 1, Next;
    Newarr       = 0x8d, "newarr",         Type,          1 -> 1, Next;
    Ldlen        = 0x8e, "ldlen",          None,          1 -> 1, Next;
    Ldelema      = 0x8f, "ldelema",        Type,          2 -> 1, Next;
    LdelemI1     = 0x90, "ldelem.i1",      None,          2 -> 1, Next;
    LdelemU1     = 0x91, "ldelem.u1",      None,          2 -> 1, Next;
    LdelemI2     = 0x92, "ldelem.i2",      None,          2 -> 1, Next;
    LdelemU2     = 0x93, "ldelem.u2",      None,          2 -> 1, Next;
    LdelemI4     = 0x94, "ldelem.i4",      None,          2 -> 1, Next;
    LdelemU4     = 0x95, "ldelem.u4",      None,          2 -> 1, Next;
    LdelemI8     = 0x96, "ldelem.i8",      None,          2 -> 1, Next;
    LdelemI      = 0x97, "ldelem.i",       None,          2 -> 1, Next;
    LdelemR4     = 0x98, "ldelem.r4",      None,          2 -> 1, Next;
    LdelemR8     = 0x99, "ldelem.r8",      None,          2 -> 1, Next;
    LdelemRef    = 0x9a, "ldelem.ref",     None,          2 -> 1, Next;
    StelemI      = 0x9b, "stelem.i",       None,          3 -> 0, Next;
    StelemI1     = 0x9c, "stelem.i1",      None,          3 -> 0, Next;
    StelemI2     = 0x9d, "stelem.i2",      None,          3 -> 0, Next;
    StelemI4     = 0x9e, "stelem.i4",      None,          3 -> 0, Next;
    StelemI8     = 0x9f, "stelem.i8",      None,          3 -> 0, Next;
    StelemR4     = 0xa0, "stelem.r4",      None,          3 -> 0, Next;
    StelemR8     = 0xa1, "stelem.r8",      None,          3 -> 0, Next;
    StelemRef    = 0xa2, "stelem.ref",     None,          3 -> 0, Next;
    Ldelem       = 0xa3, "ldelem",         Type,          2 -> 1, Next;
    Stelem       = 0xa4, "stelem",         Type,          3 -> 0, Next;
    UnboxAny     = 0xa5, "unbox.any",      Type,          1 -> 1, Next;
    ConvOvfI1    = 0xb3, "conv.ovf.i1",    None,          1 -> 1, Next;
    ConvOvfU1    = 0xb4, "conv.ovf.u1",    None,          1 -> 1, Next;
    ConvOvfI2    = 0xb5, "conv.ovf.i2",    None,          1 -> 1, Next;
    ConvOvfU2    = 0xb6, "conv.ovf.u2",    None,          1 -> 1, Next;
    ConvOvfI4    = 0xb7, "conv.ovf.i4",    None,          1 -> 1, Next;
    ConvOvfU4    = 0xb8, "conv.ovf.u4",    None,          1 -> 1, Next;
    ConvOvfI8    = 0xb9, "conv.ovf.i8",    None,          1 -> 1, Next;
    ConvOvfU8    = 0xba, "conv.ovf.u8",    None,          1 -> 1, Next;
    Refanyval    = 0xc2, "refanyval",      Type,          1 -> 1, Next;
    Ckfinite     = 0xc3, "ckfinite",       None,          1 -> 1, Next;
    Mkrefany     = 0xc6, "mkrefany",       Type,          1 -> 1, Next;
    Ldtoken      = 0xd0, "ldtoken",        Token,         0 -> 1, Next;
    ConvU2       = 0xd1, "conv.u2",        None,          1 -> 1, Next;
    ConvU1       = 0xd2, "conv.u1",        None,          1 -> 1, Next;
    ConvI        = 0xd3, "conv.i",         None,          1 -> 1, Next;
    ConvOvfI     = 0xd4, "conv.ovf.i",     None,          1 -> 1, Next;
    ConvOvfU     = 0xd5, "conv.ovf.u",     None,          1 -> 1, Next;
    AddOvf       = 0xd6, "add.ovf",        None,          2 -> 1, Next;
    AddOvfUn     = 0xd7, "add.ovf.un",     None,          2 -> 1, Next;
    MulOvf       = 0xd8, "mul.ovf",        None,          2 -> 1, Next;
    MulOvfUn     = 0xd9, "mul.ovf.un",     None,          2 -> 1, Next;
    SubOvf       = 0xda, "sub.ovf",        None,          2 -> 1, Next;
    SubOvfUn     = 0xdb, "sub.ovf.un",     None,          2 -> 1, Next;
    Endfinally   = 0xdc, "endfinally",     None,          0 -> 0, Return;
    Leave        = 0xdd, "leave",          Target,        0 -> 0, Jump;
    LeaveS       = 0xde, "leave.s",        ShortTarget,   0 -> 0, Jump, means: Leave;
    StindI       = 0xdf, "stind.i",        None,          2 -> 0, Next;
    ConvU        = 0xe0, "conv.u",         None,          1 -> 1, Next;
    Arglist      = 0xfe00, "arglist",        None,          0 -> 1, Next;
    Ceq          = 0xfe01, "ceq",            None,          2 -> 1, Next;
    Cgt          = 0xfe02, "cgt",            None,          2 -> 1, Next;
    CgtUn        = 0xfe03, "cgt.un",         None,          2 -> 1, Next;
    Clt          = 0xfe04, "clt",            None,          2 -> 1, Next;
    CltUn        = 0xfe05, "clt.un",         None,          2 -> 1, Next;
    Ldftn        = 0xfe06, "ldftn",          Method,        0 -> 1, Next;
    Ldvirtftn    = 0xfe07, "ldvirtftn",      Method,        1 -> 1, Next;
    Ldarg        = 0xfe09, "ldarg",          Variable,      0 -> 1, Next;
    Ldarga       = 0xfe0a, "ldarga",         Variable,      0 -> 1, Next;
    Starg        = 0xfe0b, "starg",          Variable,      1 -> 0, Next;
    Ldloc        = 0xfe0c, "ldloc",          Variable,      0 -> 1, Next;
    Ldloca       = 0xfe0d, "ldloca",         Variable,      0 -> 1, Next;
    Stloc        = 0xfe0e, "stloc",          Variable,      1 -> 0, Next;
    Localloc     = 0xfe0f, "localloc",       None,          1 -> 1, Next;
    Endfilter    = 0xfe11, "endfilter",      None,          1 -> 0, Return;
    Unaligned    = 0xfe12, "unaligned.",     Int8,          0 -> 0, Prefix;
    Volatile     = 0xfe13, "volatile.",      None,          0 -> 0, Prefix;
    Tail         = 0xfe14, "tail.",          None,          0 -> 0, Prefix;
    Initobj      = 0xfe15, "initobj",        Type,          1 -> 0, Next;
    Constrained  = 0xfe16, "constrained.",   Type,          0 -> 0, Prefix;
    Cpblk        = 0xfe17, "cpblk",          None,          3 -> 0, Next;
    Initblk      = 0xfe18, "initblk",        None,          3 -> 0, Next;
    No           = 0xfe19, "no.",            Int8,          0 -> 0, Prefix;
    Rethrow      = 0xfe1a, "rethrow",        None,          0 -> 0, Throw;
    Sizeof       = 0xfe1c, "sizeof",         Type,          0 -> 1, Next;
    Refanytype   = 0xfe1d, "refanytype",     None,          1 -> 1, Next;
    Readonly     = 0xfe1e, "readonly.",      None,          0 -> 0, Prefix;
}
