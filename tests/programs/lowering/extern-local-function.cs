// A local function may be imported from a native library.
using System;
using System.Runtime.InteropServices;

int offset = 10;
Func<int, int> shifted = n => Magnitude(n) + offset;
Console.WriteLine(Magnitude(-3) + " " + shifted(-4));

[DllImport("libc", EntryPoint = "abs")]
static extern int Magnitude(int value);
