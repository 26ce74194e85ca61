import pytest

from parlour.scenes.notices import Notices


def test_an_answer_replaces_one_that_was_seen_but_no_other_notice():
    notices = Notices()
    notices.tell("news")
    notices.tell_now("first")
    notices.update(1)
    notices.tell_now("second")
    notices.tell_now("third, at the same moment")
    assert list(notices.waiting) == ["third, at the same moment", "second", "news"]


@pytest.mark.parametrize(
    ("tell", "seen_for", "stays"),
    [(Notices.tell_now, 1.2, False), (Notices.tell_now, 0.3, True), (Notices.tell, 1.2, True)],
)
def test_only_an_answer_that_was_read_is_left_behind_with_its_screen(tell, seen_for, stays):
    notices = Notices()
    tell(notices, "Some words")
    notices.update(seen_for)
    notices.leave_screen()
    notices.update(0.3)
    assert bool(notices.waiting) is stays
