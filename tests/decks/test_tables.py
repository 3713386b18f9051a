"""Which files need the question, what each answer gives, and how long an answer lasts."""

# ruff: noqa: RUF001

import pytest
from deck_support import (
    ANY,
    NATURE,
    answered,
    cards,
    decks_at,
    empty_library,
    finish,
    load,
    table_at,
    texts,
    write,
)

from companion.decks import ACTIVITIES, ADVICE, ALL, LINES, MAX_FILES, SOUNDS

BY_TOPIC = "Birds,Tools,Sports\nJay,Saw,Golf\nSwan,Drill,\nWren,,\n"
FLASHCARDS = "anvil\ta block, of iron\nharp\tit has strings\ntuba\ta big horn\n"
TABOO = "Bee,honey,sting,buzz,hive\nSnow,cold,white,winter,ice\nPiano,keys,play,word,music\n"
LONG_LINES = "ant, bat, cod, doe, eel\nfox, gnu, hen, ibis, jay, kite\n"

# A file, the answer that is offered for it, and the cards that this gives.
ASKED = {
    "flashcards": (FLASHCARDS, (0, False), "anvil|harp|tuba"),
    "a term with two meanings": (
        "bat|it flies by night\nbat|you hit a ball with it\nharp|it has many strings\n"
        "tuba|a very big horn\nyak|an ox with long hair\n",
        (0, False),
        "bat|bat|harp|tuba|yak",
    ),
    "taboo": (TABOO, (0, False), "Bee|Snow|Piano"),
    "a column for each topic": (BY_TOPIC, (ALL, True), "Jay|Swan|Wren|Saw|Drill|Golf"),
    "the same below a title": (
        "Year 3,,\n,,\n" + BY_TOPIC,
        (ALL, True),
        "Jay|Swan|Wren|Saw|Drill|Golf",
    ),
    "long lines": (LONG_LINES, (ALL, False), "ant|bat|cod|doe|eel|fox|gnu|hen|ibis|jay|kite"),
    "long lines with no spaces and a short end": (
        "a,b,c,d,e\nf,g,h,i,j,k\nl,m\n",
        (ALL, False),
        "|".join("abcdefghijklm"),
    ),
    "long lines that happen to get shorter": (
        "a,b,c,d,e,f\ng,h,i,j,k\nl,m,n,o,p\nq,r,s,t,u\nv,w\n",
        (ALL, False),
        "|".join("abcdefghijklmnopqrstuvw"),
    ),
    "sayings": (
        "Ready, steady, go\nStop, thief\n",
        (LINES, False),
        "Ready, steady, go|Stop, thief",
    ),
    "unknown headings": ("Nr;Název\n1;Sova\n2;Kotel\n", (1, True), "Sova|Kotel"),
    "a wide export": (
        "ref,box,tint,memo,name\nk1,A,red,,Saw\nk2,A,red,old,Jay\nk3,A,blue,,Golf\nk4,A,red,,Wren\n",
        (4, True),
        "Saw|Jay|Golf|Wren",
    ),
    "tags inside a cell": (
        "job,when,tags\nDig,noon,wet|fun\nMow,dusk,dry|dull\nNap,noon,dry|fun\nRun,noon,wet|dull\n",
        (0, True),
        "Dig|Mow|Nap|Run",
    ),
    "topics first": ("Birds,Jay\nTools,Saw\nBirds,Wren\n", (1, False), "Jay|Wren|Saw"),
    "typed, with a card that is a known heading": (
        "Food, pie\nFood, bun\nTools, saw\nFood, word\nTools, axe\n",
        (1, False),
        "pie|bun|word|saw|axe",
    ),
    "a short list with several stray cells": (
        "Dig,,\nMow,,\nNap,x,\nRun,,\nSki,,y\nHop,,\n,,z\n",
        (0, False),
        "Dig|Mow|Nap|Run|Ski|Hop",
    ),
    "a title that is a known heading": ("Words\n" + FLASHCARDS, (0, False), "anvil|harp|tuba"),
    "a lone heading above numbers": ("word\nOwl,2\nSaw,1\n", (0, False), "Owl|Saw"),
    "a lone heading above a first row with gaps": (
        "word,\nOwl,\nharp,strings\ntuba,horn\nyak,ox\n",
        (0, False),
        "Owl|harp|tuba|yak",
    ),
    "a lone heading above commas with no space": (
        "word\nOwl\nSalt,pepper\nCat\nUp,down\n",
        (LINES, True),
        "Owl|Salt,pepper|Cat|Up,down",
    ),
    "a typed table below a title": (
        "Words\n\nNature, 2, Owl\nNature, 1, Fog\n",
        (2, False),
        "Owl|Fog",
    ),
    "typed pairs below a heading": (
        "word\nRun, fast\nHop, fast\nSki, slow\n",
        (LINES, True),
        "Run, fast|Hop, fast|Ski, slow",
    ),
    "a title with no empty line below it": (
        "Ours\nBy Jo\nOwl,2\nSaw,1\nJay,3\n",
        (0, True),
        "Owl|Saw|Jay",
    ),
}


