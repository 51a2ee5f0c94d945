id: pulsar-topic-name-invalid
area: source
severity: error
family: configuration
tags: [pulsar, source, config]
messages:
  - template: 'Invalid short topic name ''{topic}'', it should be in the format of <tenant>/<namespace>/<topic> or <topic>'
    sites:
      - path: src/connector/src/source/pulsar/topic.rs
        line: 129
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'The domain only can be specified as ''persistent'' or ''non-persistent''. Input domain is ''{domain}'''
    sites:
      - path: src/connector/src/source/pulsar/topic.rs
        line: 143
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'invalid topic name ''{topic}'', it should be in the format of <tenant>/<namespace>/<topic>'
    sites:
      - path: src/connector/src/source/pulsar/topic.rs
        line: 154
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    failed to create SplitEnumerator: Invalid short topic name 'sales/orders', it should be in the format of <tenant>/<namespace>/<topic> or <topic>
meaning: >-
  The `topic` option is not a valid Pulsar topic name. A bare name is taken to be in
  `public/default`; any other must have both tenant and namespace.
trigger: >-
  The name is parsed before the source looks for partitions.
situations:
  - >-
    Only the namespace is put in front of the topic.
  - >-
    The broker's `pulsar://` address was written into `topic`.
solutions:
  - risk: read-only
    text: >-
      List the namespace's topics by their full names.
    command: >-
      pulsar-admin topics list <tenant>/<namespace>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Copy the topic's full name into `topic`, without a `-partition-N` suffix if you want all
      partitions, and run the statement again.
example_fix:
  before: >-
    topic = 'sales/orders'
  after: >-
    topic = 'persistent://acme/sales/orders'
related:
  - {id: pulsar-topic-not-found, relation: similar}
provenance: {origin: model-written, verified: true}
