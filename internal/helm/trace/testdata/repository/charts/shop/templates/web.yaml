apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}-web
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}-web
  labels:
    app.kubernetes.io/instance: {{ .Release.Name }}
  annotations:
    restart: {{ randAlphaNum 8 | quote }}
spec:
  template:
    spec:
      {{- include "shop.security" . | nindent 6 }}
      containers:
        {{- range $worker := .Values.workers }}
        - name: {{ $worker.name }}
          image: {{ $worker.image }}
        {{- end }}
        - name: app
          image: {{ include "shop.image" (dict "root" $ "image" .Values.image) | quote }}
          {{- if eq .Values.mode "fast" }}
          workingDir: /fast
          {{- else }}
          workingDir: /slow
          {{- end }}
          {{- with .Values.probe }}
          readinessProbe:
            {{- toYaml . | nindent 12 }}
          {{- end }}
          env:
            - name: BANNER
              value: {{ tpl .Values.banner . }}
            - name: KEY
              valueFrom:
                secretKeyRef:
                  name: {{ .Values.secretName }}
                  key: key
          resources:
            limits:
              memory: {{ .Values.memory }}
