id: vector-index-definition
area: ddl
severity: error
family: invalid-statement
tags: [ddl]
messages:
  - template: vector index missing `distance_type` in with options
    sites:
      - path: src/frontend/src/handler/create_index.rs
        line: 373
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'unsupported vector index distance type: {distance}'
    sites:
      - path: src/frontend/src/handler/create_index.rs
        line: 385
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: vector index must be defined on column of Vector type, but got {type}
    sites:
      - path: src/frontend/src/handler/create_index.rs
        line: 268
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: vector index must be defined on exactly 1 column, but got {count}
    sites:
      - path: src/frontend/src/handler/create_index.rs
        line: 240
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: vector index cannot specify order
    sites:
      - path: src/frontend/src/handler/create_index.rs
        line: 249
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Invalid input syntax: vector index missing `distance_type` in with options
meaning: >-
  The vector index is not declared in the form that RisingWave needs. It takes one `vector(n)`
  column or expression, with no sort order, and a `distance_type` of `l1`, `l2`, `cosine` or
  `inner_product`.
trigger: '`CREATE INDEX` with `flat` or `hnsw` departs from that form.'
situations:
  - The `WITH (distance_type = ...)` clause was left out.
  - The embedding is stored as `real[]`.
solutions:
  - risk: read-only
    text: 'Choose the distance that your queries order by: `l2` for `<->`, `cosine` for `<=>`.'
  - risk: changes-cluster
    text: Index only the vector; other columns go in `INCLUDE (...)`.
    command: CREATE INDEX <index> ON <table> USING hnsw (<column>) WITH (distance_type = 'cosine');
    runs_on: RisingWave
related:
  - {id: index-method-unknown, relation: similar}
provenance: {origin: model-written, verified: true}
