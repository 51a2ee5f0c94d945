id: search-sink-append-only-delete
area: sink
severity: error
family: inconsistent-stream
tags: [sink, elasticsearch]
messages:
  - template: '`Delete` operation is not supported in `append_only` mode'
    sites:
      - path: src/connector/src/sink/elasticsearch_opensearch/elasticsearch_opensearch_formatter.rs
        line: 198
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=733 error=Executor error: Sink error: sink_id=19, error: ElasticSearch/OpenSearch error: `Delete` operation is not supported in `append_only` mode
meaning: >-
  An append-only Elasticsearch or OpenSearch sink received a deleted row. It will not remove the
  document, so it fails on that chunk.
trigger: A delete arrives at the formatter of a sink whose type is append-only.
situations:
  - An upstream operator retracts a row although the plan marked its output append-only.
solutions:
  - risk: read-only
    text: Read the sink's type and query, and work out which input can withdraw rows.
    command: >-
      SELECT name, sink_type, definition FROM rw_catalog.rw_sinks WHERE connector IN
      ('ELASTICSEARCH', 'OPENSEARCH');
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      If documents should disappear with their rows, create an upsert sink with a `primary_key`,
      pointed at a fresh index.
  - risk: destructive
    text: Drop the failing sink once its successor is in place.
    loses: Changes that the old sink had buffered but not yet written to its index.
example_fix:
  before: >-
    CREATE SINK docs_sink FROM docs WITH (connector = 'elasticsearch', url = 'http://es:9200', index
    = 'docs', type = 'append-only');
  after: >-
    CREATE SINK docs_sink FROM docs WITH (connector = 'elasticsearch', url = 'http://es:9200', index
    = 'docs', type = 'upsert', primary_key = 'id');
prevention:
  - Choose `type = 'upsert'` whenever the index should mirror a table or view.
related:
  - id: search-sink-append-only-update
    relation: same-check
provenance: {origin: model-written, verified: true}
