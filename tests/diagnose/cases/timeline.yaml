# Which error of a log matters now.
- name: tonight's outage beats yesterday's test topic
  log: ['03:00:00 x5/30 $sink$no_topic', '21:02:00 x4/20 $row_count', '21:02:00.1 x4/20 $closed']
  headline: row_count
  standings: [live, consequence, ended]
  doubt: null
- name: a root logged once leads consequences that run for hours
  log: ['03:00:00 $row_count', '03:00:40 x12/1200 $unreachable']
  headline: row_count
  standings: [live, consequence]
- name: a failed login leads timeouts that begin twenty minutes later
  log: ['03:00:00 $login', '03:20:00 x8/900 $sink$timed_out']
  headline: SASL authentication error
  standings: [live, consequence]
- name: a consequence logged before its cause still follows it
  log: ['[rw-compute-1] 03:00:00 $closed', '[rw-compute-0] 03:00:00.2 $row_count']
  headline: row_count
  pods: [rw-compute-0]
  says: rw-compute-0
- name: a panic has no time, and is dated by the restart after it
  log:
    - '03:00:00 x5/30 $sink$no_topic'
    - $panic
    - '14:00:09 $routine'
  headline: spool drained
  says: Panic
  standings: [live, ended]
- name: a panic's lines are kept together among another pod's
  log:
    - "[rw-compute-0] thread 'rw-streaming' panicked at src/storage/src/hummock/spool.rs:2:5:"
    - '[rw-compute-1] 03:00:00 $closed'
    - '[rw-compute-0] spool drained twice within epoch 8'
  headline: spool drained twice within epoch 8
  pods: [rw-compute-0]
- name: a failure that recovered is told from the next, minutes later
  log:
    - '03:00:00 $row_count'
    - '03:00:05 $recovered'
    - '03:04:00 x3/10 $unreachable'
  headline: Connection refused
  standings: [consequence, recovered]
- name: a crash loop that reports success at each turn has not recovered
  log: ['03:00:00 x6/40 $row_count', '03:00:05 x6/40 $recovered']
  standings: [live]
- name: barriers that complete say nothing of a sink
  log: ['03:00:00 x9/30 $sink$no_topic', '03:04:01 x3/80 $recovered']
  standings: [live]
  says: sink 42
- name: an old crash does not explain a node that goes silent now
  log: ['03:00:00 $row_count', '03:00:00.1 $closed', '03:40:00 x5/10 $unreachable']
  headline: Connection refused
  standings: [consequence, ended, ended]
- name: what was there before a trouble is not its consequence
  log: ['03:00:00 x20/600 $unreachable', '06:05:00 $no_room', '06:10:00 x3/5 $sealed']
  headline: is sealed
  standings: [live, ended, chronic]
- name: timeouts that came first are not put down to a later failed login
  log: ['03:00:00 x60/60 $sink$timed_out', '03:30:00 $login']
  headline: MessageTimedOut
  standings: [live, ended]
- name: a live failure beats one that stopped ten minutes ago
  log: ['03:00:00 x30/60 $sink$no_topic', '03:20:00 $no_room']
  headline: UnknownTopicOrPartition
- name: a single error now beats one that stopped ten minutes ago
  log: ['03:00:00 x10/60 $sink$no_topic', '03:20:00 $unreachable']
  standings: [consequence, ended]
- name: two independent live failures are both named, the newer first
  log: ['03:00:00 x40/60 $sink$no_topic', '03:30:00 x20/30 $source$no_access']
  headline: Topic authorization failed
  says: source orders (12)
  standings: [live, live]
  doubt: several-live
- name: a source and a sink that fail together are two failures
  log: ['03:00:00 x5/60 $sink$no_topic', '03:00:01 x5/60 $source$no_access']
  standings: [live, live]
- name: an outage comes before a newer failure of one sink
  log: ['03:00:00 x40/60 $sealed', '03:30:00 x10/60 $sink$no_topic']
  headline: is sealed
- name: one stray error does not displace a sink that keeps failing
  log: ['03:00:00 x30/60 $sink$no_topic', '03:28:30 $no_room']
  headline: UnknownTopicOrPartition
