namespace System.Threading.Tasks;

/// <summary>The exceptions of a task that nobody waited for.</summary>
public class UnobservedTaskExceptionEventArgs(AggregateException exception) : EventArgs
{
    public AggregateException Exception => exception;

    public bool Observed { get; private set; }

    public void SetObserved() => Observed = true;
}
