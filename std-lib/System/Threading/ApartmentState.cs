namespace System.Threading;

/// <summary>The COM apartment of a thread, which only Windows has.</summary>
public enum ApartmentState
{
    STA,
    MTA,
    Unknown,
}
