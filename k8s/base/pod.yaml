# What every pod has in common.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-deployment
spec:
  template:
    spec:
      automountServiceAccountToken: false
      # A Service named leafscout would otherwise set LEAFSCOUT_PORT=tcp://...
      enableServiceLinks: false
      # Longer than the API's preStop pause and LEAFSCOUT_DRAIN_SECONDS together.
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      volumes:
        # Uploads in transit, unpacked datasets and caches. Nothing here needs to outlive the pod.
        - { name: data, emptyDir: {} }
        - { name: tmp, emptyDir: { sizeLimit: 2Gi } }
      # Pods that start together take turns. No probe runs here, so none can cut a long migration short.
      initContainers:
        - name: migrate
          image: leafscout
          args: [migrate]
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { cpu: "1", memory: 512Mi }
          envFrom: &settings
            - configMapRef: { name: leafscout-settings }
            - secretRef: { name: leafscout-secrets }
          # Named one by one, so that a pod which lacks one does not start and keep its state to itself.
          env: &required
            - name: LEAFSCOUT_API_KEY
              valueFrom: { secretKeyRef: { name: leafscout-secrets, key: LEAFSCOUT_API_KEY } }
            - name: LEAFSCOUT_DATABASE_URL
              valueFrom: { secretKeyRef: { name: leafscout-secrets, key: LEAFSCOUT_DATABASE_URL } }
            - name: LEAFSCOUT_BROKER_URL
              valueFrom: { secretKeyRef: { name: leafscout-secrets, key: LEAFSCOUT_BROKER_URL } }
            - name: LEAFSCOUT_STORAGE_URL
              valueFrom: { secretKeyRef: { name: leafscout-secrets, key: LEAFSCOUT_STORAGE_URL } }
          volumeMounts: &mounts
            - { name: data, mountPath: /data }
            - { name: tmp, mountPath: /tmp }
          securityContext: &restricted
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
      containers:
        - name: leafscout
          image: leafscout
          envFrom: *settings
          env: *required
          volumeMounts: *mounts
          securityContext: *restricted
