id: function-does-not-exist
area: sql
severity: error
family: not-found
tags: [binder, data-type, udf]
messages:
  - template: function {signature} does not exist
    generic: true
    sites:
      - path: src/error/src/common.rs
        line: 81
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: unsupported function "{function}", do you mean "{suggestion}"?
    sites:
      - path: src/frontend/src/binder/expr/function.rs
        line: 1168
        commit: f27f085e4433eb4b3b9e8df61b3f94406f654d89
        release: v1.2.0
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Failed to bind expression: user_id = order_no
    2: function equal(character varying, integer) does not exist
meaning: >-
  RisingWave has no function of this name that the session can see, or none for these argument
  types. Many operators are reported under function names: `equal` is `=`, `add` is `+`,
  `greater_than` is `>`. Inside a connector's error, it may be the external database that lacks the
  function.
trigger: >-
  A call or operator has argument types that no implicit cast can fit, or names a function that
  RisingWave lacks.
situations:
  - >-
    Text is compared with a number, often the result of `->>` or a parameter that the driver sent as
    a string.
  - >-
    A BI tool or ORM calls a PostgreSQL function that is not implemented, such as
    `json_build_object` or `age`.
  - A UDF is in another database, or in a schema that is not on `search_path`.
solutions:
  - risk: read-only
    text: Read the types in the brackets and cast the odd one, for example `(payload->>'qty')::int`.
    unless: {says: [unsupported function]}
  - risk: read-only
    text: Replace `json_*` functions with their `jsonb_*` counterparts, where those exist.
    when: {says: [json]}
  - risk: read-only
    text: >-
      Check the name's spelling. If a BI tool or ORM sent the query, choose its RisingWave
      connection type, if it has one.
  - risk: read-only
    text: For a UDF, check its name and argument types.
    command: SHOW FUNCTIONS;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Upgrade: this wording is from v1.6 or earlier, and later releases have many more of
      PostgreSQL's functions.
    when: {says: [unsupported function]}
  - risk: changes-cluster
    text: A simple missing function can be supplied with `CREATE FUNCTION ... LANGUAGE sql`.
known_bugs:
  - {issue: 23133}
related:
  - {id: function-not-unique, relation: similar}
  - {id: expr-unsupported-function, relation: similar}
references:
  - title: SQL functions and operators
    url: https://docs.risingwave.com/sql/functions/overview
  - title: SQL UDFs
    url: https://docs.risingwave.com/sql/udfs/sql-udfs
provenance: {origin: model-written, verified: true}
