using System.Linq;

namespace System.Xml.Linq;

/// <summary>A node or an attribute.</summary>
public abstract class XObject : IXmlLineInfo
{
    // Until some tree has a listener, no change need climb its tree to look for one.
    private static bool s_isAnyWatched;
    private Extras _extras;

    private protected XObject()
    {
    }

    public event EventHandler<XObjectChangeEventArgs> Changing
    {
        add => Watched.Changing += value;
        remove => Watched.Changing -= value;
    }

    public event EventHandler<XObjectChangeEventArgs> Changed
    {
        add => Watched.Changed += value;
        remove => Watched.Changed -= value;
    }

    public abstract XmlNodeType NodeType { get; }

    public XElement? Parent => Container as XElement;

    public XDocument? Document => (this as XNode ?? Container)?.Top as XDocument;

    public string BaseUri => Source ?? Container?.BaseUri ?? "";

    int IXmlLineInfo.LineNumber => Place.Line;

    int IXmlLineInfo.LinePosition => Place.Column;

    internal XContainer Container { get; set; }

    internal string Source
    {
        get => _extras?.Source;
        set => More.Source = value;
    }

    internal (int Line, int Column) Place
    {
        get => _extras?.Place ?? default;
        set => More.Place = value;
    }

    private protected XContainer Owner => Container ?? throw new InvalidOperationException("The node has no parent.");

    private Extras More => _extras ??= new();

    private Extras Watched
    {
        get
        {
            s_isAnyWatched = true;
            return More;
        }
    }

    public void AddAnnotation(object annotation) =>
        (More.Annotations ??= new()).Add(annotation ?? throw new ArgumentNullException(nameof(annotation)));

    public object? Annotation(Type type) => Annotations(type).FirstOrDefault();

    public T? Annotation<T>() where T : class => Annotations<T>().FirstOrDefault();

    public IEnumerable<object> Annotations(Type type) => _extras?.Annotations?.FindAll(type.IsInstanceOfType) ?? [];

    public IEnumerable<T> Annotations<T>() where T : class => Annotations(typeof(T)).Cast<T>();

    public void RemoveAnnotations(Type type) => _extras?.Annotations?.RemoveAll(type.IsInstanceOfType);

    public void RemoveAnnotations<T>() where T : class => RemoveAnnotations(typeof(T));

    bool IXmlLineInfo.HasLineInfo() => Place.Line > 0;

    /// <summary>Tells this object and those around it of a change to a subject, before or after it is made.</summary>
    internal void Announce(XObject subject, XObjectChangeEventArgs change, bool isDone)
    {
        for (XObject listener = s_isAnyWatched ? this : null; listener != null; listener = listener.Container)
            (isDone ? listener._extras?.Changed : listener._extras?.Changing)?.Invoke(subject, change);
    }

    private protected void Change<T>(XObjectChangeEventArgs change, ref T part, T value)
    {
        Require.NotNull(value, nameof(value));
        Announce(this, change, isDone: false);
        part = value;
        Announce(this, change, isDone: true);
    }

    /// <summary>What most objects do without.</summary>
    private sealed class Extras
    {
        public List<object> Annotations;
        public EventHandler<XObjectChangeEventArgs> Changing;
        public EventHandler<XObjectChangeEventArgs> Changed;
        public string Source;
        public (int, int) Place;
    }
}
