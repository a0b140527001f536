namespace System.Threading;

/// <summary>The action that ends a barrier's phase threw.</summary>
public class BarrierPostPhaseException : Exception
{
    public BarrierPostPhaseException() : base("The action after the phase failed.")
    {
    }

    public BarrierPostPhaseException(string? message) : base(message)
    {
    }

    public BarrierPostPhaseException(string? message, Exception? innerException) : base(message, innerException)
    {
    }
}