- name: a failure with a cause comes before newer errors that have none
  log: ['03:00:00 x30/60 $sink$no_topic', '03:20:00 x10/60 $unreachable']
  headline: UnknownTopicOrPartition
  doubt: null
- name: errors of one instant are one trouble, led by the first
  log: ['03:00:00 $no_room', '03:00:01 x3/20 $row_count']
  headline: no room
  standings: [live, accompanying]
- name: a second failure soon after an outage began belongs to it
  log: ['03:00:00 $row_count', '03:01:00 x9/20 $sealed']
  headline: row_count
  standings: [live, accompanying]
- name: the records tie a later failure to its cause
  log:
    - '03:00:00 x9/60 ERROR risingwave_object_store: No space left on device'
    - '03:04:00 x5/60 ERROR risingwave_storage: range start index 18446744073709551612 out of range for slice of length 0'
  headline: No space left
  standings: [live, accompanying]
- name: a missing broker explains the failed fetch that the records tie to it
  log:
    - '03:00:00 x9/60 ERROR risingwave_meta::stream: topic orders not found'
    - '03:04:00 x5/60 $source failed to fetch metadata from kafka (b:9092)'
  headline: topic orders not found
  standings: [live, consequence]
- name: a fresh warning just before a silent death may be the cause
  log: ['03:00:00 $padded', '03:01:00 $join', '03:02:00 x9/30 $unreachable']
  headline: large rows matched
  doubt: only-a-warning
- name: a chronic warning is not blamed for a silent death
  log: ['00:00:00 x10/1200 $join', '03:02:00 x9/30 $unreachable']
  headline: Connection refused
  standings: [consequence, chronic]
- name: a chronic error comes after a failure that stopped lately
  log: ['00:00:00 x20/600 $upload', '02:50:00 x3/20 $row_count']
  standings: [ended, chronic]
  doubt: nothing-live
- name: a warning that keeps coming beats a failure of last week
  log: ['03:00:00 $row_count', '170:00:00 x9/30 $padded']
  standings: [warning, ended]
- name: a refused statement comes after a failure, however old
  log: ['03:00:00 $row_count', '09:00:00 x2/30 $typo']
  standings: [ended, refused]
- name: a statement that passes on the cluster's failure is no typo
  log:
    - '03:00:00 $typo'
    - >-
      03:00:30 ERROR pgwire::pg_protocol: error when process message error=Failed to run the query:
      The cluster is recovering: ledger shard 4 is sealed and cannot be rotated
    - '03:01:00 $typo'
  standings: [live, refused]
- name: a load balancer's probes are harmless
  log: ['03:00:00 $typo', '03:00:10 x30/60 $probe']
  standings: [refused, harmless]
- name: a log with nothing but probes is healthy
  log: ['03:00:00 x3/60 $probe', '03:00:10 x3/60 $routine']
  speaks: false
- name: a warning with no record is a warning, or a mere remark
  log:
    - '03:00:00  WARN risingwave_meta::ledger: failed to upload the rotated ledger segment'
    - '03:00:09  WARN risingwave_meta::ledger: ledger compaction took its time today'
  standings: [warning, harmless]
- name: a warning that stops a source is a failure
  log: ['03:00:00 x5/60 $source Undefined field `id` at ``']
  standings: [live]
- name: an old known error is not offered for an unknown live one
  log: ['03:00:00 x3/30 $sink$no_topic', '21:00:00 x5/30 $unknown']
  speaks: false
  doubt: unknown-cause
- name: values come from the run that is live
  log:
    - '03:00:00 ERROR risingwave_meta::stream: topic test_topic not found'
    - '21:00:00 x3/30 ERROR risingwave_meta::stream: topic orders not found'
  headline: topic orders not found
- name: errors with no times keep their order, and the card says so
  text: |
    Executor error: exchange channel from local upstream actor 7 closed unexpectedly
    Ledger error: ledger shard 4 is sealed and cannot be rotated
    Executor error: invalid backfill state: row_count
  headline: is sealed
  standings: [null, null, consequence]
  doubt: no-times
- name: a panic that words itself as a consequence is still the failure
  log:
    - '03:00:00 $closed'
    - |-
      thread 'rw-main' panicked at src/storage/src/hummock/spool.rs:9:1:
      called `Result::unwrap()` on an `Err` value: Connection refused (os error 111)
  standings: [live, consequence]
