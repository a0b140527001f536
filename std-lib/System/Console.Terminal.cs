using System.IO;

namespace System;

/// <summary>
/// Colours, the cursor and keys, through the control sequences of ANSI terminals. Redirected output gets none.
/// </summary>
public static partial class Console
{
    private const string Introducer = "\u001B[";

    public static bool IsInputRedirected => !Terminal.IsTerminal(0);

    public static bool IsOutputRedirected => !Terminal.IsTerminal(Output);

    public static bool IsErrorRedirected => !Terminal.IsTerminal(ErrorOutput);

    public static ConsoleColor ForegroundColor
    {
        get => Colors.Foreground;
        set => SetColor(ref Colors.Foreground, value, 30);
    }

    public static ConsoleColor BackgroundColor
    {
        get => Colors.Background;
        set => SetColor(ref Colors.Background, value, 40);
    }

    public static int WindowWidth
    {
        get => Terminal.Size() & 0xFFFF;
        set => throw OnlyOnWindows();
    }

    public static int WindowHeight
    {
        get => Terminal.Size() >>> 16;
        set => throw OnlyOnWindows();
    }

    public static int BufferWidth
    {
        get => WindowWidth;
        set => throw OnlyOnWindows();
    }

    public static int BufferHeight
    {
        get => WindowHeight;
        set => throw OnlyOnWindows();
    }

    public static int LargestWindowWidth => WindowWidth;

    public static int LargestWindowHeight => WindowHeight;

    public static int CursorLeft
    {
        get => GetCursorPosition().Left;
        set => Send(Introducer + (Require.NotNegative(value, nameof(value)) + 1) + "G");
    }

    public static int CursorTop
    {
        get => GetCursorPosition().Top;
        set => Send(Introducer + (Require.NotNegative(value, nameof(value)) + 1) + "d");
    }

    public static bool CursorVisible
    {
        get => throw OnlyOnWindows();
        set => Send(Introducer + (value ? "?25h" : "?25l"));
    }

    public static string Title
    {
        get => throw OnlyOnWindows();
        set => Send("\u001B]0;" + value + "\a");
    }

    public static bool KeyAvailable => Keyboard.HasKey();

    public static event ConsoleCancelEventHandler? CancelKeyPress
    {
        add => Interrupts.Pressed += value;
        remove => Interrupts.Pressed -= value;
    }

    public static bool TreatControlCAsInput
    {
        get => Keyboard.TakesControlC;
        set
        {
            if (!IsInputRedirected)
                Terminal.TakeKeys(Keyboard.TakesControlC = value);
        }
    }

    public static int WindowLeft
    {
        get => 0;
        set => throw OnlyOnWindows();
    }

    public static int WindowTop
    {
        get => 0;
        set => throw OnlyOnWindows();
    }

    public static int CursorSize
    {
        get => 100;
        set => throw OnlyOnWindows();
    }

    public static bool CapsLock => throw OnlyOnWindows();

    public static bool NumberLock => throw OnlyOnWindows();

    public static void ResetColor()
    {
        Colors.Foreground = Colors.Background = Colors.Unknown;
        Send(Introducer + "39;49m");
    }

    public static void Clear() => Send(Introducer + "H" + Introducer + "2J");

    public static void Beep() => Send("\a");

    public static void Beep(int frequency, int duration) => throw OnlyOnWindows();

    public static void SetCursorPosition(int left, int top) =>
        Send(
            Introducer + (Require.NotNegative(top, nameof(top)) + 1) + ";"
                + (Require.NotNegative(left, nameof(left)) + 1)
                + "H");

    public static (int Left, int Top) GetCursorPosition() =>
        IsInputRedirected || IsOutputRedirected ? default : Keyboard.AskCursorPosition();

    public static ConsoleKeyInfo ReadKey() => ReadKey(false);

    public static ConsoleKeyInfo ReadKey(bool intercept)
    {
        ConsoleKeyInfo key = Keyboard.ReadKey();
        if (!intercept && key.KeyChar != '\0')
            Write(key.KeyChar);

        return key;
    }

    public static void SetBufferSize(int width, int height) => throw OnlyOnWindows();

    public static void SetWindowSize(int width, int height) => throw OnlyOnWindows();

    public static void SetWindowPosition(int left, int top) => throw OnlyOnWindows();

    public static void MoveBufferArea(
        int sourceLeft, int sourceTop, int sourceWidth, int sourceHeight, int targetLeft, int targetTop) =>
        throw OnlyOnWindows();

    public static void MoveBufferArea(
        int sourceLeft, int sourceTop, int sourceWidth, int sourceHeight, int targetLeft, int targetTop,
        char sourceChar, ConsoleColor sourceForeColor, ConsoleColor sourceBackColor) => throw OnlyOnWindows();

    internal static void Send(string sequence)
    {
        if (!IsOutputRedirected)
            StandardStreams.WriteText(Output, ref sequence.FirstChar, sequence.Length, false);
    }

    private static void SetColor(ref ConsoleColor current, ConsoleColor value, int firstCode)
    {
        if ((uint)value > (uint)ConsoleColor.White)
            throw Errors.UnknownOption(nameof(value));

        current = value;

        // Terminals number red and blue the other way round.
        int bits = (int)value;
        Send(Introducer + (firstCode + (bits >> 2 & 1) + (bits & 2) + (bits << 2 & 4) + (bits >= 8 ? 60 : 0)) + "m");
    }

    private static Exception OnlyOnWindows() =>
        new PlatformNotSupportedException("Only a Windows console can do this.");

    private static class Colors
    {
        public const ConsoleColor Unknown = (ConsoleColor)(-1);

        public static ConsoleColor Foreground = Unknown;
        public static ConsoleColor Background = Unknown;
    }

    private static class Interrupts
    {
        static Interrupts()
        {
            Listen(PosixSignal.SIGINT, ConsoleSpecialKey.ControlC);
            Listen(PosixSignal.SIGQUIT, ConsoleSpecialKey.ControlBreak);
        }

        public static event ConsoleCancelEventHandler Pressed;

        private static void Listen(PosixSignal signal, ConsoleSpecialKey key) =>
            PosixSignalRegistration.Create(signal, context =>
        {
            var press = new ConsoleCancelEventArgs(key) { Cancel = context.Cancel };
            Pressed?.Invoke(null, press);
            context.Cancel = press.Cancel;
        });
    }
}
