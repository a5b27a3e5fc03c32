apiVersion: v2
name: shop
version: 1.0.0
appVersion: "4.1"
dependencies:
  - {name: store, version: 1.x, alias: cache}
  - {name: store, version: 1.x, alias: queue}
