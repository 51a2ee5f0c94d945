id: source-split-drop-not-allowed
area: source
severity: warning
family: external-system
tags: [source, meta, kafka]
messages:
  - template: split dropping happened, but it is not allowed
    sites:
      - path: src/meta/src/stream/source_manager/split_assignment.rs
        line: 538
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_meta::stream::source_manager::split_assignment: split dropping happened, but it is not allowed fragment_id=31 dropped_spltis={"4", "5"}
meaning: >-
  Partitions that a source was reading are no longer listed upstream. This check leaves them
  assigned, because dropping splits is not enabled for this connector.
trigger: Split discovery returns a set that lacks some of the assigned splits.
situations:
  - A Kafka or Pulsar topic was deleted and recreated with fewer partitions.
  - The broker address now leads to a different cluster.
solutions:
  - risk: read-only
    text: Find the source behind the fragment, and ask what happened to its topic.
    command: >-
      SELECT source_id, split_id FROM rw_catalog.rw_actor_splits WHERE fragment_id = <fragment_id>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Make the same address lead to the original cluster again, for example in DNS, or restore the
      partition count.
  - risk: destructive
    text: >-
      If the new topic is here to stay, recreate the source or table, as its offsets belong to the
      old one.
    loses: Saved offsets, dependent jobs and rows that the new topic lacks.
related:
  - {id: kafka-unknown-topic-or-partition, relation: causes}
provenance: {origin: model-written, verified: true}
