namespace System.Diagnostics;

/// <summary>The calls that led to a point, or that an exception has passed, innermost first.</summary>
public class StackTrace
{
    public const int METHODS_TO_SKIP = 0;

    private readonly StackFrame[] _frames;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StackTrace() => _frames = Decode(Callers(), 1, false);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StackTrace(bool fNeedFileInfo) => _frames = Decode(Callers(), 1, fNeedFileInfo);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StackTrace(int skipFrames) => _frames = Decode(Callers(), Skipped(skipFrames) + 1, false);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public StackTrace(int skipFrames, bool fNeedFileInfo) =>
        _frames = Decode(Callers(), Skipped(skipFrames) + 1, fNeedFileInfo);

    public StackTrace(Exception e) : this(e, 0, false)
    {
    }

    public StackTrace(Exception e, bool fNeedFileInfo) : this(e, 0, fNeedFileInfo)
    {
    }

    public StackTrace(Exception e, int skipFrames) : this(e, skipFrames, false)
    {
    }

    public StackTrace(Exception e, int skipFrames, bool fNeedFileInfo)
    {
        Require.NotNull(e, nameof(e));
        _frames = Decode(e._trace == null ? [] : FramesOf(e._trace), Skipped(skipFrames), fNeedFileInfo);
    }

    public StackTrace(StackFrame frame) => _frames = [frame];

    public StackTrace(Collections.Generic.IEnumerable<StackFrame> frames)
    {
        Require.NotNull(frames, nameof(frames));
        _frames = [.. frames];
    }

    public virtual int FrameCount => _frames.Length;

    public virtual StackFrame? GetFrame(int index) => (uint)index < (uint)_frames.Length ? _frames[index] : null;

    public virtual StackFrame[] GetFrames() => (StackFrame[])_frames.Clone();

    public override string ToString()
    {
        var numbers = new Collections.Generic.List<int>();
        foreach (StackFrame? frame in _frames)
        {
            if (frame?.MethodId is int method)
                numbers.AddRange([method, frame.SourceOffset]);
        }
        return Format(numbers.ToArray()) + "\n";
    }

    private static long Skipped(int skipFrames) => Require.NotNegative(skipFrames, nameof(skipFrames));

    private static StackFrame[] Decode(int[] numbers, long skipped, bool hasFileInfo)
    {
        var frames = new StackFrame[Math.Max(numbers.Length / 2 - skipped, 0)];
        for (int i = 0; i < frames.Length; i++)
            frames[i] = new StackFrame(numbers[2 * (skipped + i)], numbers[2 * (skipped + i) + 1], hasFileInfo);
        return frames;
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int[] Callers();

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int[] FramesOf(object trace);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern string Format(int[] frames);
}
