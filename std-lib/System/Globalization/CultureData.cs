namespace System.Globalization;

/// <summary>The conventions of the built-in cultures, from the Unicode CLDR. Each string is a list of fields.</summary>
internal sealed class CultureData
{
    /// <summary>
    /// The decimal and group separators, the group sizes, the currency's symbol, digits and two patterns, two percent
    /// patterns, and NaN.
    /// </summary>
    public string Numbers;

    /// <summary>
    /// The short and long date and time, month-day and year-month patterns, the date separator, AM, PM, and the first
    /// day of the week.
    /// </summary>
    public string Patterns = "MM/dd/yyyy|dddd, dd MMMM yyyy|HH:mm|HH:mm:ss|MMMM dd|yyyy MMMM|/|AM|PM|0";
    public string Days = "Sunday|Monday|Tuesday|Wednesday|Thursday|Friday|Saturday";
    public string ShortDays = "Sun|Mon|Tue|Wed|Thu|Fri|Sat";
    public string Months = "January|February|March|April|May|June|July|August|September|October|November|December";
    public string ShortMonths = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec";

    /// <summary>The forms that months take beside a day, where they differ.</summary>
    public string GenitiveMonths;
    public string ShortGenitiveMonths;

    public static CultureData Find(string name) => name switch
    {
        "" => new CultureData(),
        "en" or "en-US" => new CultureData
        {
            Numbers = ".|,|3|$|2|0|1|1|1|NaN",
            Patterns = "M/d/yyyy|dddd, MMMM d, yyyy|h:mm\u202Ftt|h:mm:ss\u202Ftt|MMMM d|MMMM yyyy|/|AM|PM|0",
        },
        "en-GB" => new CultureData
        {
            Numbers = ".|,|3|£|2|0|1|1|1|NaN",
            Patterns = "dd/MM/yyyy|dddd, d MMMM yyyy|HH:mm|HH:mm:ss|d MMMM|MMMM yyyy|/|am|pm|1",
            ShortMonths = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sept|Oct|Nov|Dec",
        },
        "en-AU" => new CultureData
        {
            Numbers = ".|,|3|$|2|0|1|1|1|NaN",
            Patterns = "d/M/yyyy|dddd, d MMMM yyyy|h:mm\u202Ftt|h:mm:ss\u202Ftt|d MMMM|MMMM yyyy|/|am|pm|1",
            ShortMonths = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sept|Oct|Nov|Dec",
            ShortGenitiveMonths = "Jan|Feb|Mar|Apr|May|June|July|Aug|Sept|Oct|Nov|Dec",
        },
        "en-CA" => new CultureData
        {
            Numbers = ".|,|3|$|2|0|1|1|1|NaN",
            Patterns = "yyyy-MM-dd|dddd, MMMM d, yyyy|h:mm\u202Ftt|h:mm:ss\u202Ftt|MMMM d|MMMM yyyy|-|a.m.|p.m.|0",
        },
        "en-IN" => new CultureData
        {
            Numbers = ".|,|32|₹|2|0|1|1|1|NaN",
            Patterns = "dd/MM/yyyy|dddd, d MMMM yyyy|h:mm\u202Ftt|h:mm:ss\u202Ftt|d MMMM|MMMM yyyy|/|am|pm|0",
            ShortMonths = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sept|Oct|Nov|Dec",
        },
        "de" or "de-DE" => new CultureData
        {
            Numbers = ",|.|3|€|2|3|8|0|0|NaN",
            Patterns = "dd.MM.yyyy|dddd, d. MMMM yyyy|HH:mm|HH:mm:ss|d. MMMM|MMMM yyyy|.|AM|PM|1",
            Days = "Sonntag|Montag|Dienstag|Mittwoch|Donnerstag|Freitag|Samstag",
            ShortDays = "So|Mo|Di|Mi|Do|Fr|Sa",
            Months = "Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember",
            ShortMonths = "Jan|Feb|Mär|Apr|Mai|Jun|Jul|Aug|Sep|Okt|Nov|Dez",
            ShortGenitiveMonths = "Jan.|Feb.|März|Apr.|Mai|Juni|Juli|Aug.|Sept.|Okt.|Nov.|Dez.",
        },
        "es" or "es-ES" => new CultureData
        {
            Numbers = ",|.|3|€|2|3|8|0|0|NaN",
            Patterns =
                "d/M/yyyy|dddd, d 'de' MMMM 'de' yyyy|H:mm|H:mm:ss|d 'de' MMMM|MMMM 'de' yyyy|/|a.\u202Fm.|p.\u202Fm.|1",
            Days = "domingo|lunes|martes|miércoles|jueves|viernes|sábado",
            ShortDays = "dom|lun|mar|mié|jue|vie|sáb",
            Months = "enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre",
            ShortMonths = "ene|feb|mar|abr|may|jun|jul|ago|sept|oct|nov|dic",
        },
        "fr" or "fr-FR" => new CultureData
        {
            Numbers = ",|\u202F|3|€|2|3|8|0|0|NaN",
            Patterns = "dd/MM/yyyy|dddd d MMMM yyyy|HH:mm|HH:mm:ss|d MMMM|MMMM yyyy|/|AM|PM|1",
            Days = "dimanche|lundi|mardi|mercredi|jeudi|vendredi|samedi",
            ShortDays = "dim.|lun.|mar.|mer.|jeu.|ven.|sam.",
            Months = "janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre",
            ShortMonths = "janv.|févr.|mars|avr.|mai|juin|juil.|août|sept.|oct.|nov.|déc.",
        },
        "it" or "it-IT" => new CultureData
        {
            Numbers = ",|.|3|€|2|3|8|1|1|NaN",
            Patterns = "dd/MM/yyyy|dddd d MMMM yyyy|HH:mm|HH:mm:ss|d MMMM|MMMM yyyy|/|AM|PM|1",
            Days = "domenica|lunedì|martedì|mercoledì|giovedì|venerdì|sabato",
            ShortDays = "dom|lun|mar|mer|gio|ven|sab",
            Months = "gennaio|febbraio|marzo|aprile|maggio|giugno|luglio|agosto|settembre|ottobre|novembre|dicembre",
            ShortMonths = "gen|feb|mar|apr|mag|giu|lug|ago|set|ott|nov|dic",
        },
        "ja" or "ja-JP" => new CultureData
        {
            Numbers = ".|,|3|￥|0|0|1|1|1|NaN",
            Patterns = "yyyy/MM/dd|yyyy年M月d日dddd|H:mm|H:mm:ss|M月d日|yyyy年M月|/|午前|午後|0",
            Days = "日曜日|月曜日|火曜日|水曜日|木曜日|金曜日|土曜日",
            ShortDays = "日|月|火|水|木|金|土",
            Months = "1月|2月|3月|4月|5月|6月|7月|8月|9月|10月|11月|12月",
            ShortMonths = "1月|2月|3月|4月|5月|6月|7月|8月|9月|10月|11月|12月",
        },
        "nl" or "nl-NL" => new CultureData
        {
            Numbers = ",|.|3|€|2|2|12|1|1|NaN",
            Patterns = "dd-MM-yyyy|dddd d MMMM yyyy|HH:mm|HH:mm:ss|d MMMM|MMMM yyyy|-|a.m.|p.m.|1",
            Days = "zondag|maandag|dinsdag|woensdag|donderdag|vrijdag|zaterdag",
            ShortDays = "zo|ma|di|wo|do|vr|za",
            Months = "januari|februari|maart|april|mei|juni|juli|augustus|september|oktober|november|december",
            ShortMonths = "jan|feb|mrt|apr|mei|jun|jul|aug|sep|okt|nov|dec",
        },
        "pt" or "pt-BR" => new CultureData
        {
            Numbers = ",|.|3|R$|2|2|9|1|1|NaN",
            Patterns = "dd/MM/yyyy|dddd, d 'de' MMMM 'de' yyyy|HH:mm|HH:mm:ss|d 'de' MMMM|MMMM 'de' yyyy|/|AM|PM|0",
            Days = "domingo|segunda-feira|terça-feira|quarta-feira|quinta-feira|sexta-feira|sábado",
            ShortDays = "dom.|seg.|ter.|qua.|qui.|sex.|sáb.",
            Months = "janeiro|fevereiro|março|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro",
            ShortMonths = "jan.|fev.|mar.|abr.|mai.|jun.|jul.|ago.|set.|out.|nov.|dez.",
        },
        "ru" or "ru-RU" => new CultureData
        {
            Numbers = ",|\u00A0|3|₽|2|3|8|0|0|не\u00A0число",
            Patterns = "dd.MM.yyyy|dddd, d MMMM yyyy\u202F'г'.|HH:mm|HH:mm:ss|d MMMM|MMMM yyyy\u202F'г'.|.|AM|PM|1",
            Days = "воскресенье|понедельник|вторник|среда|четверг|пятница|суббота",
            ShortDays = "вс|пн|вт|ср|чт|пт|сб",
            Months = "январь|февраль|март|апрель|май|июнь|июль|август|сентябрь|октябрь|ноябрь|декабрь",
            ShortMonths = "янв.|февр.|март|апр.|май|июнь|июль|авг.|сент.|окт.|нояб.|дек.",
            GenitiveMonths = "января|февраля|марта|апреля|мая|июня|июля|августа|сентября|октября|ноября|декабря",
            ShortGenitiveMonths = "янв.|февр.|мар.|апр.|мая|июн.|июл.|авг.|сент.|окт.|нояб.|дек.",
        },
        "zh" or "zh-CN" => new CultureData
        {
            Numbers = ".|,|3|¥|2|0|1|1|1|NaN",
            Patterns = "yyyy/M/d|yyyy年M月d日dddd|HH:mm|HH:mm:ss|M月d日|yyyy年M月|/|上午|下午|1",
            Days = "星期日|星期一|星期二|星期三|星期四|星期五|星期六",
            ShortDays = "周日|周一|周二|周三|周四|周五|周六",
            Months = "一月|二月|三月|四月|五月|六月|七月|八月|九月|十月|十一月|十二月",
            ShortMonths = "1月|2月|3月|4月|5月|6月|7月|8月|9月|10月|11月|12月",
        },
        _ => null,
    };

