id: s3-clock-skew
area: object-store
severity: error
family: authentication
tags: [s3, object-store, auth]
messages:
  - template: 'The difference between the request time and the {clock} time is too large'
    third_party: Amazon S3
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'RequestTimeTooSkewed'
    third_party: Amazon S3
example: |
  ObjectStore failed with IO error: PermissionDenied (permanent) at write => S3Error { code: "RequestTimeTooSkewed", message: "The difference between the request time and the current time is too large." }
meaning: >-
  The object store rejected a request because its timestamp is too far from the server's clock. S3
  and MinIO allow 15 minutes.
trigger: A signed request arrives with a time outside the allowed window.
situations:
  - A laptop or Docker VM woke from sleep with a stale clock.
  - NTP is not running on a node or on the MinIO host.
solutions:
  - risk: read-only
    text: Compare the node's time with the `date` header in the error's response.
    command: date -u
    runs_on: shell
  - risk: changes-cluster
    text: Restore time sync on whichever host is wrong.
related:
  - {id: meta-clock-went-backwards, relation: similar}
provenance: {origin: model-written, verified: true}
