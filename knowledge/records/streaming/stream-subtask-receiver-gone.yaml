id: stream-subtask-receiver-gone
area: streaming
severity: error
family: recovery
tags: [recovery]
symptom: true
messages:
  - template: 'actor downstream subtask failed'
    sites:
      - path: src/stream/src/executor/subtask.rs
        line: 69
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'after actor downstream subtask failed, another error occurs'
    sites:
      - path: src/stream/src/executor/subtask.rs
        line: 72
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::executor::subtask: actor downstream subtask failed
meaning: >-
  One part of an actor had output ready, but the part that consumes it had already ended. It stops
  too.
trigger: >-
  An executor that runs as a subtask sends a message after its consumer has ended.
situations:
  - >-
    Several such lines surround the one real error of a failing job.
solutions:
  - risk: read-only
    text: >-
      Find the `actor exit` line logged at about the same time, and paste its error.
    unless: {says: [actor exit]}
  - risk: read-only
    text: >-
      If this line has an `error` field, treat it as a second failure, which may only follow from
      the first.
related:
  - {id: stream-input-ended, relation: similar}
provenance: {origin: model-written, verified: true}
