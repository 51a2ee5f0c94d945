id: elasticsearch-sink-bulk-failed
area: sink
severity: error
family: external-system
tags: [sink, elasticsearch]
messages:
  - template: 'send bulk to elasticsearch failed: {response}'
    sites:
      - path: src/connector/src/sink/elasticsearch_opensearch/elasticsearch_opensearch_client.rs
        line: 254
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Sink error: ElasticSearch/OpenSearch error: send bulk to elasticsearch failed: Object {"errors": Bool(true), "items": Array [Object {"update": Object {"status": Number(429)}}]}
meaning: >-
  Elasticsearch or OpenSearch refused a bulk request, or at least one document in it. The whole
  response is printed, so the failed item may be buried among successes.
trigger: A bulk response reports errors, or is not a bulk result at all.
situations:
  - A field's value conflicts with the index mapping, as happens with varying `jsonb`.
  - >-
    The cluster is overloaded or out of disk, or the password is wrong.
solutions:
  - risk: read-only
    text: >-
      Search the message for `reason` and its `status`: 400 is usually the document, 401 or 403
      access, 409 a concurrent update, 429 load or a disk block.
  - risk: changes-cluster
    text: >-
      For status 409, or 429 from load, send less at once; the default is 1024 requests per writer.
      Altering the sink can set off a recovery.
    command: ALTER SINK <sink_name> CONNECTOR WITH (concurrent_requests = 1);
    runs_on: RisingWave
    since: v3.0.2
  - risk: destructive
    text: >-
      For a mapping conflict, drop the sink and recreate it on an index whose mapping accepts the
      field, casting it to `varchar` if its shape varies.
    loses: The old sink's undelivered changes, deletes included.
related:
  - {id: elasticsearch-sink-needs-delimiter, relation: similar}
references:
  - title: Sink to Elasticsearch
    url: https://docs.risingwave.com/integrations/destinations/elasticsearch
provenance: {origin: model-written, verified: true}
