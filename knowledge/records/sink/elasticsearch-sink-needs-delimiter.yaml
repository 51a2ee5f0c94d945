id: elasticsearch-sink-needs-delimiter
area: sink
severity: error
family: configuration
tags: [sink, elasticsearch]
messages:
  - template: please set the separator in the with option, when there are multiple primary key values
    sites:
      - path: src/connector/src/sink/elasticsearch_opensearch/elasticsearch_opensearch_formatter.rs
        line: 79
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Es sink only supports single pk or pk with delimiter option
    sites:
      - path: src/connector/src/sink/remote.rs
        line: 192
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Sink error: please set the separator in the with option, when there are multiple primary key values
meaning: >-
  The sink has several key columns and nothing to join them with into one document id. The option is
  called `delimiter`, although one message says separator.
trigger: >-
  An Elasticsearch or OpenSearch sink with a composite `primary_key` starts its writer or, with the
  `Es sink` wording, is validated.
situations:
  - The view groups by two columns, and both were named as the key.
solutions:
  - risk: read-only
    text: >-
      Pick a string that never occurs in the key values; otherwise two keys can yield the same id.
  - risk: changes-cluster
    text: >-
      Create a sink with a delimiter, for example `delimiter = '|'`; it cannot be added with `ALTER
      SINK`.
  - risk: destructive
    text: If a sink without a delimiter exists, drop that one.
    command: DROP SINK <sink_name>;
    runs_on: RisingWave
    loses: The rows queued for it.
provenance: {origin: model-written, verified: true}
