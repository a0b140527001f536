namespace System.Text.RegularExpressions;

/// <summary>What one group matched. As a capture, it is the last of them.</summary>
public class Group : Capture
{
    private readonly int _last;

    internal Group(string input, string name, CaptureRecord[] records, int last) : base(input, records[last])
    {
        Name = name;
        Records = records;
        _last = last;
    }

    public string Name { get; }

    public bool Success => _last != 0;

    internal CaptureRecord[] Records { get; }

    public CaptureCollection Captures
    {
        get
        {
            var captures = new List<Capture>();
            for (int record = _last; record != 0; record = Records[record].Previous)
                captures.Add(record == _last ? this : new Capture(Input, Records[record]));

            captures.Reverse();
            return new CaptureCollection(captures);
        }
    }
}
