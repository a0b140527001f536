namespace System.Runtime.InteropServices;

/// <summary>How a <see cref="GCHandle"/> holds its target.</summary>
public enum GCHandleType
{
    Weak,
    WeakTrackResurrection,
    Normal,
    Pinned,
}
