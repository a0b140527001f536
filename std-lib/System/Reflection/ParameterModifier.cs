namespace System.Reflection;

/// <summary>Marks the arguments that a COM call passes by reference. The default binder has no use for it.</summary>
public readonly struct ParameterModifier
{
    private readonly bool[] _byRef;

    public ParameterModifier(int parameterCount) =>
        _byRef = parameterCount > 0
            ? new bool[parameterCount]
            : throw new ArgumentException("There must be a parameter.");

    public bool this[int index]
    {
        get => _byRef[index];
        set => _byRef[index] = value;
    }
}
