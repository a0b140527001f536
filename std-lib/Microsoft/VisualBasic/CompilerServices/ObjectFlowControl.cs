using System;

namespace Microsoft.VisualBasic.CompilerServices;

/// <summary>What <c>SyncLock</c> calls for an operand of type <c>Object</c>.</summary>
public sealed class ObjectFlowControl
{
    private ObjectFlowControl()
    {
    }

    public static void CheckForSyncLockOnValueType(object? Expression)
    {
        if (Expression is ValueType)
            throw new ArgumentException("SyncLock needs a reference type, not '" + Expression.GetType().Name + "'.");
    }
}
