namespace System.Reflection;

/// <summary>A loaded assembly.</summary>
public abstract class Assembly
{
    public abstract string FullName { get; }

    internal static Assembly FromId(int id) => null;
}
