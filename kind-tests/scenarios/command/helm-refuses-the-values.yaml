# Helm refuses the values. Its one line of error should reach the report, which is all that a summary shows.
# apply: true
# targets: --helm-release shop
# args: -- helm upgrade --install shop ./shop
# then: grep -q 'host must be set' $REPORT
# want: failed CommandFailed
# file: shop/Chart.yaml
apiVersion: v2
name: shop
version: 1.0.0
# file: shop/templates/config.yaml
apiVersion: v1
kind: ConfigMap
metadata: {name: web}
data: {host: {{ required "host must be set" .Values.host }}}
