"""The question about a table, through the keys and the screen."""

from player import PLAN, SOUND, power_on

SHEET = "content/sheet.csv"
BY_TOPIC = b"Birds,Tools,Sports\nJay,Saw,Golf\nSwan,Drill,\nWren,,\n"


def asked(content=BY_TOPIC):
    return power_on(files={SHEET: content}).start(SOUND, Cards="Device", Deck="sheet.csv")


def dealt(player, count):
    player.start_clock()
    return " ".join((player.text, player.tap("PASS"))[0] for _ in range(count))


def test_it_offers_the_likely_answer_and_shows_what_each_would_deal():
    player = asked()
    assert player.selected == "Column All"
    assert "Top row Heading • Birds: Jay" in player.text
    player.tap("KNOB")
    offered = [(player.turn(1), player.selected)[1] for _ in range(4)]
    assert offered == ["Column Lines", "Column 1", "Column 2", "Column 3"]
    assert "• Golf" in player.text
    assert "Jay" not in player.text
    player.tap("KNOB")
    player.set("Top row", "Card")
    assert "• Sports • Golf" in player.text


def test_headings_become_the_faces_of_the_die():
    player = asked()
    player.tap("ROLL")
    rolled = set()
    for _ in range(25):
        player.roll()
        rolled.add(player.status["topic"])
        player.tap("UNDO")
    assert rolled == {"Birds", "Tools", "Sports", None}


def test_it_is_asked_once_through_a_cut_and_an_edit():
    player = asked()
    player.set("Column", "2")
    player.tap("ROLL")
    player.device.files[SHEET] = BY_TOPIC + b"Rook,Axe,\n"
    player.device.unplug()
    player.start(SOUND)
    seen = dealt(player, 3)
    assert [word in seen for word in ("Saw", "Drill", "Axe", "Jay")] == [True, True, True, False]


def test_undo_goes_back_to_the_set_up_and_answers_nothing():
    player = asked()
    player.tap("UNDO")
    assert player.selected == "Teams 2"
    player.tap("ROLL")
    assert player.selected == "Column All"


def test_the_set_up_changes_the_answer():
    player = asked()
    player.set("Column", "2")
    player.tap("ROLL")
    player.device.unplug()
    player.choose(SOUND)
    player.select("Columns")
    player.tap("KNOB")
    assert player.selected == "Column 2"
    player.set("Column", "3")
    player.tap("ROLL")
    assert player.selected == "Columns Change"
    player.tap("ROLL")
    if "unfinished" in player.text:
        player.tap("ROLL")
    assert dealt(player, 2).count("Golf") == 2


def test_all_neither_asks_about_a_table_nor_reports_it():
    player = power_on(files={SHEET: BY_TOPIC}).start(SOUND, Cards="Device")
    assert player.phase == "roll"


def test_any_game_can_play_a_table():
    player = power_on(files={SHEET: BY_TOPIC}).start(PLAN, Lists="Device", Deck="sheet.csv")
    assert "• Jay • Saw • Golf" in player.text
    player.tap("ROLL")
    assert player.phase == "roll"


def test_an_answer_that_gives_no_cards_says_so():
    player = asked(b"Jay,caf\xe9\nSaw,th\xe9\n")
    assert "No cards this way" in player.text
