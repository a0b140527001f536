using System.IO;
using System.Reflection;
using System.Security;
using System.Threading;

namespace System.Runtime.Interop;

/// <summary>The HRESULT of each type of exception, and the exception for each HRESULT.</summary>
internal static class HResults
{
    internal const int NotImplemented = unchecked((int)0x80004001);
    internal const int NoInterface = unchecked((int)0x80004002);
    internal const int InvalidPointer = unchecked((int)0x80004003);

    private static readonly (Type Type, uint Code)[] s_bothWays =
    [
        (typeof(Exception), 0x80131500),
        (typeof(AmbiguousImplementationException), 0x8013106a),
        (typeof(AmbiguousMatchException), 0x8000211d),
        (typeof(ApplicationException), 0x80131600),
        (typeof(ArgumentException), 0x80070057),
        (typeof(ArgumentOutOfRangeException), 0x80131502),
        (typeof(ArithmeticException), 0x80070216),
        (typeof(ArrayTypeMismatchException), 0x80131503),
        (typeof(BadImageFormatException), 0x8007000b),
        (typeof(CustomAttributeFormatException), 0x80131605),
        (typeof(DirectoryNotFoundException), 0x80070003),
        (typeof(DivideByZeroException), 0x80020012),
        (typeof(DllNotFoundException), 0x80131524),
        (typeof(EndOfStreamException), 0x80070026),
        (typeof(EntryPointNotFoundException), 0x80131523),
        (typeof(FieldAccessException), 0x80131507),
        (typeof(FileLoadException), 0x80131621),
        (typeof(FileNotFoundException), 0x80070002),
        (typeof(FormatException), 0x80131537),
        (typeof(IOException), 0x80131620),
        (typeof(IndexOutOfRangeException), 0x80131508),
        (typeof(InsufficientExecutionStackException), 0x80131578),
        (typeof(InvalidCastException), 0x80004002),
        (typeof(InvalidOperationException), 0x80131509),
        (typeof(InvalidProgramException), 0x8013153a),
        (typeof(MarshalDirectiveException), 0x80131535),
        (typeof(MemberAccessException), 0x8013151a),
        (typeof(MethodAccessException), 0x80131510),
        (typeof(MissingFieldException), 0x80131511),
        (typeof(MissingMemberException), 0x80131512),
        (typeof(MissingMethodException), 0x80131513),
        (typeof(MulticastNotSupportedException), 0x80131514),
        (typeof(NotFiniteNumberException), 0x80131528),
        (typeof(NotImplementedException), 0x80004001),
        (typeof(NotSupportedException), 0x80131515),
        (typeof(NullReferenceException), 0x80004003),
        (typeof(ObjectDisposedException), 0x80131622),
        (typeof(OperationCanceledException), 0x8013153b),
        (typeof(OutOfMemoryException), 0x8007000e),
        (typeof(OverflowException), 0x80131516),
        (typeof(PathTooLongException), 0x800700ce),
        (typeof(PlatformNotSupportedException), 0x80131539),
        (typeof(RankException), 0x80131517),
        (typeof(SecurityException), 0x8013150a),
        (typeof(StackOverflowException), 0x800703e9),
        (typeof(SynchronizationLockException), 0x80131518),
        (typeof(SystemException), 0x80131501),
        (typeof(TargetException), 0x80131603),
        (typeof(TargetParameterCountException), 0x8002000e),
        (typeof(ThreadInterruptedException), 0x80131519),
        (typeof(ThreadStateException), 0x80131520),
        (typeof(TypeAccessException), 0x80131543),
        (typeof(TypeLoadException), 0x80131522),
        (typeof(UnauthorizedAccessException), 0x80070005),
        (typeof(VerificationException), 0x8013150d),
    ];

    /// <summary>The exceptions whose codes come back as another type.</summary>
    private static readonly (Type Type, uint Code)[] s_oneWay =
    [
        (typeof(AccessViolationException), 0x80004003),
        (typeof(ArgumentNullException), 0x80004003),
        (typeof(ExternalException), 0x80004005),
        (typeof(InsufficientMemoryException), 0x8013153d),
        (typeof(InvalidComObjectException), 0x80131527),
        (typeof(KeyNotFoundException), 0x80131577),
        (typeof(ReflectionTypeLoadException), 0x80131602),
        (typeof(TargetInvocationException), 0x80131604),
        (typeof(TimeoutException), 0x80131505),
        (typeof(TypeInitializationException), 0x80131534),
    ];

    /// <summary>A type that has no code of its own has that of its base class.</summary>
    internal static int Of(Type type)
    {
        foreach (var (known, code) in (ReadOnlySpan<(Type, uint)>)[.. s_bothWays, .. s_oneWay])
        {
            if (known == type)
                return (int)code;
        }
        return Of(type.BaseType);
    }

    /// <summary>Null for a code that means success.</summary>
    internal static Exception ExceptionFor(int code)
    {
        if (code >= 0)
            return null;
        Type type = Array.Find(s_bothWays, entry => entry.Code == (uint)code).Type ?? typeof(COMException);
        string message = $"The call failed with HRESULT 0x{code:X8}.";
        var failure = (Exception)type.GetConstructor([typeof(string), typeof(Exception)]).Invoke([message, null]);
        failure.HResult = code;
        return failure;
    }

    internal static void Check(int code)
    {
        if (code < 0)
            throw ExceptionFor(code);
    }
}
