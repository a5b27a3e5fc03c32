# Google Kubernetes Engine
# Source: github.com/GoogleCloudPlatform/gke-managed-certs

# The status has no generation, so its domains show whether it speaks of this spec.
# Only ProvisioningFailedPermanently is final. FailedNotVisible is usual while DNS spreads, but a CAA record needs a person.
# Checked against gke-managed-certs/pkg/config/config.go
- apiVersion: networking.gke.io/v1
  kind: ManagedCertificate
  current: >-
    status.certificateStatus == 'Active' && (!has(status.domainStatus) || status.domainStatus.all(s, s.status == 'Active')
    && spec.?domains.orValue([]).all(d, status.domainStatus.exists(s, s.domain.lowerAscii() in [d.lowerAscii(), d.lowerAscii() + '.']
      || s.domain + '.' == d)))
  failed: >-
    status.certificateStatus == 'ProvisioningFailedPermanently'
    && sets.equivalent(spec.domains, status.domainStatus.map(s, s.domain))
  error: >-
    status.certificateStatus == 'ProvisioningFailedPermanently'
    || status.domainStatus.exists(s, s.status == 'FailedCaaForbidden' && s.domain in spec.domains)
  message: >-
    ([status.certificateStatus] + status.?domainStatus.orValue([]).map(s, s.status != 'Active', s.domain + ' is ' + s.status)).join('; ')
