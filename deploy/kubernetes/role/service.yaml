apiVersion: v1
kind: Service
metadata:
  name: handraise
spec:
  selector: {app.kubernetes.io/name: handraise}
  ports:
    - {name: http, port: 80, targetPort: http}
