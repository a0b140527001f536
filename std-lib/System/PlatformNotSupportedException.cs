namespace System;

/// <summary>The platform does not offer the operation.</summary>
public class PlatformNotSupportedException : NotSupportedException
{
    public PlatformNotSupportedException() : base("The operation is not available on this platform.")
    {
    }

    public PlatformNotSupportedException(string? message) : base(message)
    {
    }

    public PlatformNotSupportedException(string? message, Exception? inner) : base(message, inner)
    {
    }
}
