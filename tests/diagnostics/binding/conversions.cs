using System;
using System.Collections.Generic;
using System.Linq.Expressions;
using System.Threading.Tasks;

enum Color { Red }

class Conversions
{
    static int Count() => 0;

    static void M<T>(long wide, int? maybe, object any, string text, T open, bool flag)
    {
        int a = wide; // error CS0266
        int b = maybe; // error CS0266
        byte c = 256; // error CS0031
        byte d = (byte)256; // error CS0221
        float e = 1.5; // error CS0664
        decimal f = 2.5; // error CS0664
        char g = 65; // error CS0266
        int h = null; // error CS0037
        T i = null; // error CS0403
        string j = any; // error CS0266
        int k = text; // error CS0029
        int l = (int)text; // error CS0030
        Color m = 1; // error CS0266
        int n = (int)open; // error CS0030
        List<object> o = new List<string>(); // error CS0029
        int p = Count; // error CS0428
        int q = () => 1; // error CS1660
        Func<string> r = Count; // error CS0407
        Func<int, int> s = Count; // error CS0123
        Func<int> t = () => "text"; // error CS0029, error CS1662
        Action u = () => { return 1; }; // error CS8030
        Func<int> v = async () => 1; // error CS4010
        Func<Task> w = async () => { return 1; }; // error CS8031
        Expression<Func<int>> x = () => { return 1; }; // error CS0834
        var y = z => z; // error CS8917
        var aa = flag ? 1 : "text"; // error CS0173
        short bb = flag ? 1 : 2; // error CS0266
        var cc = default; // error CS8716
        var dd = new(); // error CS8754
        bool ee = 1; // error CS0029
        uint ff = -1; // error CS0031
        object gg = Count; // warning CS8974
        Console.WriteLine(string.Concat(c, d, e, f, g, h, i, m, ee, ff));
    }

    async Task<int> Twice() { return Task.FromResult(1); } // error CS4016
}
