// Two imported namespaces both declare the same type name.
using Drawing;
using Geometry;

namespace Drawing { class Point { } class Pen { } }
namespace Geometry { class Point { } }

class Canvas
{
    public Pen Stroke;
    public Geometry.Point Origin;
    public Point Cursor; // error CS0104
}
