// Written by tools/culture-tables from the Unicode CLDR, copyright Unicode, Inc., under the Unicode License v3.

namespace System;

/// <summary>The names of time zones.</summary>
internal static class TimeZoneTable
{
    /// <summary>
    /// The IANA and Windows identifiers, then the names of standard time and of daylight time if there is any. The
    /// first row with a Windows identifier is the zone that it stands for.
    /// </summary>
    public const string Rows = """
        Australia/Darwin|AUS Central Standard Time|Australian Central Standard Time
        Australia/Sydney|AUS Eastern Standard Time|Australian Eastern Standard Time|Australian Eastern Daylight Time
        Asia/Kabul|Afghanistan Standard Time|Afghanistan Time
        America/Anchorage|Alaskan Standard Time|Alaska Standard Time|Alaska Daylight Time
        America/Edmonton|Alberta Standard Time|Mountain Standard Time|Mountain Daylight Time
        America/Adak|Aleutian Standard Time|Hawaii-Aleutian Standard Time|Hawaii-Aleutian Daylight Time
        Asia/Barnaul|Altai Standard Time|Krasnoyarsk Standard Time
        Asia/Riyadh|Arab Standard Time|Arabian Standard Time
        Asia/Dubai|Arabian Standard Time|Gulf Standard Time
        Asia/Baghdad|Arabic Standard Time|Arabian Standard Time
        America/Argentina/Buenos_Aires|Argentina Standard Time|Argentina Standard Time
        Europe/Astrakhan|Astrakhan Standard Time|Samara Standard Time
        America/Halifax|Atlantic Standard Time|Atlantic Standard Time|Atlantic Daylight Time
        Australia/Eucla|Aus Central W. Standard Time|Australian Central Western Standard Time
        Asia/Baku|Azerbaijan Standard Time|Azerbaijan Standard Time
        Atlantic/Azores|Azores Standard Time|Azores Standard Time|Azores Summer Time
        America/Bahia|Bahia Standard Time|Brasilia Standard Time
        Asia/Dhaka|Bangladesh Standard Time|Bangladesh Standard Time
        Europe/Minsk|Belarus Standard Time|Moscow Standard Time
        Pacific/Bougainville|Bougainville Standard Time|GMT+11:00
        America/Vancouver|British Columbia Standard Time|Pacific Standard Time|Pacific Daylight Time
        America/Regina|Canada Central Standard Time|Central Standard Time
        Atlantic/Cape_Verde|Cape Verde Standard Time|Cape Verde Standard Time
        Asia/Yerevan|Caucasus Standard Time|Armenia Standard Time
        Australia/Adelaide|Cen. Australia Standard Time|Australian Central Standard Time|Australian Central Daylight Time
        America/Guatemala|Central America Standard Time|Central Standard Time
        Asia/Bishkek|Central Asia Standard Time|Kyrgyzstan Time
        America/Cuiaba|Central Brazilian Standard Time|Amazon Standard Time
        Europe/Budapest|Central Europe Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Warsaw|Central European Standard Time|Central European Standard Time|Central European Summer Time
        Pacific/Guadalcanal|Central Pacific Standard Time|Solomon Islands Time
        America/Mexico_City|Central Standard Time (Mexico)|Central Standard Time
        America/Chicago|Central Standard Time|Central Standard Time|Central Daylight Time
        Pacific/Chatham|Chatham Islands Standard Time|Chatham Standard Time|Chatham Daylight Time
        Asia/Shanghai|China Standard Time|China Standard Time
        America/Havana|Cuba Standard Time|Cuba Standard Time|Cuba Daylight Time
        Etc/GMT+12|Dateline Standard Time|GMT-12:00
        Africa/Nairobi|E. Africa Standard Time|East Africa Time
        Australia/Brisbane|E. Australia Standard Time|Australian Eastern Standard Time
        Europe/Chisinau|E. Europe Standard Time|Eastern European Standard Time|Eastern European Summer Time
        America/Sao_Paulo|E. South America Standard Time|Brasilia Standard Time
        Pacific/Easter|Easter Island Standard Time|Easter Island Standard Time|Easter Island Summer Time
        America/Cancun|Eastern Standard Time (Mexico)|Eastern Standard Time
        America/New_York|Eastern Standard Time|Eastern Standard Time|Eastern Daylight Time
        Africa/Cairo|Egypt Standard Time|Eastern European Standard Time|Eastern European Summer Time
        Asia/Yekaterinburg|Ekaterinburg Standard Time|Yekaterinburg Standard Time
        Europe/Kyiv|FLE Standard Time|Eastern European Standard Time|Eastern European Summer Time
        Pacific/Fiji|Fiji Standard Time|Fiji Standard Time
        Europe/London|GMT Standard Time|Greenwich Mean Time|British Summer Time
        Europe/Bucharest|GTB Standard Time|Eastern European Standard Time|Eastern European Summer Time
        Asia/Tbilisi|Georgian Standard Time|Georgia Standard Time
        America/Nuuk|Greenland Standard Time|Greenland Standard Time|Greenland Summer Time
        Atlantic/Reykjavik|Greenwich Standard Time|Greenwich Mean Time
        America/Port-au-Prince|Haiti Standard Time|Eastern Standard Time|Eastern Daylight Time
        Pacific/Honolulu|Hawaiian Standard Time|Hawaii Time
        Asia/Kolkata|India Standard Time|India Standard Time
        Asia/Tehran|Iran Standard Time|Iran Standard Time
        Asia/Jerusalem|Israel Standard Time|Israel Standard Time|Israel Daylight Time
        Asia/Amman|Jordan Standard Time|GMT+03:00
        Europe/Kaliningrad|Kaliningrad Standard Time|Eastern European Standard Time
        Asia/Seoul|Korea Standard Time|Korean Standard Time
        Africa/Tripoli|Libya Standard Time|Eastern European Standard Time
        Pacific/Kiritimati|Line Islands Standard Time|Line Islands Time
        Australia/Lord_Howe|Lord Howe Standard Time|Lord Howe Standard Time|Lord Howe Daylight Time
        Asia/Magadan|Magadan Standard Time|Magadan Standard Time
        America/Punta_Arenas|Magallanes Standard Time|Chile Summer Time
        America/Winnipeg|Manitoba Standard Time|Central Standard Time|Central Daylight Time
        Pacific/Marquesas|Marquesas Standard Time|Marquesas Time
        Indian/Mauritius|Mauritius Standard Time|Mauritius Standard Time
        Asia/Beirut|Middle East Standard Time|Eastern European Standard Time|Eastern European Summer Time
        America/Montevideo|Montevideo Standard Time|Uruguay Standard Time
        Africa/Casablanca|Morocco Standard Time|GMT+01:00
        America/Mazatlan|Mountain Standard Time (Mexico)|Mexican Pacific Standard Time
        America/Denver|Mountain Standard Time|Mountain Standard Time|Mountain Daylight Time
        Asia/Yangon|Myanmar Standard Time|Myanmar Time
        Asia/Novosibirsk|N. Central Asia Standard Time|Krasnoyarsk Standard Time
        Africa/Windhoek|Namibia Standard Time|Central Africa Time
        Asia/Kathmandu|Nepal Standard Time|Nepal Time
        Pacific/Auckland|New Zealand Standard Time|New Zealand Standard Time|New Zealand Daylight Time
        America/St_Johns|Newfoundland Standard Time|Newfoundland Standard Time|Newfoundland Daylight Time
        Pacific/Norfolk|Norfolk Standard Time|Norfolk Island Standard Time|Norfolk Island Daylight Time
        Asia/Irkutsk|North Asia East Standard Time|Irkutsk Standard Time
        Asia/Krasnoyarsk|North Asia Standard Time|Krasnoyarsk Standard Time
        Asia/Pyongyang|North Korea Standard Time|Korean Standard Time
        Asia/Omsk|Omsk Standard Time|Omsk Standard Time
        America/Santiago|Pacific SA Standard Time|Chile Standard Time|Chile Summer Time
        America/Tijuana|Pacific Standard Time (Mexico)|Pacific Standard Time|Pacific Daylight Time
        America/Los_Angeles|Pacific Standard Time|Pacific Standard Time|Pacific Daylight Time
        Asia/Karachi|Pakistan Standard Time|Pakistan Standard Time
        America/Asuncion|Paraguay Standard Time|Paraguay Standard Time
        Asia/Qyzylorda|Qyzylorda Standard Time|Kazakhstan Time
        Europe/Paris|Romance Standard Time|Central European Standard Time|Central European Summer Time
        Asia/Srednekolymsk|Russia Time Zone 10|Magadan Standard Time
        Asia/Kamchatka|Russia Time Zone 11|Kamchatka Standard Time
        Europe/Samara|Russia Time Zone 3|Samara Standard Time
        Europe/Moscow|Russian Standard Time|Moscow Standard Time
        America/Cayenne|SA Eastern Standard Time|French Guiana Time
        America/Bogota|SA Pacific Standard Time|Colombia Standard Time
        America/La_Paz|SA Western Standard Time|Bolivia Time
        Asia/Bangkok|SE Asia Standard Time|Indochina Time
        America/Miquelon|Saint Pierre Standard Time|St. Pierre & Miquelon Standard Time|St. Pierre & Miquelon Daylight Time
        Asia/Sakhalin|Sakhalin Standard Time|Magadan Standard Time
        Pacific/Apia|Samoa Standard Time|West Samoa Standard Time
        Africa/Sao_Tome|Sao Tome Standard Time|Greenwich Mean Time
        Europe/Saratov|Saratov Standard Time|Samara Standard Time
        Asia/Singapore|Singapore Standard Time|Singapore Standard Time
        Africa/Johannesburg|South Africa Standard Time|South Africa Standard Time
        Africa/Juba|South Sudan Standard Time|Central Africa Time
        Asia/Colombo|Sri Lanka Standard Time|India Standard Time
        Africa/Khartoum|Sudan Standard Time|Central Africa Time
        Asia/Damascus|Syria Standard Time|GMT+03:00
        Asia/Taipei|Taipei Standard Time|Taiwan Standard Time
        Australia/Hobart|Tasmania Standard Time|Australian Eastern Standard Time|Australian Eastern Daylight Time
        America/Araguaina|Tocantins Standard Time|Brasilia Standard Time
        Asia/Tokyo|Tokyo Standard Time|Japan Standard Time
        Asia/Tomsk|Tomsk Standard Time|Krasnoyarsk Standard Time
        Pacific/Tongatapu|Tonga Standard Time|Tonga Standard Time
        Asia/Chita|Transbaikal Standard Time|Yakutsk Standard Time
        Europe/Istanbul|Turkey Standard Time|Türkiye Standard Time
        America/Grand_Turk|Turks And Caicos Standard Time|Eastern Standard Time|Eastern Daylight Time
        America/Indiana/Indianapolis|US Eastern Standard Time|Eastern Standard Time|Eastern Daylight Time
        America/Phoenix|US Mountain Standard Time|Mountain Standard Time
        Etc/GMT-12|UTC+12|GMT+12:00
        Etc/GMT-13|UTC+13|GMT+13:00
        Etc/GMT+2|UTC-02|GMT-02:00
        Etc/GMT+8|UTC-08|GMT-08:00
        Etc/GMT+9|UTC-09|GMT-09:00
        Etc/GMT+11|UTC-11|GMT-11:00
        Etc/UTC|UTC|Coordinated Universal Time
        Asia/Ulaanbaatar|Ulaanbaatar Standard Time|Ulaanbaatar Standard Time
        America/Caracas|Venezuela Standard Time|Venezuela Time
        Asia/Vladivostok|Vladivostok Standard Time|Vladivostok Standard Time
        Europe/Volgograd|Volgograd Standard Time|Moscow Standard Time
        Australia/Perth|W. Australia Standard Time|Australian Western Standard Time
        Africa/Lagos|W. Central Africa Standard Time|West Africa Time
        Europe/Berlin|W. Europe Standard Time|Central European Standard Time|Central European Summer Time
        Asia/Hovd|W. Mongolia Standard Time|Khovd Standard Time
        Asia/Tashkent|West Asia Standard Time|Uzbekistan Standard Time
        Asia/Hebron|West Bank Standard Time|Eastern European Standard Time|Eastern European Summer Time
        Pacific/Port_Moresby|West Pacific Standard Time|Papua New Guinea Time
        Asia/Yakutsk|Yakutsk Standard Time|Yakutsk Standard Time
        America/Whitehorse|Yukon Standard Time|Yukon Time
        Asia/Bahrain|Arab Standard Time|Arabian Standard Time
        Asia/Kuwait|Arab Standard Time|Arabian Standard Time
        Asia/Qatar|Arab Standard Time|Arabian Standard Time
        Asia/Aden|Arab Standard Time|Arabian Standard Time
        Asia/Muscat|Arabian Standard Time|Gulf Standard Time
        Etc/GMT-4|Arabian Standard Time|GMT+04:00
        Atlantic/Bermuda|Atlantic Standard Time|Atlantic Standard Time|Atlantic Daylight Time
        America/Thule|Atlantic Standard Time|Atlantic Standard Time|Atlantic Daylight Time
        America/Scoresbysund|Azores Standard Time|Greenland Standard Time|Greenland Summer Time
        Asia/Thimphu|Bangladesh Standard Time|Bhutan Time
        Etc/GMT+1|Cape Verde Standard Time|GMT-01:00
        America/Belize|Central America Standard Time|Central Standard Time
        America/Costa_Rica|Central America Standard Time|Central Standard Time
        Pacific/Galapagos|Central America Standard Time|Galapagos Time
        America/Tegucigalpa|Central America Standard Time|Central Standard Time
        America/Managua|Central America Standard Time|Central Standard Time
        America/El_Salvador|Central America Standard Time|Central Standard Time
        Etc/GMT+6|Central America Standard Time|GMT-06:00
        Antarctica/Vostok|Central Asia Standard Time|Vostok Time
        Asia/Urumqi|Central Asia Standard Time|Ürümqi Time
        Indian/Chagos|Central Asia Standard Time|Indian Ocean Time
        Etc/GMT-6|Central Asia Standard Time|GMT+06:00
        Europe/Tirane|Central Europe Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Prague|Central Europe Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Podgorica|Central Europe Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Belgrade|Central Europe Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Ljubljana|Central Europe Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Bratislava|Central Europe Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Sarajevo|Central European Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Zagreb|Central European Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Skopje|Central European Standard Time|Central European Standard Time|Central European Summer Time
        Antarctica/Casey|Central Pacific Standard Time|Australian Western Standard Time
        Pacific/Pohnpei|Central Pacific Standard Time|Pohnpei Time
        Pacific/Noumea|Central Pacific Standard Time|New Caledonia Standard Time
        Pacific/Efate|Central Pacific Standard Time|Vanuatu Standard Time
        Etc/GMT-11|Central Pacific Standard Time|GMT+11:00
        America/Rankin_Inlet|Central Standard Time|Central Standard Time|Central Daylight Time
        America/Matamoros|Central Standard Time|Central Standard Time|Central Daylight Time
        Asia/Hong_Kong|China Standard Time|Hong Kong Standard Time
        Asia/Macau|China Standard Time|China Standard Time
        Antarctica/Syowa|E. Africa Standard Time|Syowa Time
        Africa/Djibouti|E. Africa Standard Time|East Africa Time
        Africa/Asmara|E. Africa Standard Time|East Africa Time
        Africa/Addis_Ababa|E. Africa Standard Time|East Africa Time
        Indian/Comoro|E. Africa Standard Time|East Africa Time
        Indian/Antananarivo|E. Africa Standard Time|East Africa Time
        Africa/Mogadishu|E. Africa Standard Time|East Africa Time
        Africa/Dar_es_Salaam|E. Africa Standard Time|East Africa Time
        Africa/Kampala|E. Africa Standard Time|East Africa Time
        Indian/Mayotte|E. Africa Standard Time|East Africa Time
        Etc/GMT-3|E. Africa Standard Time|GMT+03:00
        America/Nassau|Eastern Standard Time|Eastern Standard Time|Eastern Daylight Time
        America/Toronto|Eastern Standard Time|Eastern Standard Time|Eastern Daylight Time
        Europe/Mariehamn|FLE Standard Time|Eastern European Standard Time|Eastern European Summer Time
        Europe/Sofia|FLE Standard Time|Eastern European Standard Time|Eastern European Summer Time
        Europe/Tallinn|FLE Standard Time|Eastern European Standard Time|Eastern European Summer Time
        Europe/Helsinki|FLE Standard Time|Eastern European Standard Time|Eastern European Summer Time
        Europe/Vilnius|FLE Standard Time|Eastern European Standard Time|Eastern European Summer Time
        Europe/Riga|FLE Standard Time|Eastern European Standard Time|Eastern European Summer Time
        Atlantic/Canary|GMT Standard Time|Western European Standard Time|Western European Summer Time
        Atlantic/Faroe|GMT Standard Time|Western European Standard Time|Western European Summer Time
        Europe/Guernsey|GMT Standard Time|Greenwich Mean Time|British Summer Time
        Europe/Dublin|GMT Standard Time|Greenwich Mean Time|Irish Standard Time
        Europe/Isle_of_Man|GMT Standard Time|Greenwich Mean Time|British Summer Time
        Europe/Jersey|GMT Standard Time|Greenwich Mean Time|British Summer Time
        Europe/Lisbon|GMT Standard Time|Western European Standard Time|Western European Summer Time
        Asia/Nicosia|GTB Standard Time|Eastern European Standard Time|Eastern European Summer Time
        Europe/Athens|GTB Standard Time|Eastern European Standard Time|Eastern European Summer Time
        Africa/Ouagadougou|Greenwich Standard Time|Greenwich Mean Time
        Africa/Abidjan|Greenwich Standard Time|Greenwich Mean Time
        Africa/Accra|Greenwich Standard Time|Greenwich Mean Time
        America/Danmarkshavn|Greenwich Standard Time|Greenwich Mean Time
        Africa/Banjul|Greenwich Standard Time|Greenwich Mean Time
        Africa/Conakry|Greenwich Standard Time|Greenwich Mean Time
        Africa/Bissau|Greenwich Standard Time|Greenwich Mean Time
        Africa/Monrovia|Greenwich Standard Time|Greenwich Mean Time
        Africa/Bamako|Greenwich Standard Time|Greenwich Mean Time
        Africa/Nouakchott|Greenwich Standard Time|Greenwich Mean Time
        Atlantic/St_Helena|Greenwich Standard Time|Greenwich Mean Time
        Africa/Freetown|Greenwich Standard Time|Greenwich Mean Time
        Africa/Dakar|Greenwich Standard Time|Greenwich Mean Time
        Africa/Lome|Greenwich Standard Time|Greenwich Mean Time
        Pacific/Rarotonga|Hawaiian Standard Time|Cook Islands Standard Time
        Pacific/Tahiti|Hawaiian Standard Time|Tahiti Time
        Etc/GMT+10|Hawaiian Standard Time|GMT-10:00
        Etc/GMT-14|Line Islands Standard Time|GMT+14:00
        Indian/Reunion|Mauritius Standard Time|Réunion Time
        Indian/Mahe|Mauritius Standard Time|Seychelles Time
        Africa/El_Aaiun|Morocco Standard Time|GMT+01:00
        America/Cambridge_Bay|Mountain Standard Time|Mountain Standard Time|Mountain Daylight Time
        America/Ciudad_Juarez|Mountain Standard Time|Mountain Standard Time|Mountain Daylight Time
        Indian/Cocos|Myanmar Standard Time|Cocos Islands Time
        Antarctica/McMurdo|New Zealand Standard Time|New Zealand Standard Time|New Zealand Daylight Time
        Europe/Brussels|Romance Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Copenhagen|Romance Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Madrid|Romance Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Simferopol|Russian Standard Time|Moscow Standard Time
        Antarctica/Rothera|SA Eastern Standard Time|Rothera Time
        America/Fortaleza|SA Eastern Standard Time|Brasilia Standard Time
        Atlantic/Stanley|SA Eastern Standard Time|Falkland Islands Standard Time
        America/Paramaribo|SA Eastern Standard Time|Suriname Time
        Etc/GMT+3|SA Eastern Standard Time|GMT-03:00
        America/Rio_Branco|SA Pacific Standard Time|Acre Standard Time
        America/Atikokan|SA Pacific Standard Time|Eastern Standard Time
        America/Guayaquil|SA Pacific Standard Time|Ecuador Time
        America/Jamaica|SA Pacific Standard Time|Eastern Standard Time
        America/Cayman|SA Pacific Standard Time|Eastern Standard Time
        America/Panama|SA Pacific Standard Time|Eastern Standard Time
        America/Lima|SA Pacific Standard Time|Peru Standard Time
        Etc/GMT+5|SA Pacific Standard Time|GMT-05:00
        America/Antigua|SA Western Standard Time|Atlantic Standard Time
        America/Anguilla|SA Western Standard Time|Atlantic Standard Time
        America/Aruba|SA Western Standard Time|Atlantic Standard Time
        America/Barbados|SA Western Standard Time|Atlantic Standard Time
        America/St_Barthelemy|SA Western Standard Time|Atlantic Standard Time
        America/Kralendijk|SA Western Standard Time|Atlantic Standard Time
        America/Manaus|SA Western Standard Time|Amazon Standard Time
        America/Blanc-Sablon|SA Western Standard Time|Atlantic Standard Time
        America/Curacao|SA Western Standard Time|Atlantic Standard Time
        America/Dominica|SA Western Standard Time|Atlantic Standard Time
        America/Santo_Domingo|SA Western Standard Time|Atlantic Standard Time
        America/Grenada|SA Western Standard Time|Atlantic Standard Time
        America/Guadeloupe|SA Western Standard Time|Atlantic Standard Time
        America/Guyana|SA Western Standard Time|Guyana Time
        America/St_Kitts|SA Western Standard Time|Atlantic Standard Time
        America/St_Lucia|SA Western Standard Time|Atlantic Standard Time
        America/Marigot|SA Western Standard Time|Atlantic Standard Time
        America/Martinique|SA Western Standard Time|Atlantic Standard Time
        America/Montserrat|SA Western Standard Time|Atlantic Standard Time
        America/Puerto_Rico|SA Western Standard Time|Atlantic Standard Time
        America/Lower_Princes|SA Western Standard Time|Atlantic Standard Time
        America/Port_of_Spain|SA Western Standard Time|Atlantic Standard Time
        America/St_Vincent|SA Western Standard Time|Atlantic Standard Time
        America/Tortola|SA Western Standard Time|Atlantic Standard Time
        America/St_Thomas|SA Western Standard Time|Atlantic Standard Time
        Etc/GMT+4|SA Western Standard Time|GMT-04:00
        Antarctica/Davis|SE Asia Standard Time|Davis Time
        Indian/Christmas|SE Asia Standard Time|Christmas Island Time
        Asia/Jakarta|SE Asia Standard Time|Western Indonesia Time
        Asia/Phnom_Penh|SE Asia Standard Time|Indochina Time
        Asia/Vientiane|SE Asia Standard Time|Indochina Time
        Asia/Ho_Chi_Minh|SE Asia Standard Time|Indochina Time
        Etc/GMT-7|SE Asia Standard Time|GMT+07:00
        Asia/Brunei|Singapore Standard Time|Brunei Time
        Asia/Makassar|Singapore Standard Time|Central Indonesia Time
        Asia/Kuala_Lumpur|Singapore Standard Time|Malaysia Time
        Asia/Manila|Singapore Standard Time|Philippine Standard Time
        Etc/GMT-8|Singapore Standard Time|GMT+08:00
        Africa/Bujumbura|South Africa Standard Time|Central Africa Time
        Africa/Gaborone|South Africa Standard Time|Central Africa Time
        Africa/Lubumbashi|South Africa Standard Time|Central Africa Time
        Africa/Maseru|South Africa Standard Time|South Africa Standard Time
        Africa/Blantyre|South Africa Standard Time|Central Africa Time
        Africa/Maputo|South Africa Standard Time|Central Africa Time
        Africa/Kigali|South Africa Standard Time|Central Africa Time
        Africa/Mbabane|South Africa Standard Time|South Africa Standard Time
        Africa/Lusaka|South Africa Standard Time|Central Africa Time
        Africa/Harare|South Africa Standard Time|Central Africa Time
        Etc/GMT-2|South Africa Standard Time|GMT+02:00
        Asia/Jayapura|Tokyo Standard Time|Eastern Indonesia Time
        Pacific/Palau|Tokyo Standard Time|Palau Time
        Asia/Dili|Tokyo Standard Time|Timor-Leste Time
        Etc/GMT-9|Tokyo Standard Time|GMT+09:00
        America/Creston|US Mountain Standard Time|Mountain Standard Time
        America/Hermosillo|US Mountain Standard Time|Mexican Pacific Standard Time
        Etc/GMT+7|US Mountain Standard Time|GMT-07:00
        Pacific/Tarawa|UTC+12|Gilbert Islands Time
        Pacific/Majuro|UTC+12|Marshall Islands Time
        Pacific/Nauru|UTC+12|Nauru Time
        Pacific/Funafuti|UTC+12|Tuvalu Time
        Pacific/Wake|UTC+12|Wake Island Time
        Pacific/Wallis|UTC+12|Wallis & Futuna Time
        Pacific/Kanton|UTC+13|Phoenix Islands Time
        Pacific/Fakaofo|UTC+13|Tokelau Time
        America/Noronha|UTC-02|Fernando de Noronha Standard Time
        Atlantic/South_Georgia|UTC-02|South Georgia Time
        Pacific/Pitcairn|UTC-08|Pitcairn Time
        Pacific/Gambier|UTC-09|Gambier Time
        Pacific/Pago_Pago|UTC-11|American Samoa Time
        Pacific/Niue|UTC-11|Niue Time
        Pacific/Midway|UTC-11|American Samoa Time
        Africa/Luanda|W. Central Africa Standard Time|West Africa Time
        Africa/Porto-Novo|W. Central Africa Standard Time|West Africa Time
        Africa/Kinshasa|W. Central Africa Standard Time|West Africa Time
        Africa/Bangui|W. Central Africa Standard Time|West Africa Time
        Africa/Brazzaville|W. Central Africa Standard Time|West Africa Time
        Africa/Douala|W. Central Africa Standard Time|West Africa Time
        Africa/Algiers|W. Central Africa Standard Time|Central European Standard Time
        Africa/Libreville|W. Central Africa Standard Time|West Africa Time
        Africa/Malabo|W. Central Africa Standard Time|West Africa Time
        Africa/Niamey|W. Central Africa Standard Time|West Africa Time
        Africa/Ndjamena|W. Central Africa Standard Time|West Africa Time
        Africa/Tunis|W. Central Africa Standard Time|Central European Standard Time
        Etc/GMT-1|W. Central Africa Standard Time|GMT+01:00
        Europe/Andorra|W. Europe Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Vienna|W. Europe Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Zurich|W. Europe Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Gibraltar|W. Europe Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Rome|W. Europe Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Vaduz|W. Europe Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Luxembourg|W. Europe Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Monaco|W. Europe Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Malta|W. Europe Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Amsterdam|W. Europe Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Oslo|W. Europe Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Stockholm|W. Europe Standard Time|Central European Standard Time|Central European Summer Time
        Arctic/Longyearbyen|W. Europe Standard Time|Central European Standard Time|Central European Summer Time
        Europe/San_Marino|W. Europe Standard Time|Central European Standard Time|Central European Summer Time
        Europe/Vatican|W. Europe Standard Time|Central European Standard Time|Central European Summer Time
        Antarctica/Mawson|West Asia Standard Time|Mawson Time
        Asia/Oral|West Asia Standard Time|Kazakhstan Time
        Indian/Maldives|West Asia Standard Time|Maldives Time
        Indian/Kerguelen|West Asia Standard Time|French Southern Territories Time
        Asia/Dushanbe|West Asia Standard Time|Tajikistan Time
        Asia/Ashgabat|West Asia Standard Time|Turkmenistan Standard Time
        Etc/GMT-5|West Asia Standard Time|GMT+05:00
        Antarctica/DumontDUrville|West Pacific Standard Time|Dumont d’Urville Time
        Pacific/Chuuk|West Pacific Standard Time|Chuuk Time
        Pacific/Guam|West Pacific Standard Time|Chamorro Standard Time
        Pacific/Saipan|West Pacific Standard Time|Chamorro Standard Time
        Etc/GMT-10|West Pacific Standard Time|GMT+10:00
        """;
}
