tag: "6"
global:
  registry: docker.io
