namespace System;

/// <summary>A family of operating systems.</summary>
public enum PlatformID
{
    Win32S,
    Win32Windows,
    Win32NT,
    WinCE,
    Unix,
    Xbox,
    MacOSX,
    Other,
}
