using System;
using System.Collections.Generic;

int[] array = null;
List<int> list = null;
Try(() => (int[])[.. array]);
Try(() => (int[])[.. list]);
Try(() => (int[])[1, .. array]);
Try(() => (long[])[.. array]);
Try(() => (List<int>)[.. array]);
Try(() => (List<int>)[.. list]);
Try(() => (IEnumerable<int>)[.. array]);
Try(() => (HashSet<int>)[.. array]);

static void Try(Func<object> collect)
{
    try { collect(); }
    catch (Exception exception) { Console.WriteLine(exception.GetType().Name); }
}
