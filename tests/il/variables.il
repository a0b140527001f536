.class private sequential ansi sealed beforefieldinit Counter
       extends [System.Runtime]System.ValueType
{
  .field public int32 Count

  .method public hidebysig instance void Step() cil managed
  {
    .maxstack 8
    IL_0000: ldarg.0
    IL_0001: ldarg.0
    IL_0002: ldfld      int32 Counter::Count
    IL_0007: ldc.i4.1
    IL_0008: add
    IL_0009: stfld      int32 Counter::Count
    IL_000e: ret
  }
}

.class private auto ansi beforefieldinit Variables
       extends [System.Runtime]System.Object
{
  .field private initonly valuetype Counter 'frozen'
  .field private int32 modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) 'flag'

  .method private hidebysig instance void Receivers<T>(valuetype Counter[] 'counters', !!0[] 'items') cil managed
  {
    .maxstack 2
    .locals init (valuetype Counter V_0)
    IL_0000: ldarg.0
    IL_0001: ldfld      valuetype Counter Variables::'frozen'
    IL_0006: stloc.0
    IL_0007: ldloca.s   0
    IL_0009: call       instance void Counter::Step()
    IL_000e: ldarg.1
    IL_000f: ldarg.0
    IL_0010: volatile.
    IL_0012: ldfld      int32 modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Variables::'flag'
    IL_0017: ldelema    Counter
    IL_001c: call       instance void Counter::Step()
    IL_0021: ldarg.2
    IL_0022: ldc.i4.0
    IL_0023: readonly.
    IL_0025: ldelema    !!0
    IL_002a: constrained. !!0
    IL_0030: callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0035: pop
    IL_0036: ret
  }

  .method private hidebysig static int64 Checked(uint64 a, int32 b) cil managed
  {
    .maxstack 8
    IL_0000: ldarg.0
    IL_0001: conv.ovf.i8.un
    IL_0002: ldc.i4.0
    IL_0003: ldarg.1
    IL_0004: sub.ovf
    IL_0005: conv.i8
    IL_0006: mul.ovf
    IL_0007: ret
  }

  .method private hidebysig static int16[] Data() cil managed
  {
    .maxstack 8
    IL_0000: ldc.i4.4
    IL_0001: newarr     [System.Runtime]System.Int16
    IL_0006: dup
    IL_0007: ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=8' '<PrivateImplementationDetails>'::'<Data>4'
    IL_000c: call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0011: ret
  }

  .method private hidebysig static char Pinned(string 'text') cil managed
  {
    .maxstack 3
    .locals init (string V_0, char& pinned V_1, char* V_2)
    IL_0000: ldarg.0
    IL_0001: stloc.0
    IL_0002: ldloc.0
    IL_0003: brfalse.s  IL_0010
    IL_0005: ldloc.0
    IL_0006: callvirt   instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_000b: stloc.1
    IL_000c: ldloc.1
    IL_000d: conv.u
    IL_000e: br.s       IL_0012
    IL_0010: ldc.i4.0
    IL_0011: conv.u
    IL_0012: stloc.2
    IL_0013: ldloc.2
    IL_0014: ldc.i4.1
    IL_0015: conv.i
    IL_0016: ldc.i4.2
    IL_0017: conv.i
    IL_0018: mul
    IL_0019: add
    IL_001a: ldind.u2
    IL_001b: ret
  }

  .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
  {
    .maxstack 8
    IL_0000: ldarg.0
    IL_0001: call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006: ret
  }
}

.class private auto ansi beforefieldinit Pinning
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void Scan(int32[][] 'rows') cil managed
  {
    .maxstack 2
    .locals init (int32[][] V_0, int32 V_1, int32[] V_2, int32& pinned V_3, int32* V_4)
    IL_0000: ldarg.0
    IL_0001: stloc.0
    IL_0002: ldc.i4.0
    IL_0003: stloc.1
    IL_0004: br.s       IL_002b
    IL_0006: ldloc.0
    IL_0007: ldloc.1
    IL_0008: ldelem.ref
    IL_0009: stloc.2
    IL_000a: ldloc.2
    IL_000b: ldc.i4.0
    IL_000c: ldelema    [System.Runtime]System.Int32
    IL_0011: stloc.3
    IL_0012: ldloc.3
    IL_0013: conv.u
    IL_0014: stloc.s    4
    IL_0016: ldloc.s    4
    IL_0018: ldind.i4
    IL_0019: brfalse.s  IL_0024
    IL_001b: ldloc.s    4
    IL_001d: ldc.i4.1
    IL_001e: stind.i4
    IL_001f: ldc.i4.0
    IL_0020: conv.u
    IL_0021: stloc.3
    IL_0022: br.s       IL_0027
    IL_0024: ldc.i4.0
    IL_0025: conv.u
    IL_0026: stloc.3
    IL_0027: ldloc.1
    IL_0028: ldc.i4.1
    IL_0029: add
    IL_002a: stloc.1
    IL_002b: ldloc.1
    IL_002c: ldloc.0
    IL_002d: ldlen
    IL_002e: conv.i4
    IL_002f: blt.s      IL_0006
    IL_0031: ret
  }

  .method private hidebysig specialname static valuetype [System.Runtime]System.ReadOnlySpan`1<uint8> get_Text() cil managed
  {
    .maxstack 8
    IL_0000: ldsflda    valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '<PrivateImplementationDetails>'::'<Data>5'
    IL_0005: ldc.i4.2
    IL_0006: newobj     instance void valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*, int32)
    IL_000b: ret
  }

  .method private hidebysig static int32 Second(int32 n) cil managed
  {
    .maxstack 2
    .locals init (valuetype [System.Runtime]System.Span`1<int32> V_0, valuetype [System.Runtime]System.Span`1<int32> V_1, valuetype [System.Runtime]System.Span`1<int32> V_2)
    IL_0000: ldc.i4.2
    IL_0001: conv.u
    IL_0002: ldc.i4.4
    IL_0003: mul.ovf.un
    IL_0004: localloc
    IL_0006: ldc.i4.2
    IL_0007: newobj     instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
    IL_000c: stloc.0
    IL_000d: ldloc.0
    IL_000e: stloc.1
    IL_000f: ldloca.s   1
    IL_0011: ldc.i4.0
    IL_0012: call       instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_0017: ldc.i4.1
    IL_0018: stind.i4
    IL_0019: ldloca.s   1
    IL_001b: ldc.i4.1
    IL_001c: call       instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_0021: ldarg.0
    IL_0022: stind.i4
    IL_0023: ldloc.1
    IL_0024: stloc.2
    IL_0025: ldloca.s   2
    IL_0027: ldc.i4.1
    IL_0028: call       instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_002d: ldind.i4
    IL_002e: ret
  }

  .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
  {
    .maxstack 8
    IL_0000: ldarg.0
    IL_0001: call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006: ret
  }

  .property valuetype [System.Runtime]System.ReadOnlySpan`1<uint8> Text()
  {
    .get valuetype [System.Runtime]System.ReadOnlySpan`1<uint8> Pinning::get_Text()
  }
}

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )

  .class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=3'
         extends [System.Runtime]System.ValueType
  {
    .pack 8
    .size 3
  }

  .class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=8'
         extends [System.Runtime]System.ValueType
  {
    .pack 8
    .size 8
  }

  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=8' '<Data>4' at D_04000004
  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '<Data>5' at D_04000005
}

.data D_04000004 = bytearray ( 01 00 02 00 03 00 04 00 )

.data D_04000005 = bytearray ( 61 62 00 )
