namespace System.Threading;

/// <summary>A flag that threads wait to be set.</summary>
public class EventWaitHandle : WaitHandle
{
    private readonly EventResetMode _mode;
    private bool _isSet;

    public EventWaitHandle(bool initialState, EventResetMode mode)
    {
        _isSet = initialState;
        _mode = mode;
    }

    private protected override bool IsSignaled => _isSet;

    public bool Set() => Change(true);

    public bool Reset() => Change(false);

    private protected override void Consume() => _isSet = _mode == EventResetMode.ManualReset;

    private bool Change(bool isSet)
    {
        RequireOpen();
        lock (Gate)
        {
            _isSet = isSet;
            Monitor.PulseAll(Gate);
        }

        return true;
    }
}
