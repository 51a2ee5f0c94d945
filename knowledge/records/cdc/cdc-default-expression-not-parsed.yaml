id: cdc-default-expression-not-parsed
area: cdc
severity: warning
family: unsupported-operation
tags: [cdc, debezium, postgres]
messages:
  - template: 'Cannot parse column default value ''{default}'' to type ''{type}''. Expression evaluation is not supported.'
    third_party: Debezium
  - template: 'Cannot parse column default value'
    third_party: Debezium
example: |
  WARN risingwave_connector_node: Cannot parse column default value '(price * 1.2)' to type 'numeric'. Expression evaluation is not supported.
meaning: >-
  Debezium found an expression where it expected a constant default, and carries on without that
  default. This is usually harmless for an ordinary column, whose real values come with each change.
  A Postgres generated column can raise it too, and has been reported to arrive as NULL.
trigger: >-
  Debezium reads an upstream table's definition.
situations:
  - >-
    A column's default is arithmetic, such as `60 * 60`.
  - >-
    A column is `GENERATED ALWAYS AS (...) STORED`.
solutions:
  - risk: read-only
    text: No action is needed unless the column is NULL in RisingWave where upstream has a value.
  - risk: read-only
    text: See whether the expression belongs to a generated column.
    command: >-
      SELECT table_name, column_name, generation_expression FROM information_schema.columns WHERE
      is_generated = 'ALWAYS';
    runs_on: the upstream PostgreSQL
    when: {connector: [postgres]}
  - risk: changes-cluster
    text: >-
      If a generated column arrives as NULL, compute its value in RisingWave instead, in a view over
      the CDC table.
known_bugs:
  - {issue: 22245}
related:
  - {id: cdc-table-generated-column-order, relation: similar}
references:
  - title: 'Generated Postgres column arrives as NULL'
    url: https://github.com/risingwavelabs/risingwave/issues/22245
provenance: {origin: model-written, verified: true}
