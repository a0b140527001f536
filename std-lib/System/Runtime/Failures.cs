using System.IO;
using System.Security;

namespace System.Runtime;

/// <summary>Makes the exceptions that the runtime throws. It finds these methods by name.</summary>
internal static class Failures
{
    internal static Exception AmbiguousImplementation(string message) => new AmbiguousImplementationException(message);
    internal static Exception Argument(string message) => new ArgumentException(message);
    internal static Exception ArgumentOutOfRange(string message) => new ArgumentOutOfRangeException(null, message);
    internal static Exception ArrayTypeMismatch(string message) => new ArrayTypeMismatchException(message);
    internal static Exception BadImageFormat(string message) => new BadImageFormatException(message);
    internal static Exception DivideByZero(string message) => new DivideByZeroException(message);
    internal static Exception EntryPointNotFound(string message) => new EntryPointNotFoundException(message);
    internal static Exception FieldAccess(string message) => new FieldAccessException(message);
    internal static Exception FileLoad(string message) => new FileLoadException(message);
    internal static Exception FileNotFound(string message) => new FileNotFoundException(message);
    internal static Exception IndexOutOfRange(string message) => new IndexOutOfRangeException(message);
    internal static Exception InvalidCast(string message) => new InvalidCastException(message);
    internal static Exception InvalidOperation(string message) => new InvalidOperationException(message);
    internal static Exception InvalidProgram(string message) => new InvalidProgramException(message);
    internal static Exception IO(string message) => new IOException(message);
    internal static Exception MethodAccess(string message) => new MethodAccessException(message);
    internal static Exception MissingField(string message) => new MissingFieldException(message);
    internal static Exception MissingMethod(string message) => new MissingMethodException(message);
    internal static Exception NotSupported(string message) => new NotSupportedException(message);
    internal static Exception NullReference(string message) => new NullReferenceException(message);
    internal static Exception OutOfMemory(string message) => new OutOfMemoryException(message);
    internal static Exception Overflow(string message) => new OverflowException(message);
    internal static Exception PlatformNotSupported(string message) => new PlatformNotSupportedException(message);
    internal static Exception Security(string message) => new SecurityException(message);
    internal static Exception TypeLoad(string message) => new TypeLoadException(message);
    internal static Exception Verification(string message) => new VerificationException(message);

    internal static Exception TypeInitialization(Type type, Exception cause) =>
        new TypeInitializationException(
            type.Namespace == null || type.IsNested ? type.Name : type.Namespace + "." + type.Name, cause);

    internal static Exception RuntimeWrapped(object thrown) => new RuntimeWrappedException(thrown);

    internal static object Unwrap(RuntimeWrappedException wrapper) => wrapper.WrappedException;

    /// <summary>Tells the program of an exception that is ending it, and returns its text.</summary>
    internal static string Unhandled(Exception thrown)
    {
        try
        {
            Lifetime.Domain?.OnUnhandled(thrown);
        }
        catch (Exception)
        {
            // A handler's own failure must not hide the one that it was told of.
        }

        return thrown.ToString();
    }
}
