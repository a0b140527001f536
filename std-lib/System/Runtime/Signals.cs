using System.IO;
using System.Threading;

namespace System.Runtime;

/// <summary>Tells registered handlers of signals, on a thread of its own.</summary>
internal static class Signals
{
    private static readonly List<PosixSignalRegistration> s_registrations = new();
    private static Thread s_listener;

    public static void Add(PosixSignalRegistration registration)
    {
        lock (s_registrations)
        {
            if (s_listener == null)
            {
                int pipe = (int)FileSystem.Check(OpenPipe(), null);
                (s_listener = new Thread(() => Listen(pipe)) { IsBackground = true }).Start();
            }

            if (!Forward(registration.Number))
                throw new IOException($"The signal {registration.Signal} cannot be caught.");

            s_registrations.Insert(0, registration);
        }
    }

    public static void Remove(PosixSignalRegistration registration)
    {
        lock (s_registrations)
            s_registrations.Remove(registration);
    }

    private static void Listen(int pipe)
    {
        for (byte signal = 0; DescriptorCalls.Read(pipe, ref signal, 1, DescriptorCalls.Next) > 0;)
        {
            int number = signal;
            new Thread(() => Dispatch(number)) { IsBackground = true }.Start();
        }
    }

    private static void Dispatch(int number)
    {
        List<PosixSignalRegistration> interested;
        lock (s_registrations)
            interested = s_registrations.FindAll(registration => registration.Number == number);

        var context = new PosixSignalContext(default);
        foreach (PosixSignalRegistration registration in interested)
        {
            context.Signal = registration.Signal;
            registration.Handler(context);
        }

        if (context.Cancel)
            return;

        ActByDefault(number);
        // The process is still here, so the signal was one that stops it or is ignored.
        Forward(number);
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern long OpenPipe();

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern bool Forward(int signal);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void ActByDefault(int signal);
}
