id: update-pair-broken
area: streaming
severity: critical
family: broken-invariant
tags: [panic, exchange]
messages:
  - template: missing U- before U+
    sites:
      - path: src/stream/src/executor/dispatch.rs
        line: 1006
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: missing U+ after U-
    sites:
      - path: src/stream/src/executor/dispatch.rs
        line: 1023
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'expect a U- before U+ U+ row: {row}'
    sites:
      - path: src/common/src/array/stream_chunk_iter.rs
        line: 107
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/stream/src/executor/backfill/utils.rs
        line: 664
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'expect a U+ after U- U- row: {row} row after U-: {next_row}'
    sites:
      - path: src/common/src/array/stream_chunk_iter.rs
        line: 97
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/stream/src/executor/backfill/utils.rs
        line: 655
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: expect a U- before U+
    sites:
      - path: src/common/src/array/stream_chunk_iter.rs
        line: 85
        commit: f27f085e4433eb4b3b9e8df61b3f94406f654d89
        release: v1.2.0
  - template: expect a U+ after U-
    sites:
      - path: src/common/src/array/stream_chunk_iter.rs
        line: 78
        commit: f27f085e4433eb4b3b9e8df61b3f94406f654d89
        release: v1.2.0
  - template: invisible row between U- and U+, op = {op}
    sites:
      - path: src/stream/src/executor/dispatch.rs
        line: 996
        commit: f07678212a8f5ffeaab0453db4b321720cadff42
        release: v2.6.0
  - template: 'update check failed on `{executor}`: expect U+ after U-: first row: {first} second row: {second}'
    sites:
      - path: src/stream/src/executor/wrapper/update_check.rs
        line: 44
        commit: f27f085e4433eb4b3b9e8df61b3f94406f654d89
        release: v1.2.0
example: |
  thread 'rw-streaming' (212) panicked at src/stream/src/executor/dispatch.rs:1006:22:
  missing U- before U+
meaning: >-
  One half of an update arrived without the other. An update travels as an old row (`U-`) directly
  followed by a new row (`U+`), and an operator hid or split off one of them. It is an engine bug,
  and it can repeat after each recovery.
trigger: A dispatcher or another operator walks a chunk that has an unpaired update row.
situations:
  - >-
    Removal of no-op updates hid only half of a pair.
solutions:
  - risk: read-only
    text: >-
      Check the running release, and get the job's SQL from the `await tree context` below the
      panic.
    command: SELECT version();
    runs_on: RisingWave
  - risk: interrupts
    text: On an older release, try the newest patch release, which may have a fix.
  - risk: interrupts
    text: >-
      If the nodes keep crashing, set this and restart the meta node to pause ingestion. This aborts
      foreground `CREATE`s.
    command: ALTER SYSTEM SET pause_on_next_bootstrap TO true;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      If the crashes go on, drop the job. Then run `risectl meta resume` if the cluster is paused.
    loses: That job and its dependants, until you create them again.
known_bugs:
  - issue: 23595
  - issue: 25382
related:
  - id: update-changes-stream-key
    relation: similar
provenance: {origin: model-written, verified: true}
