using System.Diagnostics;
using System.Reflection;
using System.Runtime.Interop;
using System.Runtime.Serialization;

namespace System;

/// <summary>The base of everything that is thrown.</summary>
public class Exception : ISerializable
{
    private readonly string _message;
    private readonly Exception _innerException;

    // The runtime stores the frames here as the exception is thrown.
    internal object _trace;
    private IDictionary _data;
    private string _source;
    private int? _result;

    public Exception()
    {
    }

    public Exception(string? message)
    {
        _message = message;
    }

    public Exception(string? message, Exception? innerException)
    {
        _message = message;
        _innerException = innerException;
    }

    protected Exception(SerializationInfo info, StreamingContext context) : this(info.GetString(nameof(Message)))
    {
    }

    public MethodBase? TargetSite => new StackTrace(this).GetFrame(0)?.GetMethod();

    public virtual string Message => _message ?? "An exception of type '" + GetType() + "' occurred.";

    public Exception? InnerException => _innerException;

    public virtual string? StackTrace => _trace == null ? null : FormatTrace(_trace);

    public virtual IDictionary Data => _data ??= new Dictionary<object, object>();

    public virtual string? HelpLink { get; set; }

    public virtual string? Source
    {
        get => _source ?? TargetSite?.DeclaringType?.Assembly.GetName().Name;
        set => _source = value;
    }

    public int HResult
    {
        get => _result ??= HResults.Of(GetType());
        set => _result = value;
    }

    public new Type GetType() => base.GetType();

    public virtual void GetObjectData(SerializationInfo info, StreamingContext context) =>
        info.AddValue(nameof(Message), Message);

    public virtual Exception GetBaseException()
    {
        Exception cause = this;
        while (cause._innerException != null)
            cause = cause._innerException;

        return cause;
    }

    public override string ToString()
    {
        string text = GetType().ToString();
        string message = Message;
        if (!string.IsNullOrEmpty(message))
            text += ": " + message;
        if (_innerException != null)
            text += "\n ---> " + _innerException.ToString() + "\n   --- End of inner exception stack trace ---";

        string trace = StackTrace;
        return trace == null ? text : text + "\n" + trace;
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern string FormatTrace(object trace);
}
