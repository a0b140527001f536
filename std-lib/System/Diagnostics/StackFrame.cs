using System.Reflection;

namespace System.Diagnostics;

/// <summary>One call of a stack trace.</summary>
public class StackFrame
{
    private readonly int? _method;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StackFrame() : this(new StackTrace(1).GetFrame(0)?._method)
    {
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StackFrame(int skipFrames) : this(new StackTrace(skipFrames + 1).GetFrame(0)?._method)
    {
    }

    internal StackFrame(int? method)
    {
        _method = method;
    }

    public virtual MethodBase GetMethod() => _method.HasValue ? MethodBase.FromId(_method.Value) : null;
}
