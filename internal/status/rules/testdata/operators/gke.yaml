- name: ManagedCertificate, DNS has not spread yet
  want: inProgress
  says: shop.example is FailedNotVisible
  object:
    apiVersion: networking.gke.io/v1
    kind: ManagedCertificate
    spec: {domains: [shop.example]}
    status: {certificateStatus: Provisioning, domainStatus: [{domain: shop.example, status: FailedNotVisible}]}

- name: ManagedCertificate, forbidden by CAA
  want: error
  object:
    apiVersion: networking.gke.io/v1
    kind: ManagedCertificate
    spec: {domains: [shop.example]}
    status: {certificateStatus: Provisioning, domainStatus: [{domain: shop.example, status: FailedCaaForbidden}]}

- name: ManagedCertificate, given up on the domains before
  want: error
  object:
    apiVersion: networking.gke.io/v1
    kind: ManagedCertificate
    spec: {domains: [www.shop.example]}
    status: {certificateStatus: ProvisioningFailedPermanently, domainStatus: [{domain: shop.example, status: FailedNotVisible}]}
