from liarsdice_api.server.line import Line


def line_of(*callers):
    line = Line()
    for number, caller in enumerate(callers):
        line.add(tuple(caller), (caller, number))
    return line


def served(line, may_go=bool):
    order = []
    while item := line.first(may_go):
        line.remove(tuple(item[0]), item, served=True)
        order.append(item)
    return order


def test_addresses_take_turns_and_so_do_the_tokens_at_each():
    order = served(line_of("a1", "a1", "a1", "a2", "b1", "b1"))
    assert order == [("a1", 0), ("b1", 4), ("a2", 3), ("b1", 5), ("a1", 1), ("a1", 2)]


def test_a_caller_who_may_not_go_holds_up_nobody():
    line = line_of("a1", "a2", "b1")
    assert served(line, lambda item: item[0] != "a1") == [("a2", 1), ("b1", 2)]
    assert list(line) == [("a1", 0)]


def test_whoever_has_more_waiting_finds_it_more_crowded():
    line = line_of("a1", "a1", "a1", "a2")
    assert [line.crowding(tuple(caller)) for caller in ("a1", "a2", "a3", "b1")] == [7, 5, 4, 0]