@pytest.mark.parametrize("name", ASKED)
def test_an_uncertain_table_waits_for_its_answer_and_is_no_problem(tmp_path, name):
    content, likely, expected = ASKED[name]
    path = write(tmp_path, content)
    for only in ("", "deck.csv"):
        library = load(tmp_path, only=only, answers="")
        assert (cards(library), library.problems, library.found.unanswered) == ([], [], [path.name])
    assert table_at(path).answer == likely
    library = load(tmp_path, answers=answered(path, likely))
    assert (texts(library), library.problems) == (expected.split("|"), [])


@pytest.mark.parametrize(
    ("content", "answer", "expected"),
    [
        (FLASHCARDS, (1, False), "a block, of iron|it has strings|a big horn"),
        (FLASHCARDS, (0, True), "harp|tuba"),
        (FLASHCARDS, (LINES, True), "harp it has strings|tuba a big horn"),
        (BY_TOPIC, (1, True), "Saw|Drill"),
        (BY_TOPIC, (ALL, False), "Birds|Tools|Sports|Jay|Saw|Golf|Swan|Drill|Wren"),
        ("ant,one,small\nbat,two\ncod,three,wet,cold\n", (0, False), "ant|bat|cod"),
        ("harp,it has strings, lots\ntuba,a horn\nyak,an ox\n", (0, False), "harp|tuba|yak"),
        ('ant,"big\nbat"\n"cod, fried",doe\n', (ALL, False), "ant|big bat|cod, fried|doe"),
    ],
)
def test_any_answer_can_be_given(tmp_path, content, answer, expected):
    library = load(tmp_path, answers=answered(write(tmp_path, content), answer))
    assert (texts(library), library.problems) == (expected.split("|"), [])


@pytest.mark.parametrize("separator", [",", ", ", "\t"])
@pytest.mark.parametrize("notes", [("", "", "", "loud", ""), ("big", "", "", "", "")])
def test_notes_in_the_first_column_are_not_part_of_the_cards(tmp_path, separator, notes):
    rows = zip(notes, ["Owl", "Saw", "Jay", "Gong", "Bee"], "21321", strict=True)
    write(tmp_path, "\n".join(map(separator.join, rows)))
    expected = [(2, "Owl"), (1, "Saw"), (3, "Jay"), (2, "Gong"), (1, "Bee")]
    assert [card[1:] for card in cards(load(tmp_path))] == expected


@pytest.mark.parametrize(
    ("content", "as_cards"),
    [
        ("Owl,,\nFog,Nature,2\nBee,Nature,1\n", [(3, 2, "Fog"), (3, 1, "Bee"), (ANY, 0, "Owl")]),
        ("Owl\nFog;2\nBee;1\n", [(ANY, 0, "Owl"), (ANY, 2, "Fog"), (ANY, 1, "Bee")]),
        (
            "Ours\n\nOwl,\nFog,2\nBee,1\nAnt,1\n",
            [(ANY, 0, "Owl"), (ANY, 2, "Fog"), (ANY, 1, "Bee"), (ANY, 1, "Ant")],
        ),
        (
            "Owl,\nJay,Birds\nSaw,Tools\nHen,Birds\n",
            [
                (0, 0, "Jay", "Birds"),
                (0, 0, "Hen", "Birds"),
                (1, 0, "Saw", "Tools"),
                (ANY, 0, "Owl"),
            ],
        ),
    ],
)
def test_the_players_say_whether_a_lone_first_cell_is_a_card(tmp_path, content, as_cards):
    path = write(tmp_path, content)
    assert load(tmp_path, answers="").found.unanswered == [path.name]
    below = [card for card in as_cards if card[2] != "Owl"]
    for has_heading, expected in ((False, as_cards), (True, below)):
        library = load(tmp_path, answers=answered(path, (0, has_heading)))
        assert (cards(library), library.problems) == (expected, [])


