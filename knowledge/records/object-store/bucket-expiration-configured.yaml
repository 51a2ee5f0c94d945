id: bucket-expiration-configured
area: object-store
severity: critical
family: configuration
tags: [startup, s3, meta]
messages:
  - template: 'Cluster cannot start with object expiration configured for bucket because RisingWave data will be lost when object expiration kicks in. Please disable object expiration and restart the cluster.'
    sites:
      - path: src/meta/src/hummock/manager/mod.rs
        line: 309
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ObjectStore(Internal error: Cluster cannot start with object expiration configured for bucket because RisingWave data will be lost when object expiration kicks in.
  Please disable object expiration and restart the cluster.)
meaning: >-
  The state bucket has a lifecycle rule that expires objects, so the meta node will not start. Live
  data files can be arbitrarily old.
trigger: The meta node reads the bucket's lifecycle rules at start-up.
situations:
  - The bucket is shared with logs or has a company-wide retention rule.
solutions:
  - risk: read-only
    text: >-
      List the rules and their prefixes. The same start-up check can replace all of them with one
      that only aborts incomplete uploads, so compare with what you had configured.
    command: aws s3api get-bucket-lifecycle-configuration --bucket <bucket>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Remove the expiration, or confine it to a prefix apart from the data directory, and start the
      meta node again.
related:
  - {id: object-not-found, relation: similar}
provenance: {origin: model-written, verified: true}
