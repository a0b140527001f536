namespace System.Diagnostics;

/// <summary>Tells a debugger to stop stepping and run.</summary>
[AttributeUsage(AttributeTargets.Constructor | AttributeTargets.Method, Inherited = false)]
public sealed class DebuggerStepperBoundaryAttribute : Attribute;
