{{- define "shop.image" -}}
{{- $name := printf "%s/%s" .root.Values.global.registry .image.repository -}}
{{ $name }}:{{ .image.tag | toString }}
{{- end }}

{{- define "shop.security" -}}
securityContext:
  runAsUser: 1000
{{- end }}
