// Each method breaks one rule of ECMA-335 III.1.7, and must throw InvalidProgramException when it is called.
.assembly extern mscorlib { }
.assembly 'invalid-programs' { }

// The runtime implements these methods, and needs them to have the usual signatures.
.class sealed Misshapen extends [mscorlib]System.MulticastDelegate {
  .method public specialname rtspecialname void .ctor(float64 target, native int code) runtime {}
  .method public static void Invoke() runtime {}
}

.class Program extends [mscorlib]System.Object {
  .method static void Underflow(int32 n) { pop ret }
  .method static void LeftOver(int32 n) { ldc.i4.1 ret }
  .method static void FallsOffEnd(int32 n) { nop }
  .method static void MergeDepth(int32 n) { ldarg.0 brtrue.s L ldc.i4.1 L: ret }
  .method static void NoSuchLocal(int32 n) { ldloc.3 pop ret }
  .method static void NoSuchArgument(int32 n) { ldarg.2 pop ret }
  .method static void ReturnInTry(int32 n) { .try { ret } finally { endfinally } ret }
  .method static void BranchIntoHandler(int32 n) { br.s H .try { leave.s E } finally { nop H: endfinally } E: ret }
  .method static void StrayEndFinally(int32 n) { endfinally }
  .method static void StrayRethrow(int32 n) { rethrow }
  .method static void BadOpcode(int32 n) { .emitbyte 0xa6 ret }
  .method static void MidInstruction(int32 n) { .emitbyte 0x2b .emitbyte 0x01 ldc.i4 5 pop ret }

  .method static void StaticInvoke(int32 n) { call void Misshapen::Invoke() ret }
  .method static void FloatTarget(int32 n) { ldc.r8 1 ldc.i4.0 newobj instance void Misshapen::.ctor(float64, native int) pop ret }

  .method static void Attempt(string name, native int code) {
    .try { ldc.i4.1 ldarg.1 calli void(int32) leave.s Done }
    catch [mscorlib]System.InvalidProgramException { pop ldarg.0 call void [mscorlib]System.Console::WriteLine(string) leave.s Done }
    Done: ret
  }

  // The fault is the callee's, so it shows only if the call is reached, inlined or not.
  .method static void CallsInvalid(int32 n) { ldarg.0 brtrue.s Skip ldarg.0 call void Program::Underflow(int32) Skip: ret }

  .method static void Main() {
    .entrypoint
    ldc.i4.1 call void Program::CallsInvalid(int32)
    ldstr "Underflow" ldftn void Program::Underflow(int32) call void Program::Attempt(string, native int)
    ldstr "LeftOver" ldftn void Program::LeftOver(int32) call void Program::Attempt(string, native int)
    ldstr "FallsOffEnd" ldftn void Program::FallsOffEnd(int32) call void Program::Attempt(string, native int)
    ldstr "MergeDepth" ldftn void Program::MergeDepth(int32) call void Program::Attempt(string, native int)
    ldstr "NoSuchLocal" ldftn void Program::NoSuchLocal(int32) call void Program::Attempt(string, native int)
    ldstr "NoSuchArgument" ldftn void Program::NoSuchArgument(int32) call void Program::Attempt(string, native int)
    ldstr "ReturnInTry" ldftn void Program::ReturnInTry(int32) call void Program::Attempt(string, native int)
    ldstr "BranchIntoHandler" ldftn void Program::BranchIntoHandler(int32) call void Program::Attempt(string, native int)
    ldstr "StrayEndFinally" ldftn void Program::StrayEndFinally(int32) call void Program::Attempt(string, native int)
    ldstr "StrayRethrow" ldftn void Program::StrayRethrow(int32) call void Program::Attempt(string, native int)
    ldstr "BadOpcode" ldftn void Program::BadOpcode(int32) call void Program::Attempt(string, native int)
    ldstr "MidInstruction" ldftn void Program::MidInstruction(int32) call void Program::Attempt(string, native int)
    ldstr "StaticInvoke" ldftn void Program::StaticInvoke(int32) call void Program::Attempt(string, native int)
    ldstr "FloatTarget" ldftn void Program::FloatTarget(int32) call void Program::Attempt(string, native int)
    ret
  }
}
