# The same text as the tag below, which no image uses.
schemaVersion: "2.0"
image:
  repository: shop
  tag: "2.0"
probe:
  httpGet:
    path: /ready
    port: 8080
secretName: shop-keys
memory: 64Mi
workers:
  - name: mail
    image: mail:1
  - name: pdf
    image: pdf:1
mode: fast
migrate:
  tag: ""
banner: "{{ .Values.greeting }}"
greeting: hello
queue:
  tag: "7"
global:
  registry: r.example
