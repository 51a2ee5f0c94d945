id: jdbc-sink-postgres-expression-type
area: sink
severity: error
family: schema-mismatch
tags: [sink, jdbc, postgres, data-type]
messages:
  - template: column "{column}" is of type {target_type} but expression is of type character varying
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Remote sink error: INTERNAL: Error when exec 42804, message ERROR: column "status" is of type order_status but expression is of type character varying
meaning: >-
  PostgreSQL will not assign a string parameter to a column of another type. The JDBC driver
  labelled this one `varchar`, and the sink's validation compares no types, so this shows only when
  rows flow.
trigger: >-
  A `varchar` value is bound as a string for a column that is not text, typically an enum.
situations:
  - The target column is an enum, which RisingWave has no type for.
  - The target column is `uuid` on an early release; current ones handle that pair.
solutions:
  - risk: read-only
    text: Note the column's type, and the sink's present `jdbc.url`.
    command: >-
      SELECT table_name, udt_name FROM information_schema.columns WHERE column_name = '<column>';
    runs_on: the target PostgreSQL
  - risk: changes-cluster
    text: >-
      Add `stringtype=unspecified` to the URL (after `&` if it already has parameters), so that
      PostgreSQL infers the type.
    command: ALTER SINK <sink_name> CONNECTOR WITH (jdbc.url = '<jdbc_url>?stringtype=unspecified');
    runs_on: RisingWave
    since: v2.7.3
  - risk: destructive
    text: >-
      Drop the sink and create it anew, with `stringtype=unspecified` in `jdbc.url` or, where
      RisingWave has the target's type, a cast to it in the query.
    loses: Changes that the dropped sink had not yet written to PostgreSQL.
known_bugs:
  - {issue: 16687}
  - {issue: 11374}
related:
  - {id: jdbc-sink-statement-failed, relation: same-check}
provenance: {origin: model-written, verified: true}
