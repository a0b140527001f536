namespace Microsoft.Win32.SafeHandles;

/// <summary>A handle that is invalid when it is -1.</summary>
public abstract class CriticalHandleMinusOneIsInvalid : CriticalHandle
{
    protected CriticalHandleMinusOneIsInvalid() : base(-1)
    {
    }

    public override bool IsInvalid => handle == -1;
}
