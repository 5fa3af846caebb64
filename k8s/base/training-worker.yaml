apiVersion: apps/v1
kind: Deployment
metadata:
  name: leafscout-training-worker
spec:
  selector:
    matchLabels: { app.kubernetes.io/component: training-worker }
  template:
    metadata:
      labels: { app.kubernetes.io/component: training-worker }
    spec:
      containers:
        - name: leafscout
          args: [worker, --queues, training]
          resources:
            requests: { cpu: "4", memory: 8Gi, ephemeral-storage: 50Gi }
            limits: { cpu: "4", memory: 16Gi }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: leafscout-training-worker
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: leafscout-training-worker }
  minReplicas: 1
  maxReplicas: 3
  metrics:
    # A worker for each waiting or running training. Served by monitoring/prometheus-adapter.yml.
    - type: External
      external:
        metric:
          name: leafscout_pending_tasks
          selector:
            matchLabels: { queue: training }
        target: { type: AverageValue, averageValue: "1" }
  behavior:
    # Scaling down may stop a busy worker, whose run then resumes elsewhere from its checkpoint.
    scaleDown: { stabilizationWindowSeconds: 1800 }
