id: pulsar-subscription-busy
area: source
severity: warning
family: conflict
tags: [pulsar, source]
messages:
  - template: 'Exclusive consumer is already connected'
    third_party: Apache Pulsar
    sites:
      - path: src/connector/src/source/pulsar/source/reader.rs
        line: 181
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'answered ConsumerBusy'
    third_party: pulsar-rs
  - template: 'Server error (Some(ConsumerBusy))'
    third_party: pulsar-rs
example: |
  ERROR rw-streaming pulsar::retry_op: subscribe(persistent://public/default/orders) answered ConsumerBusy ("Exclusive consumer is already connected"), retrying request after 5s
meaning: >-
  Pulsar refuses a new consumer, usually because another one holds the subscription that this source
  wants. In v3.0, subscriptions are exclusive, and named from a prefix, the fragment id and the
  actor id.
trigger: >-
  A reader subscribes, typically while the broker still lists a consumer under that name.
situations:
  - >-
    The broker has not yet noticed that a crashed node's connection is dead.
  - >-
    Two RisingWave clusters read one topic and happen to use the same ids.
solutions:
  - risk: read-only
    text: >-
      Find the holder's address under the subscription's `consumers`, naming the partition if the
      topic has several.
    command: >-
      pulsar-admin topics stats <topic>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      When you create sources in several clusters, give each its own `subscription.name.prefix`.
  - risk: destructive
    text: >-
      If a dead holder does not time out, unload the topic, which makes all its clients reconnect.
    command: >-
      pulsar-admin topics unload <topic>
    runs_on: shell
    loses: >-
      The positions of non-durable subscriptions, which RisingWave mostly uses: its other readers of
      the topic can repeat or skip messages.
related:
  - {id: pulsar-consumer-disconnected, relation: similar}
provenance: {origin: model-written, verified: true}