    public NumberFormatInfo CreateNumberFormat(bool hasCurrency)
    {
        var info = new NumberFormatInfo();
        if (Numbers == null)
            return info;

        string[] fields = Numbers.Split('|');
        info.NumberDecimalSeparator = info.CurrencyDecimalSeparator = info.PercentDecimalSeparator = fields[0];
        info.NumberGroupSeparator = info.CurrencyGroupSeparator = info.PercentGroupSeparator = fields[1];
        info.NumberGroupSizes = info.CurrencyGroupSizes = info.PercentGroupSizes = Array.ConvertAll(
            fields[2].ToCharArray(), size => size - '0');
        if (hasCurrency)
        {
            info.CurrencySymbol = fields[3];
            info.CurrencyDecimalDigits = int.Parse(fields[4]);
        }

        info.CurrencyPositivePattern = int.Parse(fields[5]);
        info.CurrencyNegativePattern = int.Parse(fields[6]);
        info.PercentPositivePattern = int.Parse(fields[7]);
        info.PercentNegativePattern = int.Parse(fields[8]);
        info.NaNSymbol = fields[9];
        info.NumberDecimalDigits = info.PercentDecimalDigits = 3;
        info.PositiveInfinitySymbol = "\u221E";
        info.NegativeInfinitySymbol = "-\u221E";
        return info;
    }
}
