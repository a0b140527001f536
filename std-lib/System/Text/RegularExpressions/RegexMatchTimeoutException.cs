namespace System.Text.RegularExpressions;

/// <summary>A match took longer than it was allowed.</summary>
public class RegexMatchTimeoutException : TimeoutException
{
    public RegexMatchTimeoutException()
    {
    }

    public RegexMatchTimeoutException(string message) : base(message)
    {
    }

    public RegexMatchTimeoutException(string message, Exception inner) : base(message, inner)
    {
    }

    public RegexMatchTimeoutException(string regexInput, string regexPattern, TimeSpan matchTimeout)
        : base("Matching took longer than its time limit.")
    {
        Input = regexInput;
        Pattern = regexPattern;
        MatchTimeout = matchTimeout;
    }

    public string Input { get; } = "";

    public string Pattern { get; } = "";

    public TimeSpan MatchTimeout { get; } = TimeSpan.FromTicks(-1);
}
