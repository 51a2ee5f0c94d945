id: nats-ack-failed
area: source
severity: warning
family: external-system
tags: [nats, source]
messages:
  - template: failed to ack NATS JetStream message
    sites:
      - path: src/connector/src/source/mod.rs
        line: 344
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_connector::source: failed to ack NATS JetStream message error=timed out: didn't receive ack in time subject="$JS.ACK.EVENTS.rw.1.52.52.1750000000000000000.0"
meaning: >-
  RisingWave could not confirm its acknowledgement of a message that it has already checkpointed.
  With `EOF while parsing a value` it is usually a false alarm. If the ack really was lost, the
  message can be delivered again.
trigger: Acknowledgements are sent to JetStream after a checkpoint.
situations:
  - >-
    The consumer's ack policy is `explicit` or `all`, and acks log the EOF text.
  - The NATS server is slow or the connection dropped.
solutions:
  - risk: read-only
    text: >-
      See whether the acknowledgement floor advances and redeliveries stay flat; if so, ignore the
      line.
    command: nats consumer info <stream> <consumer>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      If messages are being redelivered, check the server's health, and raise the consumer's ack
      wait well above the checkpoint interval (`consumer.ack_wait.sec` in a new definition).
prevention:
  - Ingest into a table with a primary key, so that redelivered messages do not become duplicates.
known_bugs:
  - {issue: 20447}
provenance: {origin: model-written, verified: true}
