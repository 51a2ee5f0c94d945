id: etcd-space-exceeded
area: meta-store
severity: critical
family: resource-limit
tags: [meta-store, meta]
messages:
  - template: "mvcc: database space exceeded"
    third_party: etcd
example: |
  WARN risingwave_meta::barrier: Meta store error: grpc request error: status: ResourceExhausted, message: "etcdserver: mvcc: database space exceeded"
meaning: >-
  The etcd meta store of an old release has reached its size quota and rejects writes. Each
  checkpoint adds revisions, which pile up unless etcd compacts them.
trigger: >-
  etcd's database file passes `--quota-backend-bytes` (2 GiB by default) and raises its NOSPACE
  alarm.
situations:
  - >-
    etcd runs without automatic compaction, or has never been defragmented.
solutions:
  - risk: read-only
    text: >-
      Read the size and the alarm.
    command: >-
      etcdctl endpoint status -w table; etcdctl alarm list
    runs_on: shell
  - risk: interrupts
    text: >-
      Restart etcd with a larger `--quota-backend-bytes`, then reclaim free pages and clear the
      alarm.
    command: >-
      etcdctl defrag && etcdctl alarm disarm
    runs_on: shell
prevention:
  - >-
    Run etcd with `--auto-compaction-mode=periodic` and a short `--auto-compaction-retention`, or
    move to a SQL meta store.
related:
  - {id: etcd-request-too-large, relation: similar}
references:
  - title: "Meta failure"
    url: https://docs.risingwave.com/troubleshoot/meta-failure
provenance: {origin: model-written, verified: true}
