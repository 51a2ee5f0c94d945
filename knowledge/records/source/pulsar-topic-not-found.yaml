id: pulsar-topic-not-found
area: source
severity: error
family: not-found
tags: [pulsar, source]
messages:
  - template: 'topic {topic} not found on broker, available topics: {available}'
    sites:
      - path: src/connector/src/source/pulsar/topic.rs
        line: 188
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by: topic persistent://public/default/orders not found on broker, available topics: ["persistent://public/default/audit"]
meaning: >-
  The Pulsar namespace has no such topic; the message lists those that it has. A bare name is looked
  up in `public/default`.
trigger: Listing the splits of a persistent topic that has no partition metadata.
situations:
  - The topic is in another tenant or namespace.
  - No producer has created it yet, or Pulsar removed it as inactive.
solutions:
  - risk: read-only
    text: Check where the topic lives.
    command: pulsar-admin topics list <tenant>/<namespace>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Create the topic, or repeat a refused `CREATE` with the full name,
      `persistent://tenant/namespace/topic`.
provenance: {origin: model-written, verified: true}
