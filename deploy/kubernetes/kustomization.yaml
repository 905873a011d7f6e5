# kubectl apply -k deploy/kubernetes, once the image below and handraise.yaml name your own.
# Passwords and webhook URLs go in a Secret named handraise, whose keys become variables.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [ingest, preprocess, classify, track, alert, web]
images:
  - {name: handraise, newName: example.edu/handraise, newTag: 0.1.0}
configMapGenerator:
  - {name: handraise, files: [handraise.yaml]}
