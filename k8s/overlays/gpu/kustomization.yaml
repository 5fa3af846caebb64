apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

namespace: leafscout

resources:
  - ../../base

# Your registry, and the tag that you pushed the Dockerfile's cuda target with.
images:
  - { name: leafscout, newName: registry.example.org/leafscout, newTag: 0.1.0-cuda }

# Every pod takes a GPU. To keep a Deployment on CPU, narrow the target and set its LEAFSCOUT_DEVICE to cpu.
patches:
  - path: gpu.yaml
    target: { kind: Deployment }
