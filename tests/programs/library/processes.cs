using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;

// Both pipes fill up, so they must be read at the same time.
using Process loud = Shell("head -c 200000 /dev/zero >&2; head -c 100000 /dev/zero; exit 3");
Task<string> output = loud.StandardOutput.ReadToEndAsync();
Task<string> errors = loud.StandardError.ReadToEndAsync();
await loud.WaitForExitAsync();
Show((await output).Length, (await errors).Length, loud.ExitCode);
using Process lines = Shell("echo one; echo $GREETING");
var heard = new List<string>();
var exited = new TaskCompletionSource();
lines.OutputDataReceived += (_, line) => heard.Add(line.Data);
lines.Exited += (_, _) => exited.SetResult();
lines.EnableRaisingEvents = true;
lines.BeginOutputReadLine();
lines.WaitForExit();
await exited.Task;
Show(heard, Fails(() => lines.StandardOutput.Peek()));
using Process slow = Shell("sleep 60 & echo $!; wait");
slow.StandardOutput.ReadLine();
Show(slow.WaitForExit(10), Fails(() => _ = slow.ExitCode), slow.ProcessName);
slow.Kill(entireProcessTree: true);
slow.WaitForExit();
Show(
    slow.HasExited, slow.StandardOutput.ReadToEnd().Length, Fails(() => Process.Start("no-such-program")),
    Process.GetCurrentProcess().WorkingSet64 > 0);
var signalled = new ManualResetEventSlim();
using (PosixSignalRegistration.Create(PosixSignal.SIGTERM, context =>
{
    context.Cancel = true;
    signalled.Set();
}))
{
    Shell($"kill {Environment.ProcessId}").WaitForExit();
    Show(signalled.Wait(30_000));
}

Show(Environment.OSVersion.Platform, AppContext.TryGetSwitch("none", out _), AppContext.BaseDirectory.EndsWith('/'));
static Process Shell(string script) =>
    Process.Start(
        new ProcessStartInfo("sh", ["-c", script])
        {
            RedirectStandardOutput = true,
            RedirectStandardError = true,
            EnvironmentVariables = { ["GREETING"] = "hello" }
        });

static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values.Select(Spell)));

static string Spell(object value) =>
    value is IEnumerable items and not string
        ? $"[{string.Join(", ", items.Cast<object>().Select(Spell))}]"
        : value?.ToString() ?? "null";

static string Fails(Action action)
{
    try
    {
        action();
        return "no failure";
    }
    catch (Exception failure)
    {
        return failure.GetType().Name;
    }
}
