id: pubsub-endpoint-unreachable
area: source
severity: error
family: connectivity
tags: [pubsub, network, source, recovery]
messages:
  - template: 'tonic error : transport error: error trying to connect: tcp connect error: Connection refused'
    third_party: google-cloud-gax
    sites:
      - path: src/connector/src/source/google_pubsub/mod.rs
        line: 145
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'tonic error : transport error'
    third_party: google-cloud-gax
    sites:
      - path: src/connector/src/source/google_pubsub/mod.rs
        line: 145
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::stream_manager: actor exit with error actor_id=88 error=Executor error: Connector error: tonic error : transport error: error trying to connect: tcp connect error: Connection refused (os error 111)
meaning: >-
  The Google Cloud client could not open its gRPC connection, typically to Pub/Sub. A refused
  connection usually points to an emulator address.
trigger: A Google Cloud connector builds its client, at creation or when its actors restart.
situations:
  - The emulator has stopped, while a source that uses it still exists.
  - '`pubsub.emulator_host` is `localhost`, and RisingWave runs in a container.'
  - Outbound traffic to Google's APIs is blocked.
solutions:
  - risk: read-only
    text: See which Pub/Sub sources exist and where they point.
    command: >-
      SELECT name, definition FROM rw_catalog.rw_sources WHERE connector ILIKE 'google_pubsub';
    runs_on: RisingWave
    when: {role: [source]}
  - risk: read-only
    text: See which Google Cloud sinks exist and where they point.
    command: >-
      SELECT name, definition FROM rw_catalog.rw_sinks WHERE connector ILIKE 'google_pubsub' OR
      connector ILIKE 'bigquery';
    runs_on: RisingWave
    when: {role: [sink]}
  - risk: changes-cluster
    text: >-
      Start the emulator and recreate its topic and subscription, which it does not keep, or open
      the route to `pubsub.googleapis.com` on port 443.
    unless: {connector: [bigquery]}
  - risk: changes-cluster
    text: Open the route from the meta and compute nodes to BigQuery's Storage API on port 443.
    when: {connector: [bigquery]}
  - risk: destructive
    text: If the source was only a test, drop it.
    loses: Its dependants, and the stored rows if it is a table.
    when: {role: [source]}
known_bugs:
  - {issue: 16813}
related:
  - {id: pubsub-subscription-check-failed, relation: causes}
provenance: {origin: model-written, verified: true}
