id: hummock-event-handler-gone
area: storage
severity: warning
family: recovery
tags: [hummock, recovery]
symptom: true
messages:
  - template: 'LocalInstanceGuard Drop SendError'
    sites:
      - path: src/storage/src/hummock/event_handler/mod.rs
        line: 277
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_storage::hummock::event_handler: LocalInstanceGuard Drop SendError table_id=31 instance_id=4
meaning: >-
  A state table was closed after the node's storage task had already ended. This is usually a side
  effect of the node stopping, and v3.0.3 logs it only at debug level.
trigger: >-
  Actors are torn down while the compute node stops.
situations:
  - >-
    The node is shutting down or being killed, with many state tables still open.
solutions:
  - risk: read-only
    text: >-
      Skip these lines, and read what comes before the first of them.
  - risk: read-only
    text: >-
      If the stop was not planned, check the container's exit reason.
    command: >-
      kubectl describe pod <pod>
    runs_on: shell
provenance: {origin: model-written, verified: true}
