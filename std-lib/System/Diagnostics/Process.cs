using System.ComponentModel;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace System.Diagnostics;

/// <summary>A process that this one starts.</summary>
public class Process : Component
{
    private const int Running = -1;

    private readonly List<Task> _readers = new();
    private int _id;
    private int _exitCode = Running;
    private StreamWriter _input;
    private StreamReader _output;
    private StreamReader _error;

    public event DataReceivedEventHandler OutputDataReceived;

    public event DataReceivedEventHandler ErrorDataReceived;

    public ProcessStartInfo StartInfo { get; set; } = new();

    public int Id => _id != 0 ? _id : throw new InvalidOperationException("The process has not been started.");

    public bool HasExited => Reap(false);

    public int ExitCode => HasExited ? _exitCode : throw new InvalidOperationException("The process is still running.");

    public StreamWriter StandardInput => _input ?? throw NotRedirected();

    public StreamReader StandardOutput => _output ?? throw NotRedirected();

    public StreamReader StandardError => _error ?? throw NotRedirected();

    public static Process Start(string fileName) => Start(fileName, "");

    public static Process Start(string fileName, string arguments) => Start(new ProcessStartInfo(fileName, arguments));

    public static Process Start(string fileName, IEnumerable<string> arguments) =>
        Start(new ProcessStartInfo(fileName, arguments));

    public static Process Start(ProcessStartInfo startInfo)
    {
        Require.NotNull(startInfo, nameof(startInfo));
        var process = new Process { StartInfo = startInfo };
        process.Start();
        return process;
    }

    public bool Start()
    {
        ProcessStartInfo info = StartInfo;
        if (string.IsNullOrEmpty(info.FileName))
            throw new InvalidOperationException("No program was named.");

        int[] pipes = Array.ConvertAll(
            new[] { info.RedirectStandardInput, info.RedirectStandardOutput, info.RedirectStandardError },
            Convert.ToInt32);
        int result = Spawn(
            Terminated(info.SplitArguments().Prepend(info.FileName)),
            Terminated(info.Environment.Where(pair => pair.Value != null).Select(pair => pair.Key + "=" + pair.Value)),
            string.IsNullOrEmpty(info.WorkingDirectory) ? "." : info.WorkingDirectory,
            ref pipes[0]);
        _id = result > 0
            ? result
            : throw new Win32Exception(-result, "The program '" + info.FileName + "' cannot be started.");
        _exitCode = Running;
        _input = pipes[0] < 0
            ? null
            : new StreamWriter(new FileStream(pipes[0], FileAccess.Write)) { AutoFlush = true };
        _output = pipes[1] < 0 ? null : new StreamReader(new FileStream(pipes[1], FileAccess.Read));
        _error = pipes[2] < 0 ? null : new StreamReader(new FileStream(pipes[2], FileAccess.Read));
        return true;
    }

    public void WaitForExit()
    {
        Reap(true);
        _readers.ForEach(reader => reader.Wait());
    }

    public bool WaitForExit(int milliseconds)
    {
        for (long end = milliseconds < 0 ? long.MaxValue : Environment.TickCount64 + milliseconds;
            !HasExited && Environment.TickCount64 < end;
            )
            Thread.Sleep(1);

        return HasExited;
    }

    public Task WaitForExitAsync(CancellationToken cancellationToken = default) =>
        Task.Run(new Action(WaitForExit)).WaitAsync(cancellationToken);

    public void Kill()
    {
        if (!HasExited)
            Terminate(_id);
    }

    public void BeginOutputReadLine() => Forward(StandardOutput, line => OutputDataReceived?.Invoke(this, line));

    public void BeginErrorReadLine() => Forward(StandardError, line => ErrorDataReceived?.Invoke(this, line));

    protected override void Dispose(bool disposing)
    {
        base.Dispose(disposing);
        _input?.Dispose();
        if (_readers.Count > 0)
            return;

        _output?.Dispose();
        _error?.Dispose();
    }

    private static Exception NotRedirected() => new InvalidOperationException("The stream was not redirected.");

    private static string Terminated(IEnumerable<string> words) =>
        string.Concat(
            words.Select(
                word => word.Contains('\0')
                    ? throw new ArgumentException("An argument cannot hold a NUL character.")
                    : word + "\0"));

    private void Forward(StreamReader reader, Action<DataReceivedEventArgs> announce) =>
        _readers.Add(Task.Factory.StartNew(() =>
    {
        string line;
        do
            announce(new DataReceivedEventArgs(line = reader.ReadLine()));
        while (line != null);
    }, TaskCreationOptions.LongRunning));

    private bool Reap(bool waits)
    {
        int code = _exitCode == Running ? Wait(Id, waits) : Running;
        if (code != Running)
            _exitCode = code;

        return _exitCode != Running;
    }

    /// <summary>
    /// Starts a process, and returns its id or a negated error. Each of three flags is replaced by its pipe, or -1.
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int Spawn(string words, string variables, string folder, ref int pipes);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int Wait(int id, bool blocks);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Terminate(int id);
}
