namespace System.Runtime.CompilerServices;

/// <summary>Wraps a thrown object that is not an exception.</summary>
public sealed class RuntimeWrappedException : Exception
{
    public RuntimeWrappedException(object thrownObject) : base("An object that is not an exception was thrown.")
    {
        WrappedException = thrownObject;
    }

    public object WrappedException { get; }
}
