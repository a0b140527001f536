namespace System.Reflection;

/// <summary>Says whether an assembly only reserves room for its signature.</summary>
[AttributeUsage(AttributeTargets.Assembly, Inherited = false)]
public sealed class AssemblyDelaySignAttribute : Attribute
{
    public AssemblyDelaySignAttribute(bool delaySign) => DelaySign = delaySign;

    public bool DelaySign { get; }
}
