using System.ComponentModel;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Microsoft.Win32.SafeHandles;

namespace System.Diagnostics;

/// <summary>A process that this one started. A thread waits for its end, so that it never lingers unreaped.</summary>
internal sealed class ChildProcess
{
    private const int Running = -1;
    private const int WaiterStackSize = 256 << 10;
    private readonly TaskCompletionSource _ended = new(TaskCreationOptions.RunContinuationsAsynchronously);
    private int _exitCode = Running;

    public ChildProcess(ProcessStartInfo info)
    {
        int[] pipes = Array.ConvertAll(
            [info.RedirectStandardInput, info.RedirectStandardOutput, info.RedirectStandardError], Convert.ToInt32);
        string folder = info.WorkingDirectory is "" ? "." : info.WorkingDirectory;
        // A path to the program starts from this process's folder, not from the child's.
        string program = info.FileName.Contains('/') ? Path.GetFullPath(info.FileName) : info.FileName;
        Terminal.Restore();
        Id = Spawn(
            Terminated(info.SplitArguments().Prepend(program)),
            Terminated(info.Environment.Where(pair => pair.Value != null).Select(pair => pair.Key + "=" + pair.Value)),
            folder, ref pipes[0]);
        if (Id < 0)
            throw new Win32Exception(
                -Id,
                $"'{info.FileName}' cannot start in '{Path.GetFullPath(folder)}'. {FileCalls.Describe(-Id)}.");

        (Input, Output, Error) =
            (Pipe(pipes[0], FileAccess.Write), Pipe(pipes[1], FileAccess.Read), Pipe(pipes[2], FileAccess.Read));
        new Thread(() =>
        {
            AwaitEnd(Id);
            Reap();
        }, WaiterStackSize) { IsBackground = true }.Start();
    }

    public int Id { get; }

    public Stream Input { get; }

    public Stream Output { get; }

    public Stream Error { get; }

    public DateTime StartTime { get; } = DateTime.Now;

    public DateTime ExitTime { get; private set; }

    public Task Ended => _ended.Task;

    /// <summary>Null while the process runs.</summary>
    public int? ExitCode => Reap() ? _exitCode : null;

    // Until it is reaped, its id can name no other process.
    public void Stop()
    {
        lock (_ended)
        {
            if (!Reap())
                Kill(Id);
        }
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool Kill(int id);

    private static Stream Pipe(int descriptor, FileAccess access) =>
        descriptor < 0 ? null : new FileStream(new SafeFileHandle(descriptor, true), access, bufferSize: 0);

    private static string Terminated(IEnumerable<string> words) =>
        string.Concat(
            words.Select(
                word =>
                    word.Contains('\0')
                        ? throw new ArgumentException("An argument cannot hold a NUL character.")
                        : word + "\0"));

    private bool Reap()
    {
        lock (_ended)
        {
            if (_exitCode == Running && (_exitCode = TryReap(Id)) != Running)
            {
                ExitTime = DateTime.Now;
                _ended.SetResult();
            }

            return _exitCode != Running;
        }
    }

    /// <summary>Returns an id or a negated error. Each of three flags is replaced by its pipe, or -1.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int Spawn(string words, string variables, string folder, ref int pipes);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void AwaitEnd(int id);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int TryReap(int id);
}
