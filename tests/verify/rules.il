// One method or type for each rule of the verifier. A name starts with what `clr verify` must say of it: `Invalid`,
// `Unsafe` (unverifiable) or `Fine`. rules.dll is the assembled form of this file.
.assembly extern mscorlib {}
.assembly rules {}

.class public Box extends [mscorlib]System.Object {
  .field public int32 count
  .field public initonly int32 frozen
  .field public static initonly int32[] table
  .method public specialname rtspecialname void .ctor() { ldarg.0 call instance void [mscorlib]System.Object::.ctor() ret }
  .method public virtual newslot void Take(string text) { ret }
}
.class public sealed Callback extends [mscorlib]System.MulticastDelegate {
  .method public specialname rtspecialname void .ctor(object target, native int code) runtime {}
  .method public virtual newslot void Invoke(object argument) runtime {}
}
.class public NeedsBox`1<(Box) T> extends [mscorlib]System.Object { .method public static void Use() { ret } }
.class public sealed sequential Four extends [mscorlib]System.ValueType {
  .custom instance void [mscorlib]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = (01 00 04 00 00 00 00 00)
  .field public int32 element
}

.class public Structure extends [mscorlib]System.Object {
  .method static void InvalidUnderflow() { pop ret }
  .method static void InvalidOverflow() { .maxstack 1 .locals init (int32 n) ldc.i4.0 ldc.i4.0 pop pop ret }
  .method static void InvalidEnd() { nop }
  .method static void InvalidTarget() { br.s 1 ldc.i4 1000 pop ret }
  .method static void InvalidLocal() { ldloc.0 pop ret }
  .method static void InvalidDepths(bool b) { ldarg.0 brtrue L ldc.i4.1 L: ret }
  .method static void InvalidInDeadBranch() { ldc.i4.1 brtrue L add L: ret }
  .method static void InvalidEntry() { br L .try { nop L: leave E } finally { endfinally } E: ret }
  .method static void InvalidReturnInTry() { .try { ret } finally { endfinally } }
  .method static void InvalidLeaveOfFinally() { .try { leave E } finally { leave E } E: ret }
  .method static void InvalidRethrow() { rethrow }
  .method static void InvalidPrefix() { ldc.i4.0 tail. pop ret }
  .method static void InvalidSum() { ldc.i4.1 ldc.i8 1 add pop ret }
  .method static int32 InvalidResult() { ldstr "text" ret }
  .method static void InvalidPastMissingType() { ldtoken [mscorlib]No.Such pop .try { ret } finally { endfinally } }
  .method static void InvalidAllocationInHandler() { .try { leave E } finally { ldc.i4.8 localloc pop endfinally } E: ret }
  .method static void InvalidTryInFilter() {
    .try { leave E } filter { pop .try { leave F } finally { endfinally } F: ldc.i4.1 endfilter } { pop leave E }
    E: ret
  }
  .method static void FineUnreachable() { ret ldloc.3 endfinally nop }
  .method static void FineResume() { .try { nop L: leave E } catch [mscorlib]System.Object { pop leave L } E: ret }
}

.class public Types extends [mscorlib]System.Object {
  .method static int32 UnsafeField() { ldstr "text" ldfld int32 Box::count ret }
  .method static string UnsafeDowncast(object o) { ldarg.0 ret }
  .method static int32 UnsafeDereference(native int p) { ldarg.0 ldind.i4 ret }
  .method static int64 UnsafeWidth(int32& p) { ldarg.0 ldind.i8 ret }
  .method static void UnsafeStore(string& p, object o) { ldarg.0 ldarg.1 stind.ref ret }
  .method static int32 UnsafeElement(uint8[] a) { ldarg.0 ldc.i4.0 ldelem.i4 ret }
  .method static void UnsafeCovariantStore(object[] a) { ldarg.0 ldc.i4.0 readonly. ldelema object ldnull stind.ref ret }
  .method static int32& UnsafeArithmetic(int32& p) { ldarg.0 ldc.i4.4 add ret }
  .method static void UnsafeLocals() { .locals (object o) ret }
  .method static void UnsafeReadOnly(class Box b) { ldarg.0 ldc.i4.1 stfld int32 Box::frozen ret }
  .method static void UnsafeReadOnlyStatic() { ldsflda int32[] Box::table ldnull stind.ref ret }
  .method static void UnsafeBaseCall(class Box b) { ldarg.0 ldnull call instance void Box::Take(string) ret }
  .method static void UnsafeSecondConstruction(class Box b) { ldarg.0 call instance void Box::.ctor() ret }
  .method static object UnsafeProtected(string s) { ldarg.0 call instance object [mscorlib]System.Object::MemberwiseClone() ret }
  .method static void UnsafeConstraint() { call void class NeedsBox`1<string>::Use() ret }
  .method static void UnsafeOpenConstraint<T>() { call void class NeedsBox`1<!!T>::Use() ret }
  .method static object UnsafeParameter<T>(!!T item) { ldarg.0 ret }
  .method static void UnsafeIndirectCall(native int p) { ldarg.0 calli void() ret }
  .method static object UnsafeDelegateAddress(native int p) { ldnull ldarg.0 newobj instance void Callback::.ctor(object, native int) ret }
  .method static object UnsafeDelegateSignature(class Box b) {
    ldarg.0 dup ldvirtftn instance void Box::Take(string) newobj instance void Callback::.ctor(object, native int) ret
  }
  .method static string UnsafeMerge(bool b, class Box other) { ldarg.0 brtrue A ldstr "a" br B A: ldarg.1 B: ret }
  .method static class [mscorlib]System.IComparable FineMerge(bool b) {
    ldarg.0 brtrue A ldstr "a" br B A: ldc.i4.1 box int32 B: ret
  }
  .method static void FineConstraint<(Box) T, (!!T) U>() { call void class NeedsBox`1<!!U>::Use() ret }
  .method specialname rtspecialname void .ctor() { ldarg.0 call instance void [mscorlib]System.Object::.ctor() ret }
}

