from liarsdice_api.server.handover import Handover
from tests.support.clients import in_background
from tests.support.programs import PATIENCE, eventually


def test_work_goes_to_whoever_asked_last():
    handover = Handover()
    first = in_background(handover.get)
    eventually(lambda: len(handover._idle) == 1)
    last = in_background(handover.get)
    eventually(lambda: len(handover._idle) == 2)
    handover.put("a move")
    handover.put("another")
    assert (last.result(PATIENCE), first.result(PATIENCE)) == ("a move", "another")


def test_work_that_finds_nobody_idle_keeps_its_order():
    handover = Handover()
    for number in range(3):
        handover.put(number)
    assert [handover.get() for _ in range(3)] == [0, 1, 2]
