// With runtime marshalling disabled, a bool is one byte and a char is two.
using System;
using System.Runtime.InteropServices;

[assembly: System.Runtime.CompilerServices.DisableRuntimeMarshalling]

Console.WriteLine($"{flip(new(false, '世'))} {AsBool(256)} {AsChar(0x4e16)}");
try { Text(""); } catch (MarshalDirectiveException) { Console.WriteLine("refused"); }

[DllImport("native")] static extern Pair flip(Pair pair);
[DllImport("native", EntryPoint = "same")] static extern bool AsBool(int value);
[DllImport("native", EntryPoint = "same")] static extern char AsChar(int value);
[DllImport("native", EntryPoint = "same")] static extern int Text(string value);

record struct Pair(bool Flag, char Letter);
