namespace Microsoft.Win32.SafeHandles;

/// <summary>A handle that is invalid when it is 0 or -1.</summary>
public abstract class CriticalHandleZeroOrMinusOneIsInvalid : CriticalHandle
{
    protected CriticalHandleZeroOrMinusOneIsInvalid() : base(0)
    {
    }

    public override bool IsInvalid => handle is 0 or -1;
}
