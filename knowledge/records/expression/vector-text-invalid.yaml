id: vector-text-invalid
area: expression
severity: error
family: bad-data
tags: [data-type]
messages:
  - template: expected {expected} dimensions, not {actual}
    generic: true
    sites:
      - path: src/common/src/array/vector_array.rs
        line: 317
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: vector must start with [
    sites:
      - path: src/common/src/array/vector_array.rs
        line: 298
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: '{value} not allowed in vector'
    sites:
      - path: src/common/src/array/vector_array.rs
        line: 311
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Expr error
    2: Parse error: expected 1536 dimensions, not 768
meaning: >-
  A value does not fit its `vector(n)` type. It must have exactly `n` elements, all finite numbers,
  and as text it is written in square brackets.
trigger: An embedding is inserted into a vector column or cast to a vector type.
situations:
  - The embedding model was swapped for one with another output size.
  - The client sends `{1,2,3}`, or a list that holds NaN.
solutions:
  - risk: read-only
    text: Compare the declared size with what the model returns.
    command: DESCRIBE <table>;
    runs_on: RisingWave
    when: {says: ['dimensions, not']}
  - risk: read-only
    text: Send the value in the form `'[0.1,0.2,0.3]'`, with no NaN or infinity.
    unless: {says: ['dimensions, not']}
  - risk: changes-cluster
    text: For a model of another size, add a column of that size and embed the rows again.
    command: ALTER TABLE <table> ADD COLUMN <new_column> vector(<actual>);
    runs_on: RisingWave
    when: {says: ['dimensions, not']}
    since: v2.5.0
related:
  - {id: vector-index-definition, relation: similar}
provenance: {origin: model-written, verified: true}
