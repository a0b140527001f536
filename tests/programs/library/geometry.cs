using System;
using System.Collections;
using System.Drawing;
using System.Linq;

var point = new Point(1, 2) + new Size(3, 4) * 2;
point.Offset(-1, 1);
Show(point, (PointF)point - new SizeF(.5f, 1), Point.Round(new(1.5f, 2.5f)), Size.Ceiling(new(1.1f, 2)), Point.Empty);
var box = new Rectangle(point, new Size(4, 2));
Show(box, box.Right, box.Contains(point), box.Contains(box.Right, box.Y), Rectangle.Inflate(box, 1, 2));
foreach (Rectangle other in new Rectangle[] { new(8, 10, 1, 1), new(10, 11, 3, 3), new(0, 0, 1, 1), box })
    Show(box.IntersectsWith(other), box.Contains(other), Rectangle.Intersect(box, other), Rectangle.Union(box, other));

static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values.Select(Spell)));

static string Spell(object value) =>
    value is IEnumerable items and not string
        ? $"[{string.Join(", ", items.Cast<object>().Select(Spell))}]"
        : value?.ToString() ?? "null";
