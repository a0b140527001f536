// An assembly that asks for it, as C# does, sees a thrown object that is no exception inside a wrapper.
.assembly extern mscorlib {}
.assembly wrapped {
  .custom instance void [mscorlib]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor()
    = (01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01) // WrapNonExceptionThrows
}

.method static void Main() {
  .entrypoint
  .try {
    .try { ldstr "a string" throw }
    catch [mscorlib]System.String { pop ldstr "not as itself" call void [mscorlib]System.Console::WriteLine(object) leave Done }
  }
  catch [mscorlib]System.Runtime.CompilerServices.RuntimeWrappedException {
    call instance object [mscorlib]System.Runtime.CompilerServices.RuntimeWrappedException::get_WrappedException()
    call void [mscorlib]System.Console::WriteLine(object)
    leave Done
  }
  Done: ret
}
