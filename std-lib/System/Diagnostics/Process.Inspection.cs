using System.Linq;

namespace System.Diagnostics;

// Finding processes, and what they are using. Sizes of memory are read once, and again after Refresh.
public partial class Process
{
    private string _status;

    public string ProcessName => Table.Name;

    public string MachineName => ".";

    public int SessionId => Table.Session;

    public int HandleCount => Table.DescriptorCount;

    public bool Responding => true;

    public string MainWindowTitle => "";

    public nint MainWindowHandle => 0;

    public DateTime StartTime => _child?.StartTime ?? Table.StartTime;

    public TimeSpan UserProcessorTime => Table.UserTime;

    public TimeSpan PrivilegedProcessorTime => Table.SystemTime;

    public TimeSpan TotalProcessorTime => UserProcessorTime + PrivilegedProcessorTime;

    public long WorkingSet64 => Bytes("VmRSS");

    public long PeakWorkingSet64 => Bytes("VmHWM");

    public long VirtualMemorySize64 => Bytes("VmSize");

    public long PeakVirtualMemorySize64 => Bytes("VmPeak");

    public long PrivateMemorySize64 => Bytes("VmData") + Bytes("VmStk");

    public long PagedMemorySize64 => Bytes("VmSwap");

    public ProcessModule? MainModule => Table.ProgramPath is { } path ? new(path) : null;

    private ProcessTable Table => new(Id);

    public static Process GetCurrentProcess() => new() { _id = Environment.ProcessId };

    public static Process GetProcessById(int processId) =>
        new ProcessTable(processId).IsRunning
            ? new() { _id = processId }
            : throw new ArgumentException($"No process has the id {processId}.");

    public static Process GetProcessById(int processId, string machineName) =>
        machineName == "." || machineName == Environment.MachineName
            ? GetProcessById(processId)
            : throw new PlatformNotSupportedException("Processes on other machines cannot be reached.");

    public static Process[] GetProcesses() => [.. ProcessTable.Ids.Select(id => new Process { _id = id })];

    public static Process[] GetProcessesByName(string? processName) => string.IsNullOrEmpty(processName)
        ? GetProcesses()
        : Array.FindAll(GetProcesses(), process => process.IsNamed(processName));

    public void Refresh() => _status = null;

    public bool CloseMainWindow() => false;

    private long Bytes(string name) => ProcessTable.Size(_status ??= Table.Status, name);

    private bool IsNamed(string name) => !HasExited && ProcessName.Equals(name, StringComparison.OrdinalIgnoreCase);
}
