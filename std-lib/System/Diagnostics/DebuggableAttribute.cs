namespace System.Diagnostics;

/// <summary>Records how an assembly was compiled for debugging.</summary>
[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Module)]
public sealed class DebuggableAttribute : Attribute
{
    /// <summary>The debugging options.</summary>
    [Flags]
    public enum DebuggingModes
    {
        None = 0,
        Default = 1,
        IgnoreSymbolStoreSequencePoints = 2,
        EnableEditAndContinue = 4,
        DisableOptimizations = 256,
    }

    public DebuggableAttribute(DebuggingModes modes)
    {
        DebuggingFlags = modes;
    }

    public DebuggableAttribute(bool isJITTrackingEnabled, bool isJITOptimizerDisabled)
        : this(
            (isJITTrackingEnabled ? DebuggingModes.Default : 0)
                | (isJITOptimizerDisabled ? DebuggingModes.DisableOptimizations : 0))
    {
    }

    public DebuggingModes DebuggingFlags { get; }
}
