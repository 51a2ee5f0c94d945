id: streaming-vector-search-shape
area: sql
severity: error
family: unsupported-operation
tags: [planner, join]
messages:
  - template: LogicalVectorSearchLookupJoin should use proper vector index in streaming job
    sites:
      - path: src/frontend/src/optimizer/plan_node/logical_vector_search_lookup_join.rs
        line: 308
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: StreamVectorIndexLookupJoin only support append only input
    sites:
      - path: src/frontend/src/optimizer/plan_node/stream_vector_index_lookup_join.rs
        line: 39
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: streaming vector index lookup join must be proctime temporal join
    sites:
      - path: src/frontend/src/optimizer/plan_node/logical_vector_search_lookup_join.rs
        line: 304
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    streaming vector index lookup join must be proctime temporal join
meaning: >-
  A nearest-neighbour subquery in a streaming job lacks one of three things. It needs a matching
  vector index, an append-only outer input, and the searched table read `FOR SYSTEM_TIME AS OF
  PROCTIME()`.
trigger: >-
  A materialized view or sink has `array(SELECT ... ORDER BY distance LIMIT n)` for each input row.
situations:
  - A query that works one-off is put unchanged into a materialized view.
  - The index was built for another distance than the query's operator.
solutions:
  - risk: read-only
    text: >-
      Check that an index is on the searched column, has the query's `distance_type`, and includes
      the columns that the subquery selects. The subquery must not filter the searched table.
    command: SELECT name, definition FROM rw_catalog.rw_indexes;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Add `FOR SYSTEM_TIME AS OF PROCTIME()` after the searched table, and feed the job from an append-only
      source or table.
related:
  - {id: vector-index-needs-append-only, relation: similar}
provenance: {origin: model-written, verified: true}
