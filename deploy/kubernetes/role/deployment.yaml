apiVersion: apps/v1
kind: Deployment
metadata:
  name: handraise
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: handraise}
  template:
    metadata:
      labels: {app.kubernetes.io/name: handraise}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "8080"}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: handraise
          image: handraise
          args: [serve, --config, /etc/handraise/handraise.yaml]
          env:
            - name: HANDRAISE_ROLES
              valueFrom:
                fieldRef: {fieldPath: "metadata.labels['app.kubernetes.io/component']"}
          envFrom:
            - secretRef: {name: handraise, optional: true}
          ports:
            - {name: http, containerPort: 8080}
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            timeoutSeconds: 5
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: config, mountPath: /etc/handraise}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: config, configMap: {name: handraise}}
        - {name: tmp, emptyDir: {}}
