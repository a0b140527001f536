using System.Diagnostics;
using System.IO;

namespace System;

// What Linux says of the machine and of this process.
public static partial class Environment
{
    public static string MachineName => File.ReadAllText("/proc/sys/kernel/hostname").Trim().Split('.')[0];

    public static string UserDomainName => MachineName;

    public static bool UserInteractive => true;

    public static string UserName =>
        Array.Find(
            Array.ConvertAll(File.ReadAllLines("/etc/passwd"), line => line.Split(':')),
            account => account is [_, _, string id, ..] && id == UserId.ToString())?[0] ?? "";

    public static bool IsPrivilegedProcess => UserId == 0;

    public static OperatingSystem OSVersion
    {
        get
        {
            string[] words = File.ReadAllText("/proc/sys/kernel/osrelease").Split(['.', '-', '+', '\n']);
            int[] numbers = [.. Array.ConvertAll(words, word => int.TryParse(word, out int number) ? number : 0), 0, 0];
            return new(PlatformID.Unix, new Version(numbers[0], numbers[1], numbers[2], numbers[3]));
        }
    }

    public static string? ProcessPath => FileCalls.ReadLink("/proc/self/exe");

    public static string SystemDirectory => "";

    public static int SystemPageSize => 4096;

    public static long WorkingSet => Process.GetCurrentProcess().WorkingSet64;

    public static ProcessCpuUsage CpuUsage => new(new ProcessTable(ProcessId));

    private static uint UserId => FileSystem.StatusOf("/proc/self").Owner;

    public static string[] GetLogicalDrives() => Directory.GetLogicalDrives();

    /// <summary>The processor time that a process has used.</summary>
    public readonly struct ProcessCpuUsage
    {
        internal ProcessCpuUsage(ProcessTable process) =>
            (UserTime, PrivilegedTime) = (process.UserTime, process.SystemTime);

        public TimeSpan UserTime { get; }

        public TimeSpan PrivilegedTime { get; }

        public TimeSpan TotalTime => UserTime + PrivilegedTime;
    }
}
