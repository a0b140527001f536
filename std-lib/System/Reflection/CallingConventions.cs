namespace System.Reflection;

/// <summary>How a method takes its arguments.</summary>
[Flags]
public enum CallingConventions
{
    Standard = 1,
    VarArgs = 2,
    Any = 3,
    HasThis = 0x20,
    ExplicitThis = 0x40,
}
