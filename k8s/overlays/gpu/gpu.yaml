apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-deployment
spec:
  # An old pod must free its GPU before a new one can start.
  strategy:
    rollingUpdate: { maxSurge: 0, maxUnavailable: 1 }
  template:
    spec:
      tolerations:
        - { key: nvidia.com/gpu, operator: Exists, effect: NoSchedule }
      containers:
        - name: leafscout
          # Decoding photos takes several cores to keep one GPU busy.
          resources:
            requests: { cpu: "8", memory: 8Gi }
            limits: { cpu: "8", memory: 16Gi, nvidia.com/gpu: "1" }
