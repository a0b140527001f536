using System;
using System.Collections;
using System.Collections.Generic;
using System.ComponentModel;
using System.ComponentModel.DataAnnotations;
using System.Globalization;
using System.Linq;

(Type, string)[] texts =
[
    (typeof(int), " 12 "), (typeof(int), "0x1F"), (typeof(byte), "300"), (typeof(double), "1.5"), (typeof(bool), "True"),
    (typeof(bool), "yes"), (typeof(char), " "), (typeof(string), " a "), (typeof(DayOfWeek), "friday"),
    (typeof(DayOfWeek), "never"), (typeof(int?), ""), (typeof(int?), "4"), (typeof(TimeSpan), "1:02"),
    (typeof(Version), "1.2"), (typeof(Member), "x"), (typeof(Tag), "x"),
];
foreach ((Type type, string text) in texts)
{
    TypeConverter converter = TypeDescriptor.GetConverter(type);
    Show(type.Name, converter.CanConvertFrom(typeof(string)), Try(() => converter.ConvertFromInvariantString(text)));
}

var member = new Member { Name = " ", Age = 7, Mail = "a@", Code = "abc1", Scores = [], Price = 11 };
foreach (PropertyDescriptor property in TypeDescriptor.GetProperties(member))
    Show(property.DisplayName, property.Category, property.IsReadOnly, property.CanResetValue(member));
Show(new DefaultValueAttribute(1.5f).Value.GetType(), new DefaultValueAttribute(typeof(decimal), "2.50").Value);

Check(member, all: false);
Check(member, all: true);
Check(new Member { Name = "Alexander", Age = 20, Mail = "a@b", Code = "abc", Price = 1 }, all: true);
Check(new Member { Name = "Al", Age = 99, Price = 10 }, all: true);
Show(Try(() => Validator.TryValidateProperty(18, new(member) { MemberName = "Age" }, null)));

static void Check(Member member, bool all)
{
    var results = new List<ValidationResult>();
    bool isValid = Validator.TryValidateObject(member, new(member), results, all);
    Show(isValid, results.Select(result => $"{string.Concat(result.MemberNames)}: {result}"));
}

static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values.Select(Spell)));

static string Spell(object value) =>
    value is IEnumerable items and not string
        ? $"[{string.Join(", ", items.Cast<object>().Select(Spell))}]"
        : value?.ToString() ?? "null";

static object Try(Func<object> action)
{
    try
    {
        return action();
    }
    catch (Exception failure)
    {
        return failure.GetType().Name;
    }
}

class Member : IValidatableObject
{
    [StringLength(5, MinimumLength = 2, ErrorMessage = "{0} {2}-{1}"), Required(ErrorMessage = "no {0}")]
    [Display(Name = "name"), DisplayName("Full name")]
    public string Name { get; set; }

    [Range(18, 99, ErrorMessage = "{0} {1}-{2}"), DefaultValue(18), Category("Life")]
    public int Age { get; set; }

    [EmailAddress(ErrorMessage = "mail")]
    public string Mail { get; set; }

    [RegularExpression("[a-z]+", ErrorMessage = "{1}")]
    public string Code { get; set; }

    [MinLength(1, ErrorMessage = "{1}"), ReadOnly(true)]
    public HashSet<int> Scores { get; set; }

    [Range(typeof(decimal), "0.5", "10", ErrorMessage = "{1}")]
    public decimal Price { get; set; }

    public IEnumerable<ValidationResult> Validate(ValidationContext context) => [new("checked last", ["Age"]), null];
}

[TypeConverter(typeof(TagConverter))]
record Tag(string Text);

class TagConverter : TypeConverter
{
    public override object ConvertFrom(ITypeDescriptorContext context, CultureInfo culture, object value) =>
        new Tag((string)value);
}
