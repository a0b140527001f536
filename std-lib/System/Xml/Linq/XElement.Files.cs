using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace System.Xml.Linq;

// Loading and saving.
public partial class XElement
{
    public static XElement Parse(string text) => Parse(text, LoadOptions.None);

    public static XElement Parse(string text, LoadOptions options) => RootOf(XDocument.Parse(text, options));

    public static XElement Load(string uri, LoadOptions options) => RootOf(XDocument.Load(uri, options));

    public static XElement Load(Stream stream, LoadOptions options) => RootOf(XDocument.Load(stream, options));

    public static XElement Load(TextReader textReader, LoadOptions options) =>
        RootOf(XDocument.Load(textReader, options));

    public static XElement Load(XmlReader reader, LoadOptions options) =>
        reader.MoveToContent() == XmlNodeType.Element
            ? (XElement)ReadFrom(reader)
            : throw new InvalidOperationException("The reader is not at an element.");

    public static XElement Load(string uri) => Load(uri, LoadOptions.None);

    public static XElement Load(Stream stream) => Load(stream, LoadOptions.None);

    public static XElement Load(TextReader textReader) => Load(textReader, LoadOptions.None);

    public static XElement Load(XmlReader reader) => Load(reader, LoadOptions.None);

    public static Task<XElement> LoadAsync(Stream stream, LoadOptions options, CancellationToken cancellationToken) =>
        Completed.Run(() => Load(stream, options), cancellationToken);

    public static Task<XElement> LoadAsync(
        TextReader textReader, LoadOptions options, CancellationToken cancellationToken) =>
        Completed.Run(() => Load(textReader, options), cancellationToken);

    public static Task<XElement> LoadAsync(
        XmlReader reader, LoadOptions options, CancellationToken cancellationToken) =>
        Completed.Run(() => Load(reader, options), cancellationToken);

    public void Save(string fileName) => Save(fileName, SaveOptions.None);

    public void Save(string fileName, SaveOptions options)
    {
        using XmlWriter writer = XmlWriter.Create(fileName, SettingsFor(options));
        Save(writer);
    }

    public void Save(Stream stream) => Save(stream, SaveOptions.None);

    public void Save(Stream stream, SaveOptions options)
    {
        using XmlWriter writer = XmlWriter.Create(stream, SettingsFor(options));
        Save(writer);
    }

    public void Save(TextWriter textWriter) => Save(textWriter, SaveOptions.None);

    public void Save(TextWriter textWriter, SaveOptions options)
    {
        using XmlWriter writer = XmlWriter.Create(textWriter, SettingsFor(options));
        Save(writer);
    }

    public void Save(XmlWriter writer)
    {
        writer.WriteStartDocument();
        WriteTo(writer);
    }

    public Task SaveAsync(Stream stream, SaveOptions options, CancellationToken cancellationToken) =>
        Completed.Run(() => Save(stream, options), cancellationToken);

    public Task SaveAsync(TextWriter textWriter, SaveOptions options, CancellationToken cancellationToken) =>
        Completed.Run(() => Save(textWriter, options), cancellationToken);

    public Task SaveAsync(XmlWriter writer, CancellationToken cancellationToken) =>
        Completed.Run(() => Save(writer), cancellationToken);

    private static XElement RootOf(XDocument document)
    {
        XElement root = document.Root;
        root.Remove();
        root.Source = document.Source;
        return root;
    }
}
