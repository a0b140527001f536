using System;
using System.Diagnostics;
using System.IO;
using System.Security;
using System.Security.Cryptography;

// A stream that the program has taken outlives its process object.
StreamReader output;
var start = new ProcessStartInfo("printf", """[%s] "a""b" c\\"d e" "" f\"g h\ i""") { RedirectStandardOutput = true };
using (Process process = Process.Start(start))
    output = process.StandardOutput;
Show(output.ReadToEnd());

using (Process reader = Process.Start(new ProcessStartInfo("true") { RedirectStandardOutput = true }))
{
    reader.BeginOutputReadLine();
    reader.CancelOutputRead();
    reader.BeginOutputReadLine();
    reader.WaitForExit();
    Show(reader.ExitCode);
}

var listener = new ConsoleTraceListener();
listener.Close();
listener.WriteLine("The console is still open.");

var secret = new SecureString();
foreach (char c in "a longer secret")
    secret.AppendChar(c);
secret.RemoveAt(0);
Show(secret.Length);
secret.Dispose();
Show(Try(() => secret.Length));

var hash = IncrementalHash.CreateHash(HashAlgorithmName.SHA256);
hash.Dispose();
Show(Try(hash.GetHashAndReset), Try(() => SHA256.HashData((Stream)null)));

static void Show(params object[] values) => Console.WriteLine(string.Join(" ", values));

static object Try(Func<object> compute)
{
    try
    {
        return compute();
    }
    catch (Exception failure)
    {
        return failure.GetType().Name;
    }
}