.class public Lifetimes extends [mscorlib]System.Object {
  .method static int32& FineArgument(int32& p) { ldarg.0 ret }
  .method static int32& FineField(class Box b) { ldarg.0 ldflda int32 Box::count ret }
  .method static int32& UnsafeLocal() { .locals init (int32 n) ldloca n ret }
  .method static int32& UnsafeThroughCall() { .locals init (int32 n) ldloca n call int32& Lifetimes::FineArgument(int32&) ret }
  .method static int32& UnsafeThroughFinally(int32& p) {
    .locals init (int32 n, int32& r)
    ldarg.0 stloc r .try { leave E } finally { ldloca n stloc r endfinally } E: ldloc r ret
  }
  .method static int32& UnsafeScoped(int32& p) {
    .param [1] .custom instance void [mscorlib]System.Runtime.CompilerServices.ScopedRefAttribute::.ctor() = (01 00 00 00)
    ldarg.0 ret
  }
  .method static valuetype [mscorlib]System.Span`1<int32> UnsafeSpanOfLocal() {
    .locals init (int32 n) ldloca n newobj instance void valuetype [mscorlib]System.Span`1<int32>::.ctor(!0&) ret
  }
  .method static void UnsafeSpanToCaller(valuetype [mscorlib]System.Span`1<int32>& span) {
    .locals init (int32 n)
    ldarg.0 ldloca n newobj instance void valuetype [mscorlib]System.Span`1<int32>::.ctor(!0&)
    stobj valuetype [mscorlib]System.Span`1<int32> ret
  }
  .method static void UnsafeWriteToText(valuetype [mscorlib]System.ReadOnlySpan`1<char> text) {
    ldarga text ldc.i4.0
    call instance !0& modreq([mscorlib]System.Runtime.InteropServices.InAttribute) valuetype [mscorlib]System.ReadOnlySpan`1<char>::get_Item(int32)
    ldc.i4.0 stind.i2 ret
  }
}

.class public Memory extends [mscorlib]System.Object {
  .method static void FineSpan(int32 n) {
    .locals init (int32 unused)
    ldarg.0 conv.u ldc.i4.4 mul.ovf.un localloc ldarg.0
    newobj instance void valuetype [mscorlib]System.Span`1<int32>::.ctor(void*, int32) pop ret
  }
  .method static void UnsafeLongSpan() {
    .locals init (int32 unused)
    ldc.i4.8 conv.u localloc ldc.i4.3 newobj instance void valuetype [mscorlib]System.Span`1<int32>::.ctor(void*, int32) pop ret
  }
  .method static void UnsafeChangedLength(int32 n) {
    .locals init (int32 unused)
    ldarg.0 conv.u localloc ldc.i4 1000 starg n ldarg.0
    newobj instance void valuetype [mscorlib]System.Span`1<uint8>::.ctor(void*, int32) pop ret
  }
  .method static void UnsafeStorePastEnd() { .locals init (int32 unused) ldc.i4.8 conv.u localloc ldc.i4.6 add ldc.i4.0 stind.i4 ret }

  .method private static !!E& FineAccessor<B, E>(!!B& buffer, int32 index) {
    ldarg.0 call !!1& [mscorlib]System.Runtime.CompilerServices.Unsafe::As<!!B, !!E>(!!0&)
    ldarg.1 call !!0& [mscorlib]System.Runtime.CompilerServices.Unsafe::Add<!!E>(!!0&, int32) ret
  }
  .method static int32& FineElement(valuetype Four& four) { ldarg.0 ldc.i4.3 call !!1& Memory::FineAccessor<valuetype Four, int32>(!!0&, int32) ret }
  .method static int32& UnsafeIndex(valuetype Four& four) { ldarg.0 ldc.i4.4 call !!1& Memory::FineAccessor<valuetype Four, int32>(!!0&, int32) ret }
  .method static object& UnsafeElementType(valuetype Four& four) { ldarg.0 ldc.i4.0 call !!1& Memory::FineAccessor<valuetype Four, object>(!!0&, int32) ret }
}

.class public Unconstructed extends Box { .method specialname rtspecialname void .ctor() { ret } }
.class public explicit UnsafeOverlap extends [mscorlib]System.Object { .field [0] public string text .field [0] public int32[] numbers }
.class public UnsafeOverride extends Box { .method public virtual newslot void Other(int32[] numbers) { .override method instance void Box::Take(string) ret } }
.class interface public abstract UnsafeVariance`1<+T> { .method public abstract virtual void Take(!T item) {} }
.class public UnsafeStaticSpan extends [mscorlib]System.Object { .field public static valuetype [mscorlib]System.Span`1<int32> span }
