id: pulsar-consumer-disconnected
area: source
severity: warning
family: connectivity
tags: [pulsar, source, network]
messages:
  - template: 'Consumer: messages::next: returning Disconnected'
    third_party: pulsar-rs
    sites:
      - path: src/connector/src/source/pulsar/source/reader.rs
        line: 417
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'pulsar::consumer::engine: rx terminated'
    third_party: pulsar-rs
  - template: 'pulsar::consumer: rx terminated'
    third_party: pulsar-rs
  - template: 'rx terminated'
    third_party: pulsar-rs
    generic: true
  - template: 'Error sending end event to channel - send failed because receiver is gone'
    third_party: pulsar-rs
  - template: 'pulsar::consumer: Consumer: messages::next: returning Disconnected'
    third_party: pulsar-rs
example: |
  WARN rw-streaming pulsar::consumer::engine: rx terminated
meaning: >-
  A Pulsar consumer's stream of messages has ended. If the reader is still in use, the client
  normally subscribes again.
trigger: >-
  The broker closes the connection or the consumer, or RisingWave discards the reader.
situations:
  - >-
    A broker restarted, or the topic moved to another one.
  - >-
    The reader is rebuilt again and again after another error, logged as `stream source reader
    error`.
solutions:
  - risk: read-only
    text: >-
      See whether the subscription has a consumer that receives messages; for a partitioned topic,
      use `partitioned-stats`.
    command: >-
      pulsar-admin topics stats <topic>
    runs_on: shell
  - risk: destructive
    text: >-
      If the brokers are healthy and a source that was receiving rows stays stalled, rebuild the
      readers as a superuser. All streaming jobs restart.
    command: >-
      RECOVER;
    runs_on: RisingWave
    loses: >-
      Writes acknowledged after the last checkpoint, along with unfinished foreground `CREATE`s.
related:
  - {id: pulsar-connection-failed, relation: similar}
  - {id: source-reader-retrying, relation: similar}
provenance: {origin: model-written, verified: true}
