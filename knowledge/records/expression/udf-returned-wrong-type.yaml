id: udf-returned-wrong-type
area: expression
severity: error
family: schema-mismatch
tags: [udf, data-type]
messages:
  - template: UDF returned {actual}, but expected {declared}
    sites:
      - path: src/expr/core/src/expr/expr_udf.rs
        line: 138
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Expr error
    2: UDF returned Int32, but expected Varchar
meaning: >-
  A UDF's result has a different type from the one in its SQL declaration. An external function's
  signature is compared when it is created, so later changes on the server can surface here.
trigger: Typically, the function is called after its implementation's result type has changed.
situations:
  - The UDF server was redeployed with a new return type or struct layout.
solutions:
  - risk: read-only
    text: See the declared return type.
    command: SHOW FUNCTIONS;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Restore the old signature on the server, and publish the changed function under a new name.
provenance: {origin: model-written, verified: true}