def test_a_lone_first_cell_is_reported_if_the_question_is_about_the_row_below(tmp_path):
    path = write(tmp_path, "lute\n" + FLASHCARDS)
    library = load(tmp_path, answers=answered(path, (0, False)))
    (problem,) = library.problems
    assert texts(library) == ["anvil", "harp", "tuba"]
    assert (problem.line, problem.cause[:8]) == (1, "A title?")
    assert load(tmp_path, answers=answered(path, (0, True))).problems == []


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Ours\n\nOwl,2\nSaw,1\nJay,1\n", "Owl|Saw|Jay"),
        ("Ours,\n1,Owl\n2,Saw\n", "Owl|Saw"),
        ("2, Owl\n1,Saw\n2,Jay\n", "Owl|Saw|Jay"),
        ("word\nReady, steady, go\nStop, thief\n", "Ready, steady, go|Stop, thief"),
        ("word\nSalt, pepper\nOwl\nStop, thief\nJay\n", "Salt, pepper|Owl|Stop, thief|Jay"),
        ("word\nOwl,\nSaw,\nJay,x\nHen,\n", "Owl|Saw|Jay|Hen"),
    ],
)
def test_a_top_line_that_is_beyond_doubt_needs_no_question(tmp_path, content, expected):
    write(tmp_path, content)
    library = load(tmp_path, only="deck.csv", answers="")
    assert (texts(library), library.problems) == (expected.split("|"), [])


def test_a_heading_is_found_below_titles_in_any_column(tmp_path):
    write(tmp_path, "Ours,\nBy Jo,\n,Activity\n,Dig a hole\n,Fly a kite\n")
    assert texts(load(tmp_path, ACTIVITIES, answers="")) == ["Dig a hole", "Fly a kite"]


@pytest.mark.parametrize("kind", [ACTIVITIES, ADVICE])
@pytest.mark.parametrize(
    ("body", "expected"),
    [("Dig,2\nMow,1\n", ["Dig", "Mow"]), ("Dig, now\nMow, later\n", ["Dig, now", "Mow, later"])],
)
def test_a_lone_heading_still_says_what_the_cards_are_for(tmp_path, kind, body, expected):
    write(tmp_path, f"{kind}\n{body}")
    assert (texts(load(tmp_path, kind)), texts(load(tmp_path, SOUNDS))) == (expected, [])


def test_notes_on_some_rows_cost_neither_points_nor_topics(tmp_path):
    write(tmp_path, "Birds,,Jay,2\nBirds,shy,Owl,1\nTools,old,Saw,3\nTools,new,Axe,1\n")
    assert cards(load(tmp_path))[1:3] == [(0, 1, "Owl", "Birds"), (1, 3, "Saw", "Tools")]


def test_known_headings_still_count_beside_the_answered_column(tmp_path):
    path = write(tmp_path, "title,memo,type,pts\nGale,loud,Nature,2\nSaw,sharp,Tools,1\n")
    library = load(tmp_path, answers=answered(path, (0, True)))
    assert cards(library) == [(NATURE, 2, "Gale"), (ANY, 1, "Saw", "Tools")]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Object,Nature\nSaw,Gale\n,Fog\n", [(2, 0, "Saw"), (3, 0, "Gale"), (3, 0, "Fog")]),
        (
            "No;Natur;Aktion\n1;Wind;Niesen\n2;;Husten\n",
            [(0, 0, "Niesen"), (0, 0, "Husten"), (3, 0, "Wind")],
        ),
        ("category,word\nNature.,Gale\n*Object*,Saw\n", [(2, 0, "Saw"), (3, 0, "Gale")]),
        ("KATEGORIE;PUNKTE;WÖRTER\nGEGENSTÄNDE;2;Säge\n", [(2, 2, "Säge")]),
        (
            "КАТЕГОРІЯ,Бали,Слово\nприрода,3,Грім\nПОДІЯ,1,Аварія\n",
            [(1, 1, "Аварія"), (3, 3, "Грім")],
        ),
        ("Categoria,Palabra\nAccio\u0301n,Toser\n", [(0, 0, "Toser")]),
        ("Слово\nСова\n", [(ANY, 0, "Сова")]),
    ],
)
def test_headings_and_categories_are_known_in_every_language(tmp_path, content, expected):
    write(tmp_path, content)
    library = load(tmp_path, answers="")
    assert (cards(library), library.problems) == (expected, [])


