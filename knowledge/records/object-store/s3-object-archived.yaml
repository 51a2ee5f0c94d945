id: s3-object-archived
area: object-store
severity: error
family: external-system
tags: [s3, object-store]
messages:
  - template: 'The operation is not valid for the object''s storage class'
    third_party: Amazon S3
    generic: true
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'The operation is not valid for the object''s access tier'
    third_party: Amazon S3
    generic: true
  - template: 'S3Error {{ code: "InvalidObjectState"'
    third_party: OpenDAL
example: |
  Hummock error: ObjectStore failed with IO error: PermissionDenied (permanent) at read, context: { service: s3, path: hummock/7/90211.data } => S3Error { code: "InvalidObjectState", message: "The operation is not valid for the object's storage class" }
meaning: >-
  The object has been moved to an S3 archive class or tier, and cannot be read until it is restored.
  Nothing is lost, but a restore takes minutes to many hours.
trigger: A lifecycle rule or Intelligent-Tiering archived a file that RisingWave still reads.
solutions:
  - risk: read-only
    text: >-
      Look for a transition to `GLACIER` or `DEEP_ARCHIVE`. If there is none, check the
      Intelligent-Tiering settings.
    command: aws s3api get-bucket-lifecycle-configuration --bucket <bucket>
    runs_on: shell
  - risk: changes-cluster
    text: Take RisingWave's prefix out of the archiving rule; files that it needs can be of any age.
  - risk: changes-cluster
    text: >-
      Restore each archived object, then copy it onto itself as `STANDARD`, or the restored copy
      expires. For Intelligent-Tiering, give `'{}'` in place of `Days=7`, and make no copy.
    command: aws s3api restore-object --bucket <bucket> --key <object_key> --restore-request Days=7
    runs_on: shell
related:
  - {id: object-not-found, relation: similar}
provenance:
  origin: model-written
  note: >-
    Not provoked, and no step was tried: the wording is as Amazon is known to send it.
