using System.ComponentModel;
using System.Threading;

namespace System.Timers;

/// <summary>Raises an event on the thread pool after an interval, once or repeatedly.</summary>
public class Timer : Component
{
    private readonly Threading.Timer _timer;
    private double _interval = 100;
    private bool _isEnabled;
    private bool _autoReset = true;

    public Timer() => _timer = new Threading.Timer(Tick);

    public Timer(double interval) : this() => Interval = interval;

    public Timer(TimeSpan interval) : this(interval.TotalMilliseconds)
    {
    }

    public event ElapsedEventHandler Elapsed;

    public double Interval
    {
        get => _interval;
        set
        {
            if (!(value > 0 && value <= int.MaxValue))
                Throw.Argument("The interval must be positive, and fit an Int32.", null);

            Change(ref _interval, value);
        }
    }

    public bool AutoReset
    {
        get => _autoReset;
        set => Change(ref _autoReset, value);
    }

    public bool Enabled
    {
        get => _isEnabled;
        set
        {
            if (value != _isEnabled)
                Change(ref _isEnabled, value);
        }
    }

    public void Start() => Enabled = true;

    public void Stop() => Enabled = false;

    public void Close() => Stop();

    protected override void Dispose(bool disposing)
    {
        Stop();
        _timer.Dispose();
        base.Dispose(disposing);
    }

    private void Change<T>(ref T setting, T value)
    {
        lock (_timer)
        {
            setting = value;
            int interval = _isEnabled ? (int)Math.Ceiling(_interval) : Timeout.Infinite;
            _timer.Change(interval, _autoReset ? interval : Timeout.Infinite);
        }
    }

    private void Tick(object state)
    {
        if (!_isEnabled)
            return;
        if (!_autoReset)
            Stop();

        try
        {
            Elapsed?.Invoke(this, new ElapsedEventArgs(DateTime.Now));
        }
        catch (Exception)
        {
            // As .NET documents, this timer swallows what its handlers throw.
        }
    }
}
