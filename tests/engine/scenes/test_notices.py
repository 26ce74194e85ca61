from parlour.scenes.notices import Notices


def test_an_answer_replaces_one_that_was_seen_but_no_other_notice():
    notices = Notices()
    notices.tell("news")
    notices.tell_now("first")
    notices.update(1)
    notices.tell_now("second")
    notices.tell_now("third, at the same moment")
    assert list(notices.waiting) == ["third, at the same moment", "second", "news"]
