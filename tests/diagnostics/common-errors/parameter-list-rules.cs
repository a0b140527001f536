// Optional and params parameters are declared out of order or with a non-constant default.
using System;

class Logger
{
    public void Info(string text, int level = 0, params object[] values) { }

    public void Warn(int level = 0, string text) { } // error CS1737

    public void Fail(params object[] values, string text) { } // error CS0231

    public void Since(DateTime start = default) { }

    public void Until(DateTime end = DateTime.Now) { } // error CS1736
}
