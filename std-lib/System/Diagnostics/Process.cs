using System.ComponentModel;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace System.Diagnostics;

/// <summary>A process on this machine.</summary>
public partial class Process : Component
{
    private const int PollingInterval = 10;
    private readonly List<Task> _readers = new();
    private int _id;
    private ChildProcess _child;
    private Task _ended;
    private StreamWriter _input;
    private StreamReader _output;
    private StreamReader _error;
    private readonly HashSet<IDisposable> _handedOut = new();
    private Lines _outputLines;
    private Lines _errorLines;

    public event DataReceivedEventHandler? OutputDataReceived;

    public event DataReceivedEventHandler? ErrorDataReceived;

    public event EventHandler Exited;

    /// <summary>What becomes of the lines of a redirected stream.</summary>
    private enum Lines
    {
        Unread,
        Forwarded,
        Dropped,
    }

    public ProcessStartInfo StartInfo
    {
        get => field ??= new();
        set;
    }

    public int Id => _id != 0 ? _id : throw new InvalidOperationException("The process has not been started.");

    public bool EnableRaisingEvents
    {
        get;
        set
        {
            field = value;
            if (value && _id != 0)
                Watch();
        }
    }

    public bool HasExited => _child != null ? _child.ExitCode != null : !Table.IsRunning;

    public int ExitCode => Finished.ExitCode.Value;

    public DateTime ExitTime => Finished.ExitTime;

    public StreamWriter StandardInput => HandOut(_input);

    public StreamReader StandardOutput => HandOut(_output);

    public StreamReader StandardError => HandOut(_error);

    private ChildProcess Finished =>
        HasExited && _child != null
            ? _child
            : throw new InvalidOperationException("The process is still running, or was not started by this one.");

    public static Process Start(string fileName) => Start(fileName, "");

    public static Process Start(string fileName, string arguments) => Start(new ProcessStartInfo(fileName, arguments));

    public static Process Start(string fileName, IEnumerable<string> arguments) =>
        Start(new ProcessStartInfo(fileName, arguments));

    public static Process? Start(ProcessStartInfo startInfo)
    {
        Require.NotNull(startInfo, nameof(startInfo));
        var process = new Process { StartInfo = startInfo };
        process.Start();
        return process;
    }

    public bool Start()
    {
        Close();
        _child = new ChildProcess(StartInfo.Checked());
        _id = _child.Id;
        Refresh();
        _input = _child.Input == null
            ? null
            : new StreamWriter(_child.Input, StartInfo.StandardInputEncoding) { AutoFlush = true };
        _output = _child.Output == null ? null : new StreamReader(_child.Output, StartInfo.StandardOutputEncoding);
        _error = _child.Error == null ? null : new StreamReader(_child.Error, StartInfo.StandardErrorEncoding);
        if (EnableRaisingEvents)
            Watch();

        return true;
    }

    public static Process? Start(string fileName, string userName, Security.SecureString password, string domain) =>
        Start(fileName, "", userName, password, domain);

    public static Process? Start(
        string fileName, string arguments, string userName, Security.SecureString password, string domain) =>
        throw new PlatformNotSupportedException("Only Windows starts a process with a user's password.");

    public void WaitForExit() => WaitForExit(Timeout.Infinite);

    public bool WaitForExit(TimeSpan timeout) => WaitForExit(Timeout.ToMilliseconds(timeout));

    public bool WaitForExit(int milliseconds) =>
        (milliseconds == Timeout.Infinite ? WaitForExitAsync() : Watch()).Wait(milliseconds) || HasExited;

    public Task WaitForExitAsync(CancellationToken cancellationToken = default) =>
        Task.WhenAll(_readers.Append(Watch())).WaitAsync(cancellationToken);

    public void Kill() => Kill(false);

    public void Kill(bool entireProcessTree)
    {
        if (HasExited)
            return;

        List<int> descendants = entireProcessTree ? DescendantsOf(Id) : [];
        if (entireProcessTree && descendants.Append(Id).Contains(Environment.ProcessId))
            throw new InvalidOperationException("The tree holds the calling process.");

        if (_child != null)
            _child.Stop();
        else if (!ChildProcess.Kill(Id) && !HasExited)
            throw new Win32Exception(1, $"The process {Id} may not be ended by this one.");

        descendants.ForEach(id => ChildProcess.Kill(id));
    }

    public void BeginOutputReadLine() =>
        Forward(ref _output, ref _outputLines, () => _outputLines == Lines.Forwarded ? OutputDataReceived : null);

    public void BeginErrorReadLine() =>
        Forward(ref _error, ref _errorLines, () => _errorLines == Lines.Forwarded ? ErrorDataReceived : null);

    public void CancelOutputRead() => Cancel(ref _outputLines);

    public void CancelErrorRead() => Cancel(ref _errorLines);

    public void Close()
    {
        foreach (IDisposable stream in new IDisposable[] { _input, _output, _error }.Except(_handedOut))
            stream?.Dispose();
        _handedOut.Clear();
        _readers.Clear();
        _outputLines = _errorLines = Lines.Unread;
        (_id, _child, _ended, _input, _output, _error) = (0, null, null, null, null, null);
        Refresh();
    }

    protected void OnExited() => Exited?.Invoke(this, EventArgs.Empty);

    protected override void Dispose(bool disposing)
    {
        Close();
        base.Dispose(disposing);
    }

    private static Exception NotRedirected() =>
        new InvalidOperationException("The stream was not redirected, or is being read line by line.");

    private static void Cancel(ref Lines lines) => lines = lines != Lines.Unread
        ? Lines.Dropped
        : throw new InvalidOperationException("The stream is not being read line by line.");

    private static List<int> DescendantsOf(int id)
    {
        ILookup<int, int> children = ProcessTable.Ids.ToLookup(other => new ProcessTable(other).Parent);
        List<int> found = [.. children[id]];
        for (int i = 0; i < found.Count; i++)
            found.AddRange(children[found[i]]);

        return found;
    }

    /// <summary>A stream that the program has asked for is the program's to close, and may outlive this.</summary>
    private T HandOut<T>(T stream) where T : class, IDisposable
    {
        lock (_handedOut)
            _handedOut.Add(stream ?? throw NotRedirected());
        return stream;
    }

    /// <summary>A task that ends once the process has, and that has been announced.</summary>
    private Task Watch()
    {
        return _ended ??= Announce(_child?.Ended ?? Poll(Table));

        async Task Announce(Task ended)
        {
            await ended.ConfigureAwait(false);
            if (EnableRaisingEvents)
                OnExited();
        }

        static async Task Poll(ProcessTable process)
        {
            while (process.IsRunning)
                await Task.Delay(PollingInterval).ConfigureAwait(false);
        }
    }

    /// <summary>Gives a reader to a thread, which closes it at its end.</summary>
    private void Forward(ref StreamReader source, ref Lines lines, Func<DataReceivedEventHandler> handlers)
    {
        if (lines == Lines.Dropped)
        {
            lines = Lines.Forwarded;
            return;
        }

        StreamReader reader = Interlocked.Exchange(ref source, null) ?? throw NotRedirected();
        lines = Lines.Forwarded;
        _readers.Add(Task.Factory.StartNew(ReadAll, TaskCreationOptions.LongRunning));

        void ReadAll()
        {
            using (reader)
            {
                while (reader.ReadLine() is { } line)
                    handlers()?.Invoke(this, new(line));
            }

            handlers()?.Invoke(this, new(null));
        }
    }
}
