"""Diagnostic output as RisingWave and kubectl print it. All of it is model-written."""

import io
import json
import textwrap

from PIL import Image, ImageDraw, ImageFont

SECRET = "hunter2-in-a-definition"
SINK_DDL = f"CREATE SINK orders_out FROM orders WITH (connector = 'jdbc', note = '{SECRET}')"
VIEW_DDL = f"CREATE MATERIALIZED VIEW revenue AS SELECT a[1] || '{SECRET}' FROM orders"

# What is under an actor's `Epoch`. `{id}` is the actor's, in hex.
WAITING = """
Materialize {id}00000002 [!!! 300.000s]
  Merge {id}00000001 [!!! 300.000s]
    LocalInput (actor 1) [!!! 300.000s]
"""
BUSY = """
Materialize {id}00000003 [!!! 300.000s]
  HashAgg {id}00000002 [!!! 299.000s]
    Merge {id}00000001 [1.250ms]  <== current
"""
FLUSHING = """
Materialize {id}00000002 [!!! 300.000s]
  store_flush [!!! 299.000s]
"""
FULL_SINK = """
Sink {id}00000002 [!!! 300.000s]
  consume_log (sink_id 9) [9000.000s]
    log_sinker_wait_next_response [!!! 300.000s]
    log_reader_next_item [!!! 299.000s]
"""
FLOWING = """
Materialize {id}00000002 [310.000ms]
  Merge {id}00000001 [85.000µs]
"""


def tree(actor, job, spans, epoch="!!! 300.000s"):
    below = textwrap.indent(spans.strip("\n").format(id=f"{actor:X}"), "    ")
    return f"Actor {actor}: `{job}` [9000.000s]\n  Epoch 8318328637423616 [{epoch}]\n{below}\n"


def as_json(text):
    """The same tree as risectl prints it by default."""
    top = []
    levels = [top]
    for line in text.splitlines():
        name, _, age = line.strip().removesuffix("  <== current").rpartition(" [")
        number = age.strip("! ]")
        digits = number.rstrip("mµs")
        ns = int(float(digits) * {"s": 1e9, "ms": 1e6, "µs": 1e3}[number[len(digits) :]])
        span = {"name": name, "is_verbose": False, "is_long_running": ns > 1e10 and "!" not in age}
        node = {"id": 1, "span": span, "elapsed_ns": ns, "children": []}
        depth = (len(line) - len(line.lstrip())) // 2
        levels[depth].append(node)
        levels[depth + 1 :] = [node["children"]]
    return json.dumps({"current": 1, "tree": top[0], "detached": []}, separators=(",", ":"))


def _actor(text):
    return text.split()[1].rstrip(":")


def risectl(trees, form=str):
    return "--- Actor Traces ---\n" + "".join(f">> Actor {_actor(t)}\n{form(t)}\n" for t in trees)


def dashboard(trees):
    entries = "".join(f"[Actor {_actor(text)}]\n{text}\n" for text in trees)
    return f"Await-Tree Dump of All Compute Nodes:\n\n{entries}"


def response(trees, form=str):
    return json.dumps({"actorTraces": {_actor(text): form(text) for text in trees}})


FORMS = {
    "risectl text": risectl,
    "risectl JSON": lambda trees: risectl(trees, as_json),
    "dashboard": dashboard,
    "API text": response,
    "API JSON": lambda trees: response(trees, as_json),
}

STUCK_SINK = dashboard([tree(1, "orders", WAITING), tree(7, SINK_DDL, FULL_SINK)])
HEALTHY_DUMP = dashboard([tree(1, VIEW_DDL, FLOWING, "400.000ms")])


def playbook_of(output):
    return output.lead and output.lead.playbook


def grid(names, rows):
    """As meta's report draws a table."""
    widths = [max(len(str(cell)) for cell in column) for column in zip(names, *rows, strict=True)]
    edge = "+" + "+".join("-" * (width + 2) for width in widths) + "+"
    head, *body = (
        "| " + " | ".join(str(c).ljust(w) for c, w in zip(row, widths, strict=True)) + " |"
        for row in (names, *rows)
    )
    between = f"\n|{edge[1:-1]}|\n".join(body)
    under = "+" + "=" * (len(edge) - 2) + "+"
    return "\n".join(filter(None, [edge, head, under, between, edge])) + "\n"


def report(completed="03:29:59", failures=(), stalled="", trees="", trees_first=False):
    """Made at 03:30. `failures` are pairs of a time and an error."""

    def events(title, rows):
        cells = [(f"2026-03-02 {time}.120+00:00", json.dumps(info)) for time, info in rows]
        return f"latest {title}\n{grid(['created_at', 'info'], cells)}\n"

    logs = (
        events("barrier completions", [(completed, {"durationSec": 0.4, "command": "Barrier"})])
        + events("barrier collection failures", [(t, {"error": e}) for t, e in failures])
        + events("worker node panics", [])
        + events(
            "dirty stream job clear-ups",
            [("01:00:00", {"id": 3, "definition": VIEW_DDL, "error": "clear during recovery"})],
        )
    )
    return (
        "report created at: 2026-03-02 03:30:00.123456789 UTC\n"
        "version: PostgreSQL 13.14.0-RisingWave-2.8.0 (0a1b2c3)\n\nnumber of actor: 8\n\nSINK\n"
        + grid(["id", "name", "definition"], [(9, "orders_out", SINK_DDL)])
        + (f"\nback pressured compaction groups: {stalled}\n" if stalled else "\n")
        + (trees + "\n" + logs if trees_first else logs + trees)
    )


def psql(names, rows):
    widths = [max(len(str(cell)) for cell in column) for column in zip(names, *rows, strict=True)]
    head, *body = (
        " " + " | ".join(str(c).ljust(w) for c, w in zip(row, widths, strict=True)).rstrip()
        for row in (names, *rows)
    )
    rule = "+".join("-" * (width + 2) for width in widths)
    return "\n".join([head, rule, *body, f"({len(rows)} rows)"]) + "\n"


def show_jobs(progress, statement=VIEW_DDL):
    names = ["Id", "Statement", "Create Type", "Progress"]
    return "dev=> SHOW JOBS;\n" + psql(names, [(1042, statement, "BACKGROUND", progress)])


def get_pods(*rows):
    return "NAME                    READY   STATUS    RESTARTS   AGE\n" + "\n".join(rows) + "\n"


def screenshot(text, background="#1e1e1e", ink="#d4d4d4", form="PNG", columns=None):
    """With `columns`, lines are cut at the window's edge as a terminal cuts them."""
    font = ImageFont.truetype("DejaVuSansMono.ttf", 14)
    lines = text.split("\n")
    width = columns or max(map(len, lines)) + 20
    lines = [line[at : at + width] for line in lines for at in range(0, len(line) or 1, width)]
    size = int(font.getlength("0") * width) + 20, 19 * len(lines) + 20
    draw = ImageDraw.Draw(image := Image.new("RGB", size, background))
    for number, line in enumerate(lines):
        draw.text((10, 10 + 19 * number), line, ink, font)
    image.save(picture := io.BytesIO(), form)
    return picture.getvalue()
