id: pubsub-subscription-check-failed
area: source
severity: error
family: external-system
tags: [pubsub, source, auth]
messages:
  - template: error checking subscription validity
    sites:
      - path: src/connector/src/source/google_pubsub/enumerator/client.rs
        line: 61
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: error initializing pubsub client
    sites:
      - path: src/connector/src/source/google_pubsub/mod.rs
        line: 145
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by: failed to create SplitEnumerator: error checking subscription validity: status: PermissionDenied
meaning: >-
  RisingWave could not connect to Pub/Sub, or could not ask it about the subscription. The check
  reads the subscription's metadata, which the Subscriber role alone does not allow.
trigger: A Pub/Sub client is set up for a new source, or again after a restart.
situations:
  - The service account lacks `pubsub.subscriptions.get`.
  - The emulator in `pubsub.emulator_host` is stopped, or Google's endpoint is blocked.
solutions:
  - risk: read-only
    text: As the service account, try the same look-up.
    command: gcloud pubsub subscriptions describe <subscription>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Grant `roles/pubsub.viewer` beside `roles/pubsub.subscriber`, or restore the endpoint for meta
      and compute nodes.
  - risk: destructive
    text: >-
      An emulator's address can stay in the environment of a node that used it. Once no source names
      the emulator, restart those nodes to reach real Pub/Sub. Restarting the meta node aborts
      foreground `CREATE`s in progress.
    loses: >-
      The position of a Pub/Sub source with `pubsub.start_offset.nanos` or `pubsub.start_snapshot`:
      the restarted meta node seeks its subscription to that point again.
references:
  - title: Ingest data from Google Pub/Sub
    url: https://docs.risingwave.com/integrations/sources/google-pub-sub
provenance: {origin: model-written, verified: true}
