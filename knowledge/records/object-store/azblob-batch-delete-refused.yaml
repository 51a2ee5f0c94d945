id: azblob-batch-delete-refused
area: object-store
severity: warning
family: external-system
tags: [object-store, hummock]
messages:
  - template: 'query_parameter_name: "comp", query_parameter_value: "batch"'
    third_party: Azure Blob Storage
  - template: 'Unexpected (persistent) at batch, context: {context} InvalidQueryParameterValue'
    third_party: OpenDAL
example: |
  WARN risingwave_storage::hummock::vacuum: ObjectStore failed with IO error Unexpected (persistent) at batch => AzblobError { code: "InvalidQueryParameterValue", query_parameter_name: "comp", query_parameter_value: "batch" }
meaning: >-
  Azure rejected a batch request, which is how obsolete files are deleted in bulk. Those files stay
  in the container and take up space.
trigger: >-
  Garbage collection sends a Blob Batch call that the service does not accept.
situations:
  - >-
    It was reported in mid-2023, on a cluster with its state in Azure Blob Storage.
solutions:
  - risk: read-only
    text: >-
      Check that `AZBLOB_ENDPOINT` is only the account's address, and compare the container's growth
      with the size of the tables.
  - risk: changes-cluster
    text: >-
      Upgrade RisingWave if it dates from 2023. Do not clear the container by file age, since old
      files can still be in use.
known_bugs:
  - {issue: 10601}
references:
  - title: 'Report of the refused batch request'
    url: https://github.com/risingwavelabs/risingwave/issues/10601
provenance: {origin: model-written, verified: true}
