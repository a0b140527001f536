.class private auto ansi abstract sealed beforefieldinit Async
       extends [System.Runtime]System.Object
{
  .class nested private auto ansi sealed beforefieldinit '<Add>d__0_0'
         extends [System.Runtime]System.ValueType
         implements [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )

    .field public int32 '<>1__state'
    .field public valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32> '<>t__builder'
    .field public valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32> '<>u__0'
    .field public int32 '<>5__1'
    .field public int32 'first'
    .field public class [System.Runtime]System.Threading.Tasks.Task`1<int32> 'second'

    .method private hidebysig newslot virtual final instance void MoveNext() cil managed
    {
      .override method instance void [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine::MoveNext()
      .maxstack 3
      .locals init (int32 V_0, valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32> V_1, int32 V_2, class [System.Runtime]System.Exception V_3)
      IL_0000: ldarg.0
      IL_0001: ldfld      int32 Async/'<Add>d__0_0'::'<>1__state'
      IL_0006: stloc.0
      IL_0007: ldarg.0
      IL_0008: ldc.i4.m1
      IL_0009: stfld      int32 Async/'<Add>d__0_0'::'<>1__state'
      IL_000e: ldloc.0
      IL_000f: ldc.i4.0
      IL_0010: beq.s      IL_0018
      IL_0012: ldloc.0
      IL_0013: ldc.i4.1
      IL_0014: beq.s      IL_0059
      IL_0016: br.s       IL_007d
      IL_0018: ldarg.0
      IL_0019: ldarg.0
      IL_001a: ldfld      int32 Async/'<Add>d__0_0'::'first'
      IL_001f: stfld      int32 Async/'<Add>d__0_0'::'<>5__1'
      IL_0024: ldarg.0
      IL_0025: ldfld      class [System.Runtime]System.Threading.Tasks.Task`1<int32> Async/'<Add>d__0_0'::'second'
      IL_002a: callvirt   instance valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<!0> class [System.Runtime]System.Threading.Tasks.Task`1<int32>::GetAwaiter()
      IL_002f: stloc.1
      IL_0030: ldloca.s   1
      IL_0032: call       instance bool valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32>::get_IsCompleted()
      IL_0037: brtrue.s   IL_006e
      IL_0039: ldarg.0
      IL_003a: ldloc.1
      IL_003b: stfld      valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32> Async/'<Add>d__0_0'::'<>u__0'
      IL_0040: ldarg.0
      IL_0041: ldc.i4.1
      IL_0042: dup
      IL_0043: stloc.0
      IL_0044: stfld      int32 Async/'<Add>d__0_0'::'<>1__state'
      IL_0049: ldarg.0
      IL_004a: ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32> Async/'<Add>d__0_0'::'<>t__builder'
      IL_004f: ldloca.s   1
      IL_0051: ldarg.0
      IL_0052: call       instance void valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32>::AwaitUnsafeOnCompleted<valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32>, valuetype Async/'<Add>d__0_0'>(!!0&, !!1&)
      IL_0057: leave.s    IL_009b
      IL_0059: ldc.i4.m1
      IL_005a: stloc.0
      IL_005b: ldarg.0
      IL_005c: ldfld      valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32> Async/'<Add>d__0_0'::'<>u__0'
      IL_0061: stloc.1
      IL_0062: ldarg.0
      IL_0063: ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32> Async/'<Add>d__0_0'::'<>u__0'
      IL_0068: initobj    valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32>
      IL_006e: ldarg.0
      IL_006f: ldfld      int32 Async/'<Add>d__0_0'::'<>5__1'
      IL_0074: ldloca.s   1
      IL_0076: call       instance !0 valuetype [System.Runtime]System.Runtime.CompilerServices.TaskAwaiter`1<int32>::GetResult()
      IL_007b: add
      IL_007c: stloc.2
      IL_007d: leave.s    IL_008e
      IL_007f: stloc.3
      IL_0080: ldarg.0
      IL_0081: ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32> Async/'<Add>d__0_0'::'<>t__builder'
      IL_0086: ldloc.3
      IL_0087: call       instance void valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32>::SetException(class [System.Runtime]System.Exception)
      IL_008c: leave.s    IL_009b
      IL_008e: ldarg.0
      IL_008f: ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32> Async/'<Add>d__0_0'::'<>t__builder'
      IL_0094: ldloc.2
      IL_0095: call       instance void valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32>::SetResult(!0)
      IL_009a: ret
      IL_009b: ret
      .try IL_0000 to IL_007f catch [System.Runtime]System.Exception handler IL_007f to IL_008e
    }

    .method private hidebysig newslot virtual final instance void 'IAsyncStateMachine.SetStateMachine'(class [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine) cil managed
    {
      .override method instance void [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine::SetStateMachine(class [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine)
      .maxstack 8
      IL_0000: ldarg.0
      IL_0001: ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32> Async/'<Add>d__0_0'::'<>t__builder'
      IL_0006: ldarg.1
      IL_0007: call       instance void valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32>::SetStateMachine(class [System.Runtime]System.Runtime.CompilerServices.IAsyncStateMachine)
      IL_000c: ret
    }
  }

  .method private hidebysig static class [System.Runtime]System.Threading.Tasks.Task`1<int32> Add(int32 'first', class [System.Runtime]System.Threading.Tasks.Task`1<int32> 'second') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.AsyncStateMachineAttribute::.ctor(class [System.Runtime]System.Type) = ( 01 00 11 41 73 79 6E 63 2B 3C 41 64 64 3E 64 5F 5F 30 5F 30 00 00 )
    .maxstack 2
    .locals init (valuetype Async/'<Add>d__0_0' V_0)
    IL_0000: ldloca.s   0
    IL_0002: initobj    Async/'<Add>d__0_0'
    IL_0008: ldloca.s   0
    IL_000a: call       valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<!0> valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32>::Create()
    IL_000f: stfld      valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32> Async/'<Add>d__0_0'::'<>t__builder'
    IL_0014: ldloca.s   0
    IL_0016: ldarg.0
    IL_0017: stfld      int32 Async/'<Add>d__0_0'::'first'
    IL_001c: ldloca.s   0
    IL_001e: ldarg.1
    IL_001f: stfld      class [System.Runtime]System.Threading.Tasks.Task`1<int32> Async/'<Add>d__0_0'::'second'
    IL_0024: ldloca.s   0
    IL_0026: ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32> Async/'<Add>d__0_0'::'<>t__builder'
    IL_002b: ldloca.s   0
    IL_002d: call       instance void valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32>::Start<valuetype Async/'<Add>d__0_0'>(!!0&)
    IL_0032: ldloca.s   0
    IL_0034: ldflda     valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32> Async/'<Add>d__0_0'::'<>t__builder'
    IL_0039: call       instance class [System.Runtime]System.Threading.Tasks.Task`1<!0> valuetype [System.Runtime]System.Runtime.CompilerServices.AsyncTaskMethodBuilder`1<int32>::get_Task()
    IL_003e: ret
  }
}
