namespace System.Threading;

/// <summary>Keeps threads in step: none starts a phase until all have finished the one before.</summary>
public class Barrier : IDisposable
{
    private const int MaxParticipants = short.MaxValue;

    private readonly object _gate = new();
    private readonly Action<Barrier> _postPhaseAction;
    private int _arrived;
    private Exception _failure;

    public Barrier(int participantCount) : this(participantCount, null)
    {
    }

    public Barrier(int participantCount, Action<Barrier>? postPhaseAction)
    {
        Require.InRange(participantCount, 0, MaxParticipants, nameof(participantCount));
        ParticipantCount = participantCount;
        _postPhaseAction = postPhaseAction;
    }

    public int ParticipantCount { get; private set; }

    public int ParticipantsRemaining => ParticipantCount - _arrived;

    public long CurrentPhaseNumber { get; private set; }

    public long AddParticipant() => AddParticipants(1);

    public long AddParticipants(int participantCount)
    {
        lock (_gate)
        {
            Require.InRange(participantCount, 1, MaxParticipants - ParticipantCount, nameof(participantCount));
            ParticipantCount += participantCount;
            return CurrentPhaseNumber;
        }
    }

    public void RemoveParticipant() => RemoveParticipants(1);

    public void RemoveParticipants(int participantCount)
    {
        lock (_gate)
        {
            Require.InRange(participantCount, 1, ParticipantCount, nameof(participantCount));
            if (participantCount > ParticipantsRemaining)
                throw new InvalidOperationException("Some of those participants are waiting at the barrier.");

            ParticipantCount -= participantCount;
            if (ParticipantsRemaining == 0 && _arrived > 0)
                FinishPhase();
        }
    }

    public void SignalAndWait() => SignalAndWait(Timeout.Infinite, default);

    public void SignalAndWait(CancellationToken cancellationToken) =>
        SignalAndWait(Timeout.Infinite, cancellationToken);

    public bool SignalAndWait(TimeSpan timeout) => SignalAndWait(timeout, default);

    public bool SignalAndWait(TimeSpan timeout, CancellationToken cancellationToken) =>
        SignalAndWait(Timeout.ToMilliseconds(timeout), cancellationToken);

    public bool SignalAndWait(int millisecondsTimeout) => SignalAndWait(millisecondsTimeout, default);

    public bool SignalAndWait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        var deadline = new Deadline(millisecondsTimeout);
        cancellationToken.ThrowIfCancellationRequested();
        lock (_gate)
        {
            if (ParticipantsRemaining == 0)
                throw new InvalidOperationException("More threads have arrived than the barrier has participants.");

            long phase = CurrentPhaseNumber;
            if (++_arrived == ParticipantCount)
                FinishPhase();
            try
            {
                if (!Monitor.WaitUntil(_gate, _ => CurrentPhaseNumber != phase, deadline, cancellationToken))
                    return false;
            }
            finally
            {
                _arrived -= CurrentPhaseNumber == phase ? 1 : 0;
            }

            return _failure == null
                ? true
                : throw new BarrierPostPhaseException("The action after the phase failed.", _failure);
        }
    }

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
    }

    private void FinishPhase()
    {
        _failure = null;
        try
        {
            _postPhaseAction?.Invoke(this);
        }
        catch (Exception failure)
        {
            _failure = failure;
        }

        _arrived = 0;
        CurrentPhaseNumber++;
        Monitor.PulseAll(_gate);
    }
}
