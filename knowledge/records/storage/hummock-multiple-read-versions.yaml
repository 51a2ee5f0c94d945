id: hummock-multiple-read-versions
area: storage
severity: error
family: broken-invariant
tags: [hummock, scaling, state]
messages:
  - template: 'There are {count} read version associated with vnode {vnode}. read_version_vnodes={vnodes}'
    sites:
      - path: src/storage/src/hummock/store/hummock_storage.rs
        line: 550
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Storage error: Hummock error: Other error: There are 2 read version associated with vnode 12. read_version_vnodes=[[12, 13], [12, 13]]
meaning: >-
  A read of uncommitted data found several writers on one node that claim the same vnode of a table.
  It cannot tell whose buffer to use.
trigger: A read runs while an old and a new actor for the table overlap.
situations:
  - A rescale or schema change hands a table's vnodes to other actors while it is being read.
solutions:
  - risk: read-only
    text: For a query, try again, as the overlap is usually brief.
  - risk: read-only
    text: >-
      If a query keeps failing, make the session read only checkpointed data.
    command: SET visibility_mode = checkpoint;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      For a streaming job, wait for the recovery, which clears the old writers, and repeat any DDL
      that failed.
known_bugs:
  - issue: 16836
provenance: {origin: model-written, verified: true}
