namespace System;

/// <summary>Whose environment variables are meant. Only Windows keeps any outside a process.</summary>
public enum EnvironmentVariableTarget
{
    Process,
    User,
    Machine,
}
