namespace System.Runtime.InteropServices;

/// <summary>The signals that have the same meaning on every system. A positive value is a raw number.</summary>
public enum PosixSignal
{
    SIGTSTP = -10,
    SIGTTOU,
    SIGTTIN,
    SIGWINCH,
    SIGCONT,
    SIGCHLD,
    SIGTERM,
    SIGQUIT,
    SIGINT,
    SIGHUP,
}
