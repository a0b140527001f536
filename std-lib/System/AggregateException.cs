using System.Collections.ObjectModel;

namespace System;

/// <summary>Gathers several failures into one.</summary>
public class AggregateException : Exception
{
    private const string Text = "At least one operation failed.";

    public AggregateException() : this(Text)
    {
    }

    public AggregateException(string? message) : this(message, new List<Exception>())
    {
    }

    public AggregateException(string? message, Exception innerException) : this(message, new[] { innerException })
    {
    }

    public AggregateException(params Exception[] innerExceptions) : this(Text, innerExceptions)
    {
    }

    public AggregateException(IEnumerable<Exception> innerExceptions) : this(Text, innerExceptions)
    {
    }

    public AggregateException(string? message, params Exception[] innerExceptions)
        : this(message, (IEnumerable<Exception>)innerExceptions)
    {
    }

    public AggregateException(string? message, IEnumerable<Exception> innerExceptions)
        : this(message, new List<Exception>(innerExceptions))
    {
    }

    private AggregateException(string message, List<Exception> causes)
        : base(message, causes.Count > 0 ? causes[0] : null)
    {
        if (causes.Contains(null))
            Throw.Argument("An inner exception is null.", null);

        InnerExceptions = causes.AsReadOnly();
    }

    public ReadOnlyCollection<Exception> InnerExceptions { get; }

    public override string Message
    {
        get
        {
            var text = new StringBuilder(base.Message);
            foreach (Exception cause in InnerExceptions)
                text.Append(" (").Append(cause.Message).Append(')');

            return text.ToString();
        }
    }

    public override Exception GetBaseException()
    {
        Exception cause = this;
        while (cause is AggregateException aggregate && aggregate.InnerExceptions.Count == 1)
            cause = cause.InnerException;

        return cause;
    }

    public AggregateException Flatten()
    {
        var leaves = new List<Exception>();
        var pending = new List<AggregateException> { this };
        for (int i = 0; i < pending.Count; i++)
        {
            foreach (Exception cause in pending[i].InnerExceptions)
            {
                if (cause is AggregateException nested)
                    pending.Add(nested);
                else
                    leaves.Add(cause);
            }
        }

        return new AggregateException(base.Message, leaves);
    }

    public void Handle(Func<Exception, bool> predicate)
    {
        Require.NotNull(predicate, nameof(predicate));
        List<Exception> unhandled = new List<Exception>(InnerExceptions).FindAll(cause => !predicate(cause));
        if (unhandled.Count > 0)
            throw new AggregateException(base.Message, unhandled);
    }
}
