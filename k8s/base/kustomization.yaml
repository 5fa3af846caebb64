apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

labels:
  - pairs: { app.kubernetes.io/name: leafscout }
    includeSelectors: true

resources:
  - api.yaml
  - survey-worker.yaml
  - training-worker.yaml

patches:
  - path: pod.yaml
    target: { kind: Deployment }
  - path: worker-pod.yaml
    target: { kind: Deployment, name: leafscout-.*-worker }

# Any LEAFSCOUT_* setting that is no secret. A change restarts the pods.
configMapGenerator:
  - name: leafscout-settings
    literals:
      - LEAFSCOUT_DRAIN_SECONDS=25
      - LEAFSCOUT_LOG_FORMAT=json
