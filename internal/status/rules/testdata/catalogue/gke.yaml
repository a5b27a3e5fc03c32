name: active
want: ready
object:
  apiVersion: networking.gke.io/v1
  kind: ManagedCertificate
  spec: {domains: [shop.example]}
  status: {certificateStatus: Active, domainStatus: [{domain: shop.example, status: Active}]}
---
name: no status yet
want: inProgress
object: {apiVersion: networking.gke.io/v1, kind: ManagedCertificate, spec: {domains: [shop.example]}}
---
name: active for the domains before
want: inProgress
object:
  apiVersion: networking.gke.io/v1
  kind: ManagedCertificate
  spec: {domains: [shop.example, www.shop.example]}
  status: {certificateStatus: Active, domainStatus: [{domain: shop.example, status: Active}]}
---
name: a renewal failed
want: inProgress
object:
  apiVersion: networking.gke.io/v1
  kind: ManagedCertificate
  spec: {domains: [shop.example]}
  status: {certificateStatus: RenewalFailed, domainStatus: [{domain: shop.example, status: Active}]}
---
name: given up
want: failed
object:
  apiVersion: networking.gke.io/v1
  kind: ManagedCertificate
  spec: {domains: [shop.example]}
  status: {certificateStatus: ProvisioningFailedPermanently, domainStatus: [{domain: shop.example, status: FailedNotVisible}]}
