id: azblob-access-refused
area: object-store
severity: error
family: permission
tags: [object-store, auth]
messages:
  - template: 'This request is not authorized to perform this operation'
    third_party: Azure Blob Storage
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Server failed to authenticate the request. Make sure the value of Authorization header is formed correctly'
    third_party: Azure Blob Storage
example: |
  PermissionDenied (permanent) at read, context: { service: azblob, path: hummock/cluster_id/0 } => AzblobError { code: "AuthorizationFailure", message: "This request is not authorized to perform this operation." }
meaning: >-
  Azure Storage refused the request. The code tells why: `AuthenticationFailed` is a bad key or
  signature, `AuthorizationPermissionMismatch` a missing data role, and `AuthorizationFailure`
  usually the account's firewall.
trigger: >-
  A node or connector accesses a container without valid rights, or from a network that is not
  allowed.
situations:
  - The account key was rotated.
  - The identity is Owner or Contributor, but has no blob data role.
solutions:
  - risk: read-only
    text: >-
      Note the code, and check that the endpoint names the same storage account as the credentials.
  - risk: changes-cluster
    text: >-
      As the code calls for, update the key, assign Storage Blob Data Contributor, or allow the
      cluster's subnet in the account's network rules.
related:
  - {id: object-store-env-missing, relation: similar}
provenance: {origin: model-written, verified: true}
