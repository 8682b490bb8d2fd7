"""The local page's switches, gates and faults. tests/localsite has their full effects."""

import json
from datetime import date
from http.client import HTTPConnection

import pytest

from wordlebot.localsite.server import LocalSite

ACCEPTED = [
    *("answer=lion", "answer=abandonment", "date=2025-03-01", "animation=0.5", "hard=1", "seed=7"),
    *("decoy=crane", "gates=consent,welcome,advert,help:500,promo@7"),
    "faults=drop-keys,refuse,slow,late-board,hang,unknown-state,forget",
    *("faults=refuse:2,hang:2,unknown-state:2", "faults=blank", "faults=captcha"),
]
# The last is the control: what the page does not know, it refuses.
STATUSES = dict.fromkeys(ACCEPTED, 200) | {"faults=blocked": 403, "faults=down": 503, "faults=unheard": 400}
WAYS_OUT = {
    "consent": "Reject all",
    "welcome": "Play",
    "advert": "Continue to Wordle",
    "help": "Close",
    "promo": "Close",
}


def get(site, path, host="127.0.0.1", timeout=30):
    connection = HTTPConnection("127.0.0.1", site.port, timeout=timeout)
    try:
        connection.request("GET", path, headers={"Host": host})
        reply = connection.getresponse()
        return reply.status, reply.read().decode()
    finally:
        connection.close()


def test_every_switch_gate_and_fault_is_known(site):
    assert {query: get(site, f"/?{query}")[0] for query in STATUSES} == STATUSES
    with pytest.raises(TimeoutError):
        get(site, "/?faults=stall", timeout=0.2)


def test_host_names_and_the_decoy(site):
    assert [get(site, "/", host)[0] for host in ("localhost", "wordlebot.localhost")] == [200, 200]
    assert json.loads(get(site, "/svc/wordle/v2/2025-03-01.json?decoy=crane")[1])["solution"] == "crane"


def test_the_way_out_of_each_gate(page, own_site):
    page.goto(f"{own_site.url}?gates={','.join(WAYS_OUT)}")
    for label in WAYS_OUT.values():
        page.get_by_role("dialog").get_by_role("button", name=label, exact=True).click()
    assert page.get_by_role("dialog").count() == 0
    assert "reject" in page.evaluate("localStorage.consent")


def test_from_python():
    with LocalSite(switches={"animation": 0}) as site:
        assert site.url == f"http://127.0.0.1:{site.port}/"
        assert site.answer_on(date(2025, 3, 1)) == "rumba"
        assert get(site, "/")[0] == 200
        site.switches["faults"] = "down"
        assert get(site, "/")[0] == 503
