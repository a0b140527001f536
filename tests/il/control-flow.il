.class private auto ansi abstract sealed beforefieldinit ControlFlow
       extends [System.Runtime]System.Object
{
  .method private hidebysig static int32 Sum(int32[] 'items') cil managed
  {
    .maxstack 2
    .locals init (int32 V_0, int32[] V_1, int32 V_2, int32 V_3)
    IL_0000: ldc.i4.0
    IL_0001: stloc.0
    IL_0002: ldarg.0
    IL_0003: stloc.1
    IL_0004: ldc.i4.0
    IL_0005: stloc.2
    IL_0006: br.s       IL_001c
    IL_0008: ldloc.1
    IL_0009: ldloc.2
    IL_000a: ldelem.i4
    IL_000b: stloc.3
    IL_000c: ldloc.3
    IL_000d: ldc.i4.0
    IL_000e: ble.s      IL_0018
    IL_0010: ldloc.3
    IL_0011: ldc.i4.7
    IL_0012: beq.s      IL_0018
    IL_0014: ldloc.0
    IL_0015: ldloc.3
    IL_0016: add
    IL_0017: stloc.0
    IL_0018: ldloc.2
    IL_0019: ldc.i4.1
    IL_001a: add
    IL_001b: stloc.2
    IL_001c: ldloc.2
    IL_001d: ldloc.1
    IL_001e: ldlen
    IL_001f: conv.i4
    IL_0020: blt.s      IL_0008
    IL_0022: ldloc.0
    IL_0023: ret
  }

  .method private hidebysig static bool Unordered(float64 a, float64 b) cil managed
  {
    .maxstack 8
    IL_0000: ldarg.0
    IL_0001: ldarg.1
    IL_0002: clt
    IL_0004: ldc.i4.0
    IL_0005: ceq
    IL_0007: ret
  }

  .method private hidebysig static int32 Table(uint32 'code') cil managed
  {
    .maxstack 2
    .locals init (uint32 V_0, int32 V_1)
    IL_0000: ldarg.0
    IL_0001: stloc.0
    IL_0002: ldloc.0
    IL_0003: ldc.i4.1
    IL_0004: sub
    IL_0005: switch     (IL_0024, IL_0024, IL_001a, IL_0029)
    IL_001a: ldloc.0
    IL_001b: ldc.i4     1000
    IL_0020: beq.s      IL_002e
    IL_0022: br.s       IL_0033
    IL_0024: ldc.i4.s   10
    IL_0026: stloc.1
    IL_0027: br.s       IL_0035
    IL_0029: ldc.i4.s   20
    IL_002b: stloc.1
    IL_002c: br.s       IL_0035
    IL_002e: ldc.i4.s   30
    IL_0030: stloc.1
    IL_0031: br.s       IL_0035
    IL_0033: ldc.i4.0
    IL_0034: stloc.1
    IL_0035: ldloc.1
    IL_0036: ret
  }

  .method private hidebysig static int32 Guarded(class [System.Runtime]System.IDisposable 'resource') cil managed
  {
    .maxstack 1
    .locals init (class [System.Runtime]System.IDisposable V_0, int32 V_1)
    IL_0000: ldarg.0
    IL_0001: stloc.0
    IL_0002: ldc.i4.1
    IL_0003: stloc.1
    IL_0004: leave.s    IL_0011
    IL_0006: nop
    IL_0007: ldloc.0
    IL_0008: brfalse.s  IL_0010
    IL_000a: ldloc.0
    IL_000b: callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
    IL_0010: endfinally
    IL_0011: ldloc.1
    IL_0012: ret
    .try IL_0002 to IL_0006 finally handler IL_0006 to IL_0011
  }
}
