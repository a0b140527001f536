namespace Microsoft.VisualBasic.CompilerServices;

/// <summary>Records whether a <c>Static</c> local variable has been initialized.</summary>
public sealed class StaticLocalInitFlag
{
    public short State;
}
