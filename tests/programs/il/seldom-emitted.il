// The instructions, prefixes and shapes of code that C# compilers seldom or never emit.
.assembly extern mscorlib {}
.assembly odd {}

.data Bytes = bytearray (01 02 03 04 05 06 07 08)

.class sequential sealed Pair extends [mscorlib]System.ValueType {
  .field public int32 Number
  .field public string Text
  .method public virtual instance string ToString() { ldarg.0 ldfld string Pair::Text ret }
}

.class Base extends [mscorlib]System.Object {
  .method public specialname rtspecialname instance void .ctor() { ldarg.0 call instance void [mscorlib]System.Object::.ctor() ret }
  .method public virtual instance int32 Value() { ldc.i4.1 ret }
}

.class Derived extends Base {
  .method public specialname rtspecialname instance void .ctor() { ldarg.0 call instance void Base::.ctor() ret }
  .method public virtual instance int32 Renamed() { .override Base::Value ldc.i4.2 ret }
}

.method static specialname rtspecialname void .cctor() { ldstr "module initialiser" call void [mscorlib]System.Console::WriteLine(string) ret }
.method static void Show(int64 n) { ldarg.0 call void [mscorlib]System.Console::WriteLine(int64) ret }
.method static void Show(int32 n) { ldarg.0 call void [mscorlib]System.Console::WriteLine(int32) ret }
.method static void Show(object o) { ldarg.0 call void [mscorlib]System.Console::WriteLine(object) ret }