@pytest.mark.parametrize(
    "rows",
    [
        [f"{1 + n // 8};{1 + n % 5};Word {n}" for n in range(10)],
        [f"{1 + n % 2};{1 + n % 3};Word {n}" for n in range(10)],
        [f"Word {n};{1 + n // 20}" for n in range(100)],
    ],
    ids=["one goes to 5", "both could be points", "sorted by a level that goes to 5"],
)
def test_numbers_that_may_not_be_points_are_ignored(tmp_path, rows):
    write(tmp_path, "\n".join(rows))
    library = load(tmp_path, only="deck.csv", answers="")
    assert cards(library) == [(ANY, 0, f"Word {n}") for n in range(len(rows))]


@pytest.mark.parametrize(
    "mark",
    ["- ", "-", "* ", "• ", "•\t", "– ", "- [ ] ", "{}. ", "{})", "({}) ", "{} - ", "{} ", "#{} "],
)
@pytest.mark.parametrize("header", ["", "word\n"])
def test_bullets_and_numbers_are_not_part_of_the_cards(tmp_path, mark, header):
    words = ["owl", "yo-yo", "Salt, pepper", "e-mail", "tuba"]
    write(tmp_path, header + "".join(f"{mark.format(n)}{w}\n" for n, w in enumerate(words, 1)))
    assert texts(load(tmp_path, only="deck.csv", answers="")) == words


def test_bullets_come_off_between_lines_that_have_none(tmp_path):
    write(tmp_path, "Birds\n  - jay\n  - wren\n\nTools\n  1. saw\n  2. axe\n")
    assert texts(load(tmp_path, only="deck.csv")) == ["Birds", "jay", "wren", "Tools", "saw", "axe"]


@pytest.mark.parametrize(
    "lines",
    [
        ["1. FC Köln", "Ajax", "2. Bundesliga", "Celtic"],
        ["101 Dalmatians", "12 Monkeys", "7 Samurai"],
        ["3.14", "2.72", "10:30"],
        ["-40 degrees", "-1", "*NSYNC"],
    ],
)
def test_a_mark_that_belongs_to_its_card_stays(tmp_path, lines):
    write(tmp_path, "\n".join(lines))
    assert texts(load(tmp_path, only="deck.csv", answers="")) == lines


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("stray", ["|x|", "||x"])
@pytest.mark.parametrize("place", [0, 3, 39])
def test_a_stray_cell_leaves_nothing_on_a_card(tmp_path, separator, stray, place):
    words = [f"Job {n}" for n in range(40)]
    rows = [word + (stray if n == place else "||") for n, word in enumerate(words)]
    write(tmp_path, "\r\n".join(rows).replace("|", separator))
    assert texts(load(tmp_path, only="deck.csv", answers="")) == words


@pytest.mark.parametrize(
    ("categories", "topics"),
    [
        ("Birds Tools", ["Birds", "Tools"]),
        ("Vögel VÖGEL Tools tool. -", ["Vögel", "Tools"]),
        ("A B C D E", list("ABCDE")),
        ("A B C D E F", []),
        ("Birds", []),
        ("-", []),
        ("Nature Birds Tools", None),
        ("Nature B C D E F", []),
        ("Action Incident Object Nature Ps" + " A B C D E F" * 3, None),
    ],
)
def test_two_to_five_topics_of_a_decks_own_are_its_piles(tmp_path, categories, topics):
    names = [name.strip("-") for name in categories.split()]
    write(tmp_path, "word,topic\n" + "".join(f"W{n},{name}\n" for n, name in enumerate(names)))
    library = load(tmp_path)
    assert (library.topics, len(cards(library))) == (topics, len(names))
    for pile, _, text, *topic in cards(library) if topics is not None else ():
        name = names[int(text[1:])]
        assert topic == [name] * bool(name)
        assert topics[pile][0] == name[0].upper() if topics and name else pile == ANY


