from liarsdice_api.server.fair_queue import FairQueue


def queue_of(*callers):
    queue = FairQueue()
    for number, caller in enumerate(callers):
        queue.add(tuple(caller), (caller, number))
    return queue


def served(queue, may_go=bool):
    order = []
    while item := queue.first(may_go):
        queue.remove(tuple(item[0]), item, served=True)
        order.append(item)
    return order


def test_addresses_take_turns_and_so_do_the_tokens_at_each():
    order = served(queue_of("a1", "a1", "a1", "a2", "b1", "b1"))
    assert order == [("a1", 0), ("b1", 4), ("a2", 3), ("b1", 5), ("a1", 1), ("a1", 2)]


def test_a_caller_who_may_not_go_holds_up_nobody():
    queue = queue_of("a1", "a2", "b1")
    assert served(queue, lambda item: item[0] != "a1") == [("a2", 1), ("b1", 2)]
    assert list(queue) == [("a1", 0)]


def test_whoever_has_more_waiting_finds_it_more_crowded():
    queue = queue_of("a1", "a1", "a1", "a2")
    assert [queue.crowding(tuple(caller)) for caller in ("a1", "a2", "a3", "b1")] == [7, 5, 4, 0]
