id: gcs-permission-denied
area: object-store
severity: error
family: permission
tags: [object-store, auth]
messages:
  - template: 'does not have storage.objects.{permission} access to'
    third_party: Google Cloud Storage
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  PermissionDenied (permanent) at write, context: { service: gcs, path: hummock/cluster_id/0 } => GcsError { code: 403, message: "rw@demo.iam.gserviceaccount.com does not have storage.objects.create access to the Google Cloud Storage object." }
meaning: >-
  Google Cloud Storage denied the named permission to the named account. A state store needs to get,
  list, create and delete objects; overwriting one needs delete as well.
trigger: The account has no role on the bucket that includes the permission.
situations:
  - Workload Identity is not bound, so the pod acts as the node's default account.
  - The account is only an object viewer or creator.
solutions:
  - risk: read-only
    text: Check that the account in the message is the intended one, and see its roles.
    command: gcloud storage buckets get-iam-policy gs://<bucket>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Grant the account `roles/storage.objectAdmin` on the bucket, or `roles/storage.objectViewer`
      if it just reads.
related:
  - {id: object-store-credential-load-failed, relation: similar}
provenance: {origin: model-written, verified: true}