.class Program extends [mscorlib]System.Object {
  .field static int64 Mapped at Bytes
  .field static int32 Counter

  .method static int32 Subtract(int32 a, int32 b) { ldarg.0 ldarg.1 sub ret }
  .method static int32 Jump(int32 a, int32 b) { jmp int32 Program::Subtract(int32, int32) }
  .method static int32 Tail(int32 a) { ldarg.0 ldc.i4.1 tail. call int32 Program::Subtract(int32, int32) ret }
  .method static int32 Narrow(int8 a, uint16 b) noinlining { ldc.i4 0x1ff starg.s a ldarg.0 ldarg.1 add ret }
  .method static uint8 NarrowResult() noinlining { ldc.i4 0x1fe ret }

  .method static void Calls() {
    nop
    ldc.i4.7 ldc.i4.2 call int32 Program::Jump(int32, int32) call void Show(int32)
    ldc.i4.7 call int32 Program::Tail(int32) call void Show(int32)
    ldc.i4.0 ldc.i4.m1 call int32 Program::Narrow(int8, uint16) call void Show(int32)
    call uint8 Program::NarrowResult() call void Show(int32)
    ldc.i4.8 ldc.i4.5 ldftn int32 Program::Subtract(int32, int32) calli int32(int32, int32) call void Show(int32)
    newobj instance void Derived::.ctor() dup ldvirtftn instance int32 Base::Value() calli instance int32() call void Show(int32)
    newobj instance void Derived::.ctor() call instance int32 Base::Value() call void Show(int32)
    ret
  }

  .method static void Blocks() {
    .locals init (uint8* block, valuetype Pair first, valuetype Pair second, int16 small)
    ldc.i4 32 localloc stloc.0
    ldloc.0 ldc.i4 0x1ab ldc.i4 5 initblk
    ldloc.0 ldc.i4 9 add ldsflda int64 Program::Mapped ldc.i4.8 unaligned. 1 cpblk
    ldloc.0 ldind.i8 call void Show(int64)
    ldloc.0 ldc.i4 9 add unaligned. 1 volatile. ldind.i4 call void Show(int32)
    ldloc.0 ldind.i1 ldloc.0 ldind.u1 add ldloc.0 ldind.i2 add ldloc.0 ldind.u2 add call void Show(int32)
    ldloc.0 ldind.u4 conv.u8 call void Show(int64)
    ldloc.0 ldc.r8 1.5 stind.r4 ldloc.0 ldind.i4 call void Show(int32)
    ldloc.0 ldc.r4 2.5 stind.r8 ldloc.0 ldind.r8 conv.i4 call void Show(int32)
    ldloc.0 ldc.i4.m1 stind.i ldloc.0 ldind.i conv.i8 call void Show(int64)
    ldloca.s first ldstr "copied" stfld string Pair::Text
    ldloca.s second ldloca.s first cpobj Pair
    ldloca.s first initobj Pair
    ldloc.2 ldfld string Pair::Text call void Show(object)
    ldloca.s second ldobj Pair box Pair dup unbox Pair ldstr "changed in its box" stfld string Pair::Text call void Show(object)
    ldc.i4 0x18000 stloc small ldloc small call void Show(int32)
    sizeof Pair sizeof [mscorlib]System.String add call void Show(int32)
    ldc.i4.3 volatile. stsfld int32 Program::Counter volatile. ldsfld int32 Program::Counter call void Show(int32)
    ret
  }

  .method static void Arrays() {
    .locals init (object[] strings, int32[-2...,5...] grid, int8[] bytes, native int[] words)
    ldc.i4.2 conv.i newarr [mscorlib]System.String stloc.0
    ldloc.0 ldc.i4.1 conv.i ldstr "element" stelem [mscorlib]System.Object
    ldloc.0 ldc.i4.1 readonly. ldelema [mscorlib]System.Object ldind.ref call void Show(object)
    .try { ldloc.0 ldc.i4.1 ldelema [mscorlib]System.Object pop leave A }
    catch [mscorlib]System.ArrayTypeMismatchException { pop ldstr "mismatch" call void Show(object) leave A }
    A: .try { ldloc.0 ldc.i8 0x100000001 conv.i ldelem.ref pop leave B }
    catch [mscorlib]System.IndexOutOfRangeException { pop ldstr "wide index" call void Show(object) leave B }
    B: ldc.i4 -2 ldc.i4.3 ldc.i4.5 ldc.i4.2 newobj instance void int32[,]::.ctor(int32, int32, int32, int32) stloc.1
    ldloc.1 ldc.i4.m1 ldc.i4.6 ldc.i4 77 call instance void int32[,]::Set(int32, int32, int32)
    ldloc.1 ldc.i4.m1 ldc.i4.6 call instance int32& int32[,]::Address(int32, int32) ldind.i4 call void Show(int32)
    .try { ldloc.1 ldc.i4.0 ldc.i4.0 call instance int32 int32[,]::Get(int32, int32) pop leave C }
    catch [mscorlib]System.IndexOutOfRangeException { pop ldstr "below the bound" call void Show(object) leave C }
    C: ldc.i4.1 newarr [mscorlib]System.SByte stloc.2
    ldloc.2 ldc.i4.0 ldc.i4 0x1f0 stelem.i1
    ldloc.2 ldc.i4.0 ldelem.i1 ldloc.2 ldc.i4.0 ldelem.u1 mul call void Show(int32)
    ldloc.2 isinst uint8[] ldnull cgt.un call void Show(int32)
    ldc.i4.1 newarr [mscorlib]System.IntPtr stloc.3
    ldloc.3 ldc.i4.0 ldc.i4.m1 stelem.i ldloc.3 ldc.i4.0 ldelem.i ldloc.3 ldlen add conv.i8 call void Show(int64)
    ret
  }

  .method static void Handlers() {
    .try {
      .try { ldc.i4.1 ldc.i4.2 leave A } fault { ldstr "not after leave" call void Show(object) endfault }
      A: .try { newobj instance void [mscorlib]System.Exception::.ctor() throw }
      fault { ldstr "fault" call void Show(object) endfault }
    }
    filter { pop ldstr "filter that throws" call void Show(object) ldnull ldlen conv.i4 endfilter } { pop leave B }
    filter { pop ldstr "filter" call void Show(object) ldc.i4.1 endfilter } { pop ldstr "handler" call void Show(object) leave B }
    B: .try { ldstr "a string can be thrown" throw } catch [mscorlib]System.Object { call void Show(object) leave C }
    C: .try { ldnull throw } catch [mscorlib]System.NullReferenceException { pop ldstr "null thrown" call void Show(object) leave D }
    D: ret
  }

  // A loop with two entries, and values left on the stack across its branches.
  .method static int32 Tangle(int32 n) noinlining {
    ldc.i4 100
    ldarg.0 switch (First, Second)
    neg ret
    First: ldc.i4.3 add
    Second: ldc.i4.2 mul dup ldc.i4 1000 blt First
    ret
  }

  .method static void Branches() {
    ldc.i4.0 call int32 Program::Tangle(int32) call void Show(int32)
    ldc.i4.1 call int32 Program::Tangle(int32) call void Show(int32)
    ldc.i4.m1 call int32 Program::Tangle(int32) call void Show(int32)
    ret
  }

  .method static void TypedReferences() {
    .locals init (int32 n, typedref r)
    ldloca.s n mkrefany [mscorlib]System.Int32 stloc.1
    ldloc.1 refanyval [mscorlib]System.Int32 ldc.i4 12 stind.i4
    ldloc.0 call void Show(int32)
    ldloc.1 refanytype
    call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(valuetype [mscorlib]System.RuntimeTypeHandle)
    call void Show(object)
    .try { ldloc.1 refanyval [mscorlib]System.Int64 pop leave A }
    catch [mscorlib]System.InvalidCastException { pop ldstr "wrong type" call void Show(object) leave A }
    A: ret
  }

  // Where paths meet, a number is as wide as on the widest of them, whichever is read first.
  .method static int64 WidestInteger(bool narrow) {
    ldarg.0 brfalse Wide
    ldc.i4.m1 br Done
    Wide: ldc.i8 0x100000001 conv.i
    Done: conv.i8 ret
  }

  .method static int64 WidestFloat() {
    .locals init (int32 round)
    ldc.r4 1.0
    Again: ldc.r8 16777216.0 add
    ldloc.0 ldc.i4.1 add dup stloc.0 ldc.i4.3 blt Again
    conv.i8 ret
  }

  .method static void Widths() {
    ldc.i4.0 call int64 Program::WidestInteger(bool) call void Show(int64)
    ldc.i4.1 call int64 Program::WidestInteger(bool) call void Show(int64)
    call int64 Program::WidestFloat() call void Show(int64)
    ldc.i8 0x100000000 conv.i switch (First)
    ldstr "no case" call void Show(object)
    First: ret
  }

  .method static void Main() {
    .entrypoint
    call void Program::Calls()
    call void Program::Blocks()
    call void Program::Arrays()
    call void Program::Handlers()
    call void Program::Branches()
    call void Program::TypedReferences()
    call void Program::Widths()
    ret
  }
}
