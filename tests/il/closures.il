.class private auto ansi abstract sealed beforefieldinit Closures
       extends [System.Runtime]System.Object
{
  .class nested private auto ansi sealed beforefieldinit '<>c__DisplayClass0_0`1'<T>
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )

    .field public !0 'value'

    .method assembly hidebysig instance !0 '<OnTheHeap>b__0_1'() cil managed
    {
      .maxstack 8
      IL_0000: ldarg.0
      IL_0001: ldfld      !0 class Closures/'<>c__DisplayClass0_0`1'<!0>::'value'
      IL_0006: ret
    }

    .method assembly hidebysig specialname rtspecialname instance void .ctor() cil managed
    {
      .maxstack 8
      IL_0000: ldarg.0
      IL_0001: call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006: ret
    }
  }

  .class nested private auto ansi sealed beforefieldinit '<>c__1_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )

    .field public static class [System.Runtime]System.Func`1<int32> '<>9__0'

    .method assembly hidebysig instance int32 '<Cached>b__1_1'() cil managed
    {
      .maxstack 8
      IL_0000: ldc.i4.1
      IL_0001: ret
    }

    .method assembly hidebysig specialname rtspecialname instance void .ctor() cil managed
    {
      .maxstack 8
      IL_0000: ldarg.0
      IL_0001: call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006: ret
    }
  }

  .class nested private auto ansi sealed beforefieldinit '<>c__DisplayClass2_0'
         extends [System.Runtime]System.ValueType
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )

    .field public int32 'total'
  }

  .method private hidebysig static class [System.Runtime]System.Func`1<!!0> OnTheHeap<T>(!!0 'value') cil managed
  {
    .maxstack 2
    .locals init (class Closures/'<>c__DisplayClass0_0`1'<!!0> V_0)
    IL_0000: newobj     instance void class Closures/'<>c__DisplayClass0_0`1'<!!0>::.ctor()
    IL_0005: stloc.0
    IL_0006: ldloc.0
    IL_0007: ldarg.0
    IL_0008: stfld      !0 class Closures/'<>c__DisplayClass0_0`1'<!!0>::'value'
    IL_000d: ldloc.0
    IL_000e: ldftn      instance !0 class Closures/'<>c__DisplayClass0_0`1'<!!0>::'<OnTheHeap>b__0_1'()
    IL_0014: newobj     instance void class [System.Runtime]System.Func`1<!!0>::.ctor(object, native int)
    IL_0019: ret
  }

  .method private hidebysig static class [System.Runtime]System.Func`1<int32> Cached() cil managed
  {
    .maxstack 2
    .locals init (class [System.Runtime]System.Func`1<int32> V_0, class [System.Runtime]System.Func`1<int32> V_1)
    IL_0000: ldsfld     class [System.Runtime]System.Func`1<int32> Closures/'<>c__1_0'::'<>9__0'
    IL_0005: dup
    IL_0006: stloc.0
    IL_0007: brfalse.s  IL_000c
    IL_0009: ldloc.0
    IL_000a: br.s       IL_0024
    IL_000c: newobj     instance void Closures/'<>c__1_0'::.ctor()
    IL_0011: ldftn      instance int32 Closures/'<>c__1_0'::'<Cached>b__1_1'()
    IL_0017: newobj     instance void class [System.Runtime]System.Func`1<int32>::.ctor(object, native int)
    IL_001c: dup
    IL_001d: stloc.1
    IL_001e: stsfld     class [System.Runtime]System.Func`1<int32> Closures/'<>c__1_0'::'<>9__0'
    IL_0023: ldloc.1
    IL_0024: ret
  }

  .method private hidebysig static int32 OnTheStack(int32 'total') cil managed
  {
    .maxstack 2
    .locals init (valuetype Closures/'<>c__DisplayClass2_0' V_0)
    IL_0000: ldloca.s   0
    IL_0002: ldarg.0
    IL_0003: stfld      int32 Closures/'<>c__DisplayClass2_0'::'total'
    IL_0008: ldc.i4.2
    IL_0009: ldloca.s   0
    IL_000b: call       void Closures::'<OnTheStack>g__Add|2_1'(int32, valuetype Closures/'<>c__DisplayClass2_0'&)
    IL_0010: ldloca.s   0
    IL_0012: ldfld      int32 Closures/'<>c__DisplayClass2_0'::'total'
    IL_0017: ret
  }

  .method private hidebysig static void '<OnTheStack>g__Add|2_1'(int32 'amount', valuetype Closures/'<>c__DisplayClass2_0'&) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .maxstack 8
    IL_0000: ldarg.1
    IL_0001: ldarg.1
    IL_0002: ldfld      int32 Closures/'<>c__DisplayClass2_0'::'total'
    IL_0007: ldarg.0
    IL_0008: add
    IL_0009: stfld      int32 Closures/'<>c__DisplayClass2_0'::'total'
    IL_000e: ret
  }
}
