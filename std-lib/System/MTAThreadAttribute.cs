namespace System;

/// <summary>Asks Windows to start a program in the multithreaded apartment.</summary>
[AttributeUsage(AttributeTargets.Method,
    Inherited = false)]
public sealed class MTAThreadAttribute : Attribute;
