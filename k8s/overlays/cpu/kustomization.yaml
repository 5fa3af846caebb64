apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

namespace: leafscout

resources:
  - ../../base

# Your registry, and the tag that you pushed the Dockerfile's cpu target with.
images:
  - { name: leafscout, newName: registry.example.org/leafscout, newTag: 0.1.0-cpu }
