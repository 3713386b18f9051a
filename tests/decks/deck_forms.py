"""One small deck, in the forms that people and spreadsheets save it."""

import unicodedata

CARDS = [(0, 3, "Café’s last orders"), (3, 2, "Thunderstorm"), (4, 1, "Baby, just woken")]
ROWS = [
    ("category", "points", "answer"),
    ("Nature", "2", "Thunderstorm"),
    ("The P's", "1", "Baby, just woken"),
    ("Action", "3", "Café’s last orders"),
]


def table(template, last=None):
    """The rows through a template of category, points and answer."""
    return "".join(
        template.format(*row[:2], f'"{row[2]}"' if "," in row[2] and last is None else row[2])
        + "\n"
        for row in ROWS
    )


CLEAN = table("{},{},{}")
SEMICOLONS = table("{};{};{}", last="bare")
BODY = CLEAN.partition("\n")[2]

FORMS = {
    "clean": CLEAN,
    "semicolons": SEMICOLONS,
    "tabs": table("{}\t{}\t{}", last="bare"),
    "bars": table("{} | {} | {}", last="bare"),
    "every cell quoted": table('"{}","{}","{}"', last="bare"),
    "quoted with semicolons": table('"{}";{};"{}"', last="bare"),
    "spaces round quotes": table(' "{}" , "{}" , "{}" ', last="bare"),
    "bom": "\ufeff" + CLEAN,
    "bom before a quote": "\ufeff" + table('"{}",{},{}'),
    "bom before a comment": '\ufeff# say "\n' + CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "lone cr": CLEAN.replace("\n", "\r"),
    "no final line end": CLEAN.rstrip(),
    "end-of-file mark": CLEAN + "\x1a",
    "answer first": table("{2},{0},{1}"),
    "points last with crlf": table("{0},{2},{1}\r"),
    "extra columns": table("id,{},note,{},{},by"),
    "sixty extra columns": table("a," * 40 + "{},{},{}" + ",b" * 20),
    "extra column called advice": table("{},{},{},advice"),
    "first column called #": "#;" + SEMICOLONS.replace("\n", "\n7;").removesuffix("7;"),
    "unnamed last column": "category,points,answer,\n" + BODY.replace("\n", ",note\n"),
    "line break in a header cell": 'category,points,answer,"Notes\n(if any)"\n' + BODY,
    "title": "Our cards, 2nd edition\n\n" + CLEAN,
    "title that is another kind's header": "Activity\nfor Saturday\n" + CLEAN,
    "title with other separators": "Cards, ours;;\n;;\n" + SEMICOLONS,
    "a row of group names above the header": "Details,Values,\n" + CLEAN,
    "sep line": "sep=;\r\n" + SEMICOLONS,
    "empty rows": CLEAN.replace("\n", '\n\n,,\n \t\n"","",""\n\u00a0,,\n'),
    "trailing separators": table("{},{},{},,"),
    "trailing separators below the header": "category,points,answer\n" + BODY.replace("\n", ",\n"),
    "comments": "# mine, advice\n" + CLEAN.replace("\n", '\n  # Nature,1,"Off\n#,,\n#\ttab\n'),
    "comment saved by a spreadsheet": CLEAN + '"# More, later",,\n',
    "letter case": CLEAN.replace("category,points", "CATEGORY,Points").replace("Nature", "nATURE"),
    "stray spaces": table("  {} ,\t{} , {}  ").replace("just ", "just   "),
    "non-breaking spaces": table("\u00a0{}\u00a0,{}\u202f,{}").replace(" ", "\u00a0"),
    "curly The P's": CLEAN.replace("The P's", "The P’s"),
    "The Ps": CLEAN.replace("The P's", "The Ps"),
    "P's": CLEAN.replace("The P's", "P's"),
    "plurals": CLEAN.replace("answer", "Answers").replace("Action", "Actions"),
    "decimal point": CLEAN.replace(",2,", ",2.0,").replace(",3,", ",3.00,"),
    "decimal comma": SEMICOLONS.replace(";2;", ";2,0;"),
    "quoted decimal comma": CLEAN.replace(",2,", ',"2,00",'),
    "scientific points": CLEAN.replace(",2,", ",2.00E+00,"),
    "unquoted comma": table("{},{},{}", last="bare"),
    "unquoted comma and trailing separators": table("{},{},{},,", last="bare"),
    "line break in a cell": CLEAN.replace("Baby, just", "Baby,\njust"),
    "crlf in a cell": CLEAN.replace("Baby, just", "Baby,\njust").replace("\n", "\r\n"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "two files joined": CLEAN.replace("Action", "\ufeffcategory,points,answer\nAction"),
    "other names": CLEAN.replace("category,points,answer", "Topic,Pts,Word"),
    "other names in the plural": CLEAN.replace("category,points,answer", "TYPES,Scores,Phrases"),
    "a card number beside the word": table("7,{},{},{}").replace(
        "7,category,points,answer", "card,type,value,text"
    ),
    "an unknown name for the card": CLEAN.replace("answer", "Name"),
    "a header in another language": CLEAN.replace("category,points,answer", "Art,Punkte,Wort"),
    "no header": BODY,
    "no header, with semicolons": SEMICOLONS.partition("\n")[2],
    "no header, with tabs and the card first": table("{2}\t{1}\t{0}", last="bare").partition("\n")[
        2
    ],
    "no header, below a title": "Our cards\n\n" + BODY,
    "no header, and an unquoted comma": BODY.replace('"', ""),
    "rows numbered with #": "no," + CLEAN.replace("\n", "\n#7,").removesuffix("#7,"),
    "points with their unit": CLEAN.replace(",2,", ",2 pts,").replace(",1,", ",1 point,"),
    "markdown": table("| {} | {} | {} |", last="bare").replace("|\n", "|\n|---|:-:|---|\n", 1),
    "pasted with its fence": "```csv\n" + CLEAN + "```\n",
}

ACTIVITY_CARDS = [(0, 0, "Fold a sheet"), (0, 0, "Eat, then nap; repeat")]
FOLD, EAT = "Fold a sheet", '"Eat, then nap; repeat"'
ACTIVITY_FORMS = {
    "clean": 'activity\nFold a sheet\n"Eat, then nap; repeat"\n',
    "unquoted": "activity\nFold a sheet\nEat, then nap; repeat",
    "plural title": "Activities\n\nActivity\nFold a sheet\nEat, then nap; repeat\n",
    "title above columns": 'Activity\nid;activity\n1;Fold a sheet\n2;"Eat, then nap; repeat"\n',
    "trailing semicolons": 'ACTIVITY;;\r\nFold a sheet;;\r\n;;\r\n"Eat, then nap; repeat";;\r\n',
    "extra column": "activity\tby\nFold a sheet\tJo\nEat, then nap; repeat\tAl\n",
    "comments": "# ours\nactivity\nFold a sheet\n# Mow\n\nEat, then nap; repeat\n",
    "title and subtitle": f"Activities,\nOurs,\nNo,Activity\n1,{FOLD}\n2,{EAT}",
    "title and subtitle above one column": f"Activities\nOurs\nActivity\n{FOLD}\n{EAT}",
    "title that is a column's name": "Cards\nactivity\nFold a sheet\nEat, then nap; repeat\n",
    "many titles, set off": "A\nB\nC\nD\nE\n\nactivity\nFold a sheet\nEat, then nap; repeat\n",
    "rows numbered with #": "no,activity\n#1,Fold a sheet\n# Mow\n#2,Eat, then nap; repeat\n",
    "a row commented out": "no,activity\n1,Fold a sheet\n#2,Mow\n3,Eat, then nap; repeat\n",
    "beside longer advice": f"advice,activity\nGo,{FOLD}\nStop,\nRun,{EAT}\nSit",
    "fence": "```\nactivity\nFold a sheet\nEat, then nap; repeat\n```\n",
}

WORDS = [
    "owl",
    "card",
    "Salt, pepper and vinegar",
    "word",
    "crème brûlée",
    "tuba",
    "activity",
    "yo-yo",
]
LINES = "\n".join(WORDS) + "\n"
QUOTED = [f'"{word}"' if "," in word else word for word in WORDS]
LIST_FORMS = {
    "clean": LINES,
    "bom and crlf": "\ufeff" + LINES.replace("\n", "\r\n"),
    "lone cr": LINES.replace("\n", "\r"),
    "double spaced": LINES.replace("\n", "\n\n"),
    "comments": "# ours\n" + LINES.replace("word\n", "word\n# harder, these\n"),
    "stray spaces": LINES.replace("\n", " \t\n  "),
    "from a spreadsheet": "\r\n".join(QUOTED),
    "from a wider spreadsheet": "".join(f"{word},,\n" for word in QUOTED),
    "from a wider spreadsheet with semicolons": LINES.replace("\n", ";;\n"),
    "every card quoted": "".join(f'"{word}",\n' for word in WORDS),
    "numbered": "".join(f"{number},{word}\n" for number, word in enumerate(QUOTED, 1)),
    "numbered with tabs": "".join(f"{number}.\t{word}\n" for number, word in enumerate(WORDS, 1)),
    "decomposed accents": unicodedata.normalize("NFD", LINES),
    "fence": f"```text\n{LINES}```\n",
    "one line": ", ".join(QUOTED),
    "one line without spaces": ",".join(QUOTED) + ",\r\n",
    "one line with semicolons": "; ".join(WORDS) + "\n",
    "one line below a title": "# ours, all\nParty words\n" + ", ".join(QUOTED) + "\n# no, more\n",
    "one line, wrapped": ", ".join(QUOTED[:5]) + ",\n" + ", ".join(QUOTED[5:]),
}
