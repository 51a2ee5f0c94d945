# Which message of a chain is the root, and what it may claim.
- name: advice after an error is no cause
  text: 'Ledger error: ledger has no room for another segment file: please check that the ledger is not full'
  headline: no room
- name: a generic cause leaves the headline to the written error around it
  text: 'Executor error: invalid backfill state: row_count: Connection refused (os error 111)'
  headline: row_count
- name: a third party's error is the root, even amid other words
  text: 'Ledger error: failed to upload the rotated ledger segment because No space left on device'
  headline: No space left
- name: a message inside a value is not the root
  text: 'Ledger error: ledger shard (cannot open the spool) is sealed and cannot be rotated'
  headline: is sealed
- name: a short cause beats a catch-all
  text: 'Executor error: source cannot pass validation: loft is bolted'
  headline: loft is bolted
- name: a written cause beats an unwritten message
  text: 'Ledger error: failed to upload the rotated ledger segment: worker expired'
  headline: worker expired
- name: an unwritten failure beats the message around it
  text: 'Ledger error: failed to upload the rotated ledger segment: cannot open the spool'
  headline: cannot open the spool
- name: a short message that a wrapper passes on beats an unwritten one around it
  text: 'failed to upload the rotated ledger segment: Ledger error: loft is bolted'
  headline: loft is bolted
- name: a long message is the cause, though it names no failure
  text: 'Ledger error: cannot open the spool: ledger compaction took its time today'
  headline: took its time
- name: a cause in the same line beats a wrapper that points elsewhere
  log: ['03:00:00 $sink Pigeon error: the bird flew off']
  headline: 'Pigeon error: the bird flew off'
  symptom: false
- name: so does an unknown cause
  log: ['03:00:00 $source the broker ate the offsets']
  symptom: false
  standings: [live]
- name: the template that explains more of the words wins
  text: 'Executor error: invalid backfill state: cdc_offset_low'
  headline: 'invalid backfill state: cdc_offset_low'
- name: with no wrapper to go by, the longer of two wins
  text: 'Executor error: tally 7 is overdrawn: by 3'
  headline: 'overdrawn: by 3'
- name: a message of the wrapper's own component beats a longer stranger
  text: 'Ledger error: tally 7 is overdrawn: by 3'
  headline: tally 7 is overdrawn
  says: Raised in meta
- name: inside a sink, a SQL error is the other database's
  text: 'Executor error: Sink error: Pigeon error: db error: ERROR: column "a" must appear in the GROUP BY clause or be used in an aggregate function'
  headline: Pigeon error
- name: a generic record is not lent to another part
  text: |
    thread 'rw-main' panicked at src/meta/src/ledger/rotate.rs:9:1:
    Encoding error: missing field `shards` at line 1 column 9
  record: null
  says: Panic in meta
- name: it is still used in its own part
  text: 'Sink error: Pigeon error: config error: missing field `topic`'
  record: connector-option-missing-field
- name: a short phrase of the meta node's is not found in a sink's error
  text: 'Executor error: Sink error: Pigeon error: tally 7 is overdrawn'
  headline: Pigeon error
- name: one site among several is not stated as the site
  text: 'Executor error: invalid backfill state: backfill_finished'
  says: one of 2 places
- name: unless the paste shows which
  log: ['03:00:00 ERROR risingwave_stream::executor::backfill::cdc::state_v2: invalid backfill state: backfill_finished']
  says: Raised at
- name: a typo that two messages fit equally is no match
  text: 'Ledger error: the ledger archive mirror rejected the second checkpoint of this shard'
  headline: null
- name: a near match may not drop a negation
  text: 'Ledger error: ledger has room for another segment file'
  headline: null
- name: words that merely overlap a message are no near match
  text: 'Ledger error: the rotated ledger segment looks odd'
  headline: null
- name: a word folded by a terminal is joined
  text: "Ledger error: ledger shard 4 is sea\nled and cannot be rotated"
  headline: ledger shard 4 is sealed and cannot be rotated
- name: three causes in one wrapper are three errors
  log:
    - '03:00:00 $sink Pigeon error: db error: ERROR: deadlock detected'
    - '03:00:01 $sink Pigeon error: db error: ERROR: permission denied for table payments'
    - '03:00:02 $sink Pigeon error: db error: ERROR: permission denied for table orders'
    - '03:00:03 $sink Pigeon error: db error: ERROR: duplicate key value violates unique constraint "a_pkey"'
    - '03:00:04 $sink Pigeon error: db error: ERROR: duplicate key value violates unique constraint "b_pkey" DETAIL: Key (id)=(7) already exists.'
  distinct: 3
- name: words that differ only in the letters a to f are different errors
  log:
    - '03:00:00 ERROR risingwave_meta::ledger: failed to serialize ledger 7'
    - '03:00:01 ERROR risingwave_meta::ledger: failed to deserialize ledger 7'
  distinct: 2
- name: the release upgraded from is not the one that runs
  text: 'since we moved from v2.5.3: Ledger error: ledger has no room for another segment file'
  release: v3.0.3
- name: the release that runs is
  text: 'we run v2.5.3: Ledger error: ledger has no room for another segment file'
  release: v2.5.3
