namespace System.Diagnostics;

/// <summary>The calls that led to a point, or that an exception has passed, innermost first.</summary>
public class StackTrace
{
    private readonly int[] _methods;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StackTrace()
    {
        _methods = Outside(Callers(), 0);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StackTrace(int skipFrames)
    {
        _methods = Outside(Callers(), skipFrames);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StackTrace(bool fNeedFileInfo)
    {
        _methods = Outside(Callers(), 0);
    }

    public StackTrace(Exception e)
    {
        Require.NotNull(e, nameof(e));
        _methods = e._trace == null ? Array.Empty<int>() : MethodsOf(e._trace);
    }

    public StackTrace(Exception e, bool fNeedFileInfo) : this(e)
    {
    }

    public virtual int FrameCount => _methods.Length;

    public virtual StackFrame GetFrame(int index) =>
        (uint)index < (uint)_methods.Length ? new StackFrame((int?)_methods[index]) : null;

    public virtual StackFrame[] GetFrames() => Array.ConvertAll(_methods, method => new StackFrame((int?)method));

    public override string ToString() => Format(_methods) + "\n";

    /// <summary>Drops the constructor's own frame, and some more.</summary>
    private static int[] Outside(int[] methods, int skipFrames) =>
        methods.AsSpan((int)Math.Min(Require.NotNegative(skipFrames, nameof(skipFrames)) + 1, methods.Length))
            .ToArray();

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int[] Callers();

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int[] MethodsOf(object trace);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern string Format(int[] methods);
}
