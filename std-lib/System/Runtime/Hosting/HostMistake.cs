namespace System.Runtime.Hosting;

/// <summary>The host has asked for a type or member that is not there. No code of the program has run.</summary>
internal sealed class HostMistake(string message) : Exception(message);
