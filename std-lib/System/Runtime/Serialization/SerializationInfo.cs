namespace System.Runtime.Serialization;

/// <summary>
/// The data of a serialised object. Nothing here makes one: it exists so that older exception types compile.
/// </summary>
public sealed class SerializationInfo
{
    private readonly Dictionary<string, object> _values = new();

    private SerializationInfo()
    {
    }

    public void AddValue(string name, object? value) => _values.Add(name, value);

    public void AddValue(string name, object? value, Type type) => _values.Add(name, value);

    public void AddValue(string name, int value) => _values.Add(name, value);

    public void AddValue(string name, long value) => _values.Add(name, value);

    public void AddValue(string name, bool value) => _values.Add(name, value);

    public void AddValue(string name, double value) => _values.Add(name, value);

    public void AddValue(string name, decimal value) => _values.Add(name, value);

    public void AddValue(string name, DateTime value) => _values.Add(name, value);

    public object? GetValue(string name, Type type) => Convert.ChangeType(_values[name], type);

    public string? GetString(string name) => (string)_values[name];

    public int GetInt32(string name) => (int)_values[name];

    public long GetInt64(string name) => (long)_values[name];

    public bool GetBoolean(string name) => (bool)_values[name];

    public double GetDouble(string name) => (double)_values[name];

    public decimal GetDecimal(string name) => (decimal)_values[name];

    public DateTime GetDateTime(string name) => (DateTime)_values[name];
}
