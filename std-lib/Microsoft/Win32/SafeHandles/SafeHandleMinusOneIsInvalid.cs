namespace Microsoft.Win32.SafeHandles;

/// <summary>A handle that is invalid when it is -1.</summary>
public abstract class SafeHandleMinusOneIsInvalid : SafeHandle
{
    protected SafeHandleMinusOneIsInvalid(bool ownsHandle) : base(-1, ownsHandle)
    {
    }

    public override bool IsInvalid => handle == -1;
}
