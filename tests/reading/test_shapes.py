from bot.reading.shapes import Shapes


def test_a_span_that_is_left_open_takes_no_line_with_it():
    lines = ["ERROR query{sql=SELECT 1", "FROM t}: failed", "stage{id=7}: done 12"]
    for ending in ("", "\n"):
        shapes, _ = Shapes(bool).of(lines, "\n".join(lines) + ending)
        assert shapes == [b"ERROR query{sql=SELECT ", b"FROM t}: failed", b"stage done "]
