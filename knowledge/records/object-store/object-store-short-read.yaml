id: object-store-short-read
area: object-store
severity: error
family: external-system
tags: [object-store, s3, network]
messages:
  - template: 'mismatched size: expected {expected}, found {found} when reading {path} at {range}'
    sites:
      - path: src/object_store/src/object/opendal_engine/opendal_object_store.rs
        line: 163
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/object_store/src/object/s3.rs
        line: 500
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'reader got too little data'
    third_party: OpenDAL
  - template: 'reader got too less data'
    third_party: OpenDAL
example: |
  Hummock error: ObjectStore failed with IO error: Internal error: mismatched size: expected 65590, found 12288 when reading hummock/14/9031.data at 131072..196662
meaning: >-
  The object store returned a different number of bytes than was asked for. The transfer may have
  been cut off, the range mishandled, or the object left shorter than it should be.
trigger: A ranged read completes with the wrong length.
situations:
  - A proxy or S3-compatible gateway mishandles `Range` requests or closes responses early.
  - The object was only partly written.
solutions:
  - risk: read-only
    text: >-
      Compare the object's size in the store with the end of the range. If it is smaller, the object
      is truncated.
    command: aws s3api head-object --bucket <bucket> --key <object_key>
    runs_on: shell
  - risk: read-only
    text: If the size is right, fetch the same range through the same endpoint and count the bytes.
  - risk: changes-cluster
    text: >-
      Take the faulty proxy out of the path, or replace a truncated object with a complete copy.
related:
  - {id: sst-bad-footer, relation: similar}
provenance: {origin: model-written, verified: true}
