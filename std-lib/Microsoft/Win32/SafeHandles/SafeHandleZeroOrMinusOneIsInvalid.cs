namespace Microsoft.Win32.SafeHandles;

/// <summary>A handle that is invalid when it is 0 or -1.</summary>
public abstract class SafeHandleZeroOrMinusOneIsInvalid : SafeHandle
{
    protected SafeHandleZeroOrMinusOneIsInvalid(bool ownsHandle) : base(0, ownsHandle)
    {
    }

    public override bool IsInvalid => handle is 0 or -1;
}
