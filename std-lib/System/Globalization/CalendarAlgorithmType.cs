namespace System.Globalization;

/// <summary>What a calendar follows.</summary>
public enum CalendarAlgorithmType
{
    Unknown,
    SolarCalendar,
    LunarCalendar,
    LunisolarCalendar,
}
