using System.Reflection;

namespace System.Diagnostics;

/// <summary>One call of a stack trace.</summary>
public class StackFrame
{
    public const int OFFSET_UNKNOWN = -1;

    private readonly int _ilOffset = OFFSET_UNKNOWN;
    private readonly bool _hasFileInfo;
    private readonly (string? Path, int Line, int Column)? _givenPlace;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StackFrame() : this(new StackTrace(1))
    {
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StackFrame(bool needFileInfo) : this(new StackTrace(1, needFileInfo))
    {
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StackFrame(int skipFrames) : this(new StackTrace(skipFrames + 1))
    {
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StackFrame(int skipFrames, bool needFileInfo) : this(new StackTrace(skipFrames + 1, needFileInfo))
    {
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StackFrame(string? fileName, int lineNumber) : this(new StackTrace(1)) =>
        _givenPlace = (fileName, lineNumber, 0);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StackFrame(string? fileName, int lineNumber, int colNumber) : this(new StackTrace(1)) =>
        _givenPlace = (fileName, lineNumber, colNumber);

    internal StackFrame(int method, int ilOffset, bool hasFileInfo) =>
        (MethodId, _ilOffset, _hasFileInfo) = (method, ilOffset, hasFileInfo);

    private StackFrame(StackTrace callers)
    {
        if (callers.GetFrame(0) is { } first)
            (MethodId, _ilOffset, _hasFileInfo) = (first.MethodId, first._ilOffset, first._hasFileInfo);
    }

    internal int? MethodId { get; }

    /// <summary>The offset whose source is shown, which is none unless that was asked for.</summary>
    internal int SourceOffset => _hasFileInfo ? _ilOffset : OFFSET_UNKNOWN;

    public virtual MethodBase? GetMethod() => MethodId is int method ? MethodBase.FromId(method) : null;

    public virtual int GetILOffset() => _ilOffset;

    /// <summary>Inlined calls share machine code, so a frame has no offset of its own in it.</summary>
    public virtual int GetNativeOffset() => OFFSET_UNKNOWN;

    public virtual string? GetFileName() =>
        _givenPlace is { } place ? place.Path : MethodId is int method ? FileAt(method, SourceOffset) : null;

    public virtual int GetFileLineNumber() =>
        _givenPlace?.Line ?? (MethodId is int method ? LineAt(method, SourceOffset) : 0);

    public virtual int GetFileColumnNumber() =>
        _givenPlace?.Column ?? (MethodId is int method ? ColumnAt(method, SourceOffset) : 0);

    public override string ToString() => GetMethod() is { } method
        ? $"{method.Name} at offset <offset unknown> in file:line:column "
            + $"{GetFileName() ?? "<filename unknown>"}:{GetFileLineNumber()}:{GetFileColumnNumber()}\n"
        : "<null>\n";

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern string? FileAt(int method, int ilOffset);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int LineAt(int method, int ilOffset);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int ColumnAt(int method, int ilOffset);
}
