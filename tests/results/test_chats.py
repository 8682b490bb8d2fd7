import json
import zipfile
from pathlib import Path

import pytest

from wordlebot.base.errors import InputError

TWO = "Wordle 1,013 2/6\n\n⬛🟨🟩⬛⬛\n🟩🟩🟩🟩🟩"
THREE = "Wordle 1,013 3/6*\n\n⬜⬜⬜⬜⬜\n⬜🟦🟧⬜⬜\n🟧🟧🟧🟧🟧"
CODES = TWO.replace("⬛", ":black_large_square:").replace("🟨", ":large_yellow_square:")
CODES = CODES.replace("🟩", ":large_green_square:")
QUOTED = "".join(f"> {line}\n" for line in TWO.split("\n"))
HEADERS = [
    "28/03/2024, 09:15 - {}: ",
    "3/28/24, 9:15\u202fPM - {}: ",
    "28.03.24, 09:15 - {}: ",
    "28/3/2024 9:15 p.\u00a0m. - {}: ",
    "2024/03/28 下午9:15 - {}: ",
    "2024. 3. 28. 오후 9:15 - {}: ",
    "\u200e[28/03/2024, 09:15:02] ~\u202f{}: \u200e",
    "[3/28/24, 9:15:02\u202fAM] \u202a{}\u202c: ",
    "[28.3.2024 klo 9.15.02] {}: ",
    "[09:15, 28/03/2024] {}: ",
    "[2024-03-28 09:15:02] {}: ",
    "[3/28/2024 9:15 AM] {} (pinned)\n",
    "[28-Mar-24 09:15 AM] {}\n",
    "{}, [28.03.2024 09:15]\n",
    "{} — Today at 9:15 AM\n",
    "{}\n — \n28/03/2024 09:15\n",
    "> {}:\n",
    "{}\n:coffee:  9:15 AM\n",
    "{}  [9:15 AM]\n",
    "{}\n  9:15 AM\n",
    "From: {} (+15550100)\nType: incoming\nSent: Thu, 28 Mar 2024 09:15:02 +0000\n\n",
]
TELEGRAM = [
    {"type": "service", "actor": "mum", "text": ""},
    {"from": "dad", "forwarded_from": "mum", "text": TWO},
    {"from": "mum", "date": "2024-03-28T09:15:02", "text": [{"type": "bold", "text": TWO[:6]}, TWO[6:]]},
    {"from": "dad", "text": THREE, "text_entities": [{"type": "plain", "text": THREE}]},
]
DISCORD = [
    {"author": {"name": "mum1", "nickname": "mum"}, "timestamp": "2024-03-28T09:15:02+00:00", "content": TWO},
    {"author": {"name": "dad"}, "content": THREE},
]
SLACK = [
    {"user": "U1", "text": CODES},
    {"user": "U1", "text": "phew", "user_profile": {"real_name": "mum"}},
    {"user": "U2", "text": QUOTED.replace(">", "&gt;") + THREE, "user_profile": {"real_name": "dad"}},
]


def page(*messages):
    blocks = (
        '<div class="message default clearfix"><div class="date" title="28.03.2024 09:15:02">09:15</div>'
        + f'<div class="from_name">{name} </div>' * bool(name)
        + f'<div class="text">{"<br>".join(lines)}</div></div>'
        for name, lines in messages
    )
    return "<!DOCTYPE html>" + "".join(blocks)


def scores(run):
    return [(game["player"], len(game["guesses"]), game["hard"]) for game in run("export", "--json")]


@pytest.mark.parametrize(
    "chat",
    [
        *(
            f"{h.format('mum')}hi\n{h.format('mum')}{TWO}\n{h.format('dad')}{QUOTED}{THREE}\n"
            for h in HEADERS
        ),
        json.dumps({"name": "family", "messages": TELEGRAM}, indent=1),
        json.dumps({"guild": {"name": "family"}, "messages": DISCORD}),
        json.dumps(SLACK),
        "\n".join(json.dumps({"sender": s, "body": text}) for s, text in (("mum", TWO), ("dad", THREE))),
        f'AuthorID,Author,Date,Content\n"1","mum","2024-03-28T09:15","{TWO}"\n"2","dad","","{THREE}"\n',
        page(("mum", ["hi"]), ("", TWO.split("\n")), ("dad", THREE.split("\n"))),
    ],
    ids=lambda chat: ascii(chat[:24]),
)
def test_each_sender_is_a_player(run, chat):
    tally = run("add", "--json", stdin=chat)
    assert (tally["conflicts"], tally["notices"]) == (0, [])
    assert scores(run) == [("mum", 2, False), ("dad", 3, True)]


def test_a_zip_and_its_folder_are_read(run):
    with zipfile.ZipFile("slack.zip", "w") as archive:
        archive.writestr("wordle/2024-03-28.json", json.dumps(SLACK[:1]))
        archive.writestr("users.json", json.dumps([{"id": "U1", "profile": {"real_name": "mum"}}]))
        archive.writestr("photo.jpg", b"\0\xff")
        archive.extractall("slack")
    assert [run("add", "--from", name, "--json")["added"] for name in ("slack.zip", "slack")] == [1, 0]
    assert scores(run) == [("mum", 2, False)]


def test_a_cut_export_is_refused(run):
    Path("result.json").write_text(json.dumps(TELEGRAM)[:-9])
    with pytest.raises(InputError, match="cut off"):
        run("add", "--from", "result.json")


def test_names(run):
    chat = "".join(f"{HEADERS[0].format(name)}{TWO}\n" for name in ("Bot", "Åsa", "åsa", "a\x1b[2J", "dad"))
    with pytest.raises(InputError, match="one person's"):
        run("add", "--player", "mum", stdin=chat)
    run("add", "--me", "Dad", stdin=chat)
    assert [name for name, *_ in scores(run)] == ["bot (chat)", "Åsa", "a [2J", "me"]
    assert run("log", "--json") == []
    assert run("stats", "--player", "ÅSA", "--json")["played"] == 1


@pytest.mark.parametrize("with_the_times", [0, 9])
def test_a_clone_with_the_same_title_is_told_by_its_dates(run, with_the_times):
    def posts(days, first):
        return "".join(
            f"2{n}/03/2024, 09:15 - mum: {TWO.replace('1,013', str(first + n))}\n" for n in range(days)
        )

    chat = posts(3, 700) + posts(max(with_the_times, 1), 1005)
    tally = run("add", "--json", stdin=chat)
    assert (tally["added"], len(tally["notices"])) == (max(with_the_times, 1), 3)
