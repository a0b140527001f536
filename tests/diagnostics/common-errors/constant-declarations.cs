// A constant lacks a constant value, another is marked static and a field is declared with var.
using System;

class Defaults
{
    const string Name = "app";
    const string Title = Name + " " + nameof(Defaults);
    const string Line = Environment.NewLine; // error CS0133
    static const int Width = 80; // error CS0504
    static readonly int Height = Environment.ProcessorCount;
    var depth = 3; // error CS0825
}
