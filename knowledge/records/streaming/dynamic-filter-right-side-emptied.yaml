id: dynamic-filter-right-side-emptied
area: streaming
severity: error
family: broken-invariant
tags: [state]
messages:
  - template: 'RHS updates should always end with inserts'
    sites:
      - path: src/stream/src/executor/dynamic_filter.rs
        line: 319
        commit: 67829cedf5f238f8160499516c3a97244b6f33ed
        release: v0.1.13
example: |
  ERROR risingwave_stream::task::stream_manager: actor exit actor=9 error=Executor error: RHS updates should always end with inserts
meaning: >-
  The value that a view compares against was deleted and not replaced, which the dynamic filter of
  v0.1.13 could not handle. The check is gone from v0.1.14.
trigger: >-
  A batch of changes from the scalar subquery ends in a delete.
situations:
  - >-
    The last row of the table under the subquery is removed.
solutions:
  - risk: read-only
    text: >-
      Find the view whose `WHERE` clause compares with an aggregate of the emptied table.
  - risk: changes-cluster
    text: >-
      Until you can upgrade, keep at least one row in the table that the subquery reads.
related:
  - {id: dynamic-filter-inconsistent-delete, relation: similar}
provenance: {origin: model-written, verified: true}