def test_beside_the_built_in_cards_the_die_keeps_its_categories(tmp_path):
    library = empty_library()
    decks = decks_at(write(tmp_path, "word,topic\nJay,Birds\nSaw,Tools\n"))
    finish(library.load(decks, beside_built_in=True))
    assert (library.topics, library.sizes()[ANY]) == (None, 2)


def test_a_topic_that_hardest_empties_is_not_on_the_die(tmp_path):
    write(tmp_path, "word,topic,points\nJay,Birds,1\nSaw,Tools,3\nGolf,Sports,1\n")
    assert load(tmp_path, hardest=2).topics == ["Birds", "Sports"]


def test_each_card_of_many_long_columns_keeps_its_heading(tmp_path):
    rows = [
        ",".join(f"{top}{n}" * (n % 7 != at) for at, top in enumerate("abcdefg"))
        for n in range(200)
    ]
    path = write(tmp_path, "A,B,C,D,E,F,G\n" + "\n# next\n".join(rows))
    library = load(tmp_path, answers=answered(path, (ALL, True)))
    assert (library.topics, len(cards(library))) == ([], 1200)
    assert all(topic == text[0].upper() for _, _, text, topic in cards(library))


def test_any_column_of_a_very_wide_table_can_be_chosen(tmp_path):
    rows = [",".join(f"{row}{at}" for at in range(90)) for row in "abcde"]
    path = write(tmp_path, "\n".join(rows))
    assert texts(load(tmp_path, answers=answered(path, (80, True)))) == ["b80", "c80", "d80", "e80"]
    assert len(texts(load(tmp_path, answers=answered(path, (ALL, True))))) == 360


def test_an_answered_table_joins_all_in_the_games_that_were_given_the_answer(tmp_path):
    path = write(tmp_path, BY_TOPIC)
    answers = answered(path, (ALL, True), ACTIVITIES)
    assert texts(load(tmp_path, SOUNDS, answers=answers)) == []
    assert len(texts(load(tmp_path, SOUNDS, only="deck.csv", answers=answers))) == 6
    assert load(tmp_path, ACTIVITIES, answers=answers).sizes() == [6, 0, 0, 0, 0, 0]
    answers = answered(path, (0, True), SOUNDS, answers)
    assert [len(texts(load(tmp_path, kind, answers=answers))) for kind in (SOUNDS, ACTIVITIES)] == [
        3,
        3,
    ]


@pytest.mark.parametrize(
    ("edited", "is_kept"),
    [
        ("front,back\nharp,strings\ntuba,horn\nyak,ox\n", True),
        ("\ufeffFront;Back\r\nlute;strings\r\ntuba;horn\r\n", True),
        ("back,front\nstrings,harp\nhorn,tuba\n", False),
        ("no,front,back\n1,harp,strings\n2,tuba,horn\n", False),
    ],
    ids=["a row added", "saved another way", "columns swapped", "a column added"],
)
def test_an_answer_lasts_as_long_as_the_tables_shape(tmp_path, edited, is_kept):
    answers = answered(write(tmp_path, "front,back\nharp,strings\ntuba,horn\n"), (0, True))
    write(tmp_path, edited)
    library = load(tmp_path, answers=answers)
    assert ("tuba" in texts(library), not library.found.unanswered) == (is_kept, is_kept)


def test_the_answers_for_a_full_folder_are_kept_and_no_more(tmp_path):
    answers = ""
    for number in reversed(range(MAX_FILES + 3)):
        answers = answered(
            write(tmp_path, FLASHCARDS, f"{number:02}.txt"), (0, False), before=answers
        )
    assert (len(answers), load(tmp_path, answers=answers).found.unanswered) == (448, [])
