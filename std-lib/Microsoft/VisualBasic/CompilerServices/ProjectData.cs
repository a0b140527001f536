using System;

namespace Microsoft.VisualBasic.CompilerServices;

/// <summary>What <c>Catch</c> blocks and the <c>End</c> statement call.</summary>
public sealed class ProjectData
{
    private ProjectData()
    {
    }

    // These three keep the Err object up to date. There is none here, so nothing can read what they would record.
    public static void SetProjectError(Exception? ex)
    {
    }

    public static void SetProjectError(Exception? ex, int lErl)
    {
    }

    public static void ClearProjectError()
    {
    }

    public static void EndApp() => Environment.Exit(0);
}
