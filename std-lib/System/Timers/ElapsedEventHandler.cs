namespace System.Timers;

/// <summary>Hears of a tick of a <see cref="Timer"/>.</summary>
public delegate void ElapsedEventHandler(object? sender, ElapsedEventArgs e);
