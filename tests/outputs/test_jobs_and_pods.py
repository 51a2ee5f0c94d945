import pytest

from tests.outputs import samples as s
from tests.outputs.samples import playbook_of

CDC_DDL = "CREATE TABLE orders (id INT PRIMARY KEY) FROM pg TABLE 'public.orders'"
EXPANDED = f"""-[ RECORD 1 ]--+------
ddl_id         | 1042
ddl_statement  | {s.VIEW_DDL}
progress       | 0.00% (0/81234)
initialized_at | 2026-03-02 01:00:00+00:00
"""
HEALTHY = "risingwave-meta-0   1/1   Running   0   12d"


def described(name="prod-compute-0", image="risingwavelabs/risingwave:v3.0.3", last="OOMKilled"):
    return f"""Name:         {name}
Status:       Running
Containers:
  compute:
    Image:          {image}
    State:          Running
      Started:      Mon, 02 Mar 2026 03:10:09 +0000
    Last State:     Terminated
      Reason:       {last}
      Exit Code:    137
      Finished:     Mon, 02 Mar 2026 03:10:02 +0000
    Ready:          True
    Restart Count:  4
  proxy:
    Image:          istio/proxyv2:1.20
    State:          Waiting
      Reason:       CrashLoopBackOff
"""


@pytest.mark.parametrize(
    "text",
    [
        s.show_jobs("0.00% (0/81234)"),
        f"```{s.show_jobs('0.00% (0/81234)').partition(';')[2].strip()}```",
        s.psql(["ddl_id", "ddl_statement", "progress"], [(1042, s.VIEW_DDL, "0.00% (0/81234)")]),
        EXPANDED,
        f"Id|Statement|Progress\n1042|{s.VIEW_DDL}|0.00% (0/81234)\n",
    ],
)
def test_a_job_is_named_and_its_statement_goes_no_further(sift, text):
    output, left = sift(text)
    assert output.jobs.jobs[0][0][:3] == ("1042", "revenue", "0.00% (0/81234)")
    assert (output.is_trouble, playbook_of(output)) == (True, "create-stuck")
    assert s.SECRET not in left + repr(output)


@pytest.mark.parametrize(
    ("looks", "is_trouble"),
    [
        (["40.00% (4/10)"], False),
        (["99.99% (12/10)"], True),
        (["40.00% (4/10)", "40.00% (4/10)"], True),
        (["99.99% (12/10)", "99.99% (15/10)"], False),
    ],
)
def test_a_job_under_way_is_no_trouble(sift, looks, is_trouble):
    output, _ = sift("".join(map(s.show_jobs, looks)))
    assert (output.is_trouble, playbook_of(output)) == (is_trouble, "create-stuck")


def test_a_cdc_table_has_its_own_playbook_and_an_empty_list_none(sift):
    assert playbook_of(sift(s.show_jobs("0.0%", CDC_DDL))[0]) == "cdc-snapshot-stuck"
    output, _ = sift(s.psql(["Id", "Statement", "Progress"], []))
    assert (output.jobs.jobs, playbook_of(output)) == ((), None)


@pytest.mark.parametrize(
    ("row", "playbook"),
    [
        ("risingwave-compute-1   0/1   OOMKilled   3 (20s ago)   2d", "node-oom"),
        ("rw-compactor-5d9f-x2x   0/1   CrashLoopBackOff   9   2d", "node-oom"),
        ("risingwave-compute-1   1/1   Running   1 (4m10s ago)   2d", "node-oom"),
        ("risingwave   compute-1   0/1   Evicted   0   2d", "node-oom"),
        ("risingwave-compute-1   0/1   Pending   0   25m", "recovery-loop"),
        ("risingwave-frontend-5d9f-x2x   0/1   ImagePullBackOff   0   1m", "cannot-connect"),
        ("risingwave-compactor-5d9f-x2x   0/1   Running   0   25m", "write-stall"),
        ("risingwave-compute-1   1/1   Running   7 (9d ago)   12d", None),
        ("risingwave-compute-1   1/1   Running   2 (3m ago)   4m", None),
        ("risingwave-compute-1   0/1   ContainerCreating   0   8s", None),
        ("risingwave-compute-1   1/1   Terminating   0   12d", None),
        ("loki-compactor-0   0/1   OOMKilled   3 (20s ago)   2d", None),
        ("risingwave-postgresql-0   0/1   CrashLoopBackOff   3 (20s ago)   2d", None),
    ],
)
def test_listed_pods(sift, row, playbook):
    output, _ = sift(s.get_pods(HEALTHY, row))
    assert (playbook_of(output), output.is_trouble) == (playbook, playbook is not None)
    assert all(pod.name in row for pod, _ in output.pods.ailing)


def test_pods_with_other_names_are_known_by_their_siblings(sift):
    dying = "stream-compute-0   0/1   OOMKilled   3   2d"
    assert sift(s.get_pods(dying))[0] is None
    assert sift(s.get_pods(dying, "stream-meta-0   1/1   Running   0   2d"))[0].is_trouble


def test_a_described_pod_is_known_by_its_image_and_judged_by_its_own_container(sift):
    ((pod, ailment),) = sift(described())[0].pods.ailing
    assert (pod.name, pod.restarts, ailment) == ("prod-compute-0", 4, "out-of-memory")
    assert pod.last_ended == "02 Mar 2026 03:10:02 +0000"
    assert not sift(described(last="Completed"))[0].is_trouble
    assert sift(described(image="trinodb/trino:440"))[0] is None


def test_a_table_of_something_else_passes_untouched(sift):
    text = s.psql(["id", "task", "progress"], [(1, "paint", "0%")])
    assert sift(text) == (None, text)
