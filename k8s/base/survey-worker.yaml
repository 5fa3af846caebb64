apiVersion: apps/v1
kind: Deployment
metadata:
  name: leafscout-survey-worker
spec:
  selector:
    matchLabels: { app.kubernetes.io/component: survey-worker }
  template:
    metadata:
      labels: { app.kubernetes.io/component: survey-worker }
    spec:
      containers:
        - name: leafscout
          args: [worker, --queues, surveys]
          resources:
            requests: { cpu: "2", memory: 2Gi, ephemeral-storage: 25Gi }
            limits: { cpu: "2", memory: 4Gi }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: leafscout-survey-worker
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: leafscout-survey-worker }
  minReplicas: 1
  maxReplicas: 10
  metrics:
    # Waiting and running chunks for each worker. Served by monitoring/prometheus-adapter.yml.
    - type: External
      external:
        metric:
          name: leafscout_pending_tasks
          selector:
            matchLabels: { queue: surveys }
        target: { type: AverageValue, averageValue: "20" }
