apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../role]
nameSuffix: -alert
labels:
  - {pairs: {app.kubernetes.io/component: alert}, includeSelectors: true}
