name: Deploy
on:
  push:
    branches: [main]

permissions:
  contents: read
  id-token: write

jobs:
  eks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.AWS_ROLE }}
          aws-region: eu-west-1
      # The container action sees only the workspace, so the kubeconfig goes there.
      - run: |
          aws eks update-kubeconfig --name live --kubeconfig .kubeconfig
          kubectl --kubeconfig .kubeconfig apply -R -f deploy/
      - uses: kubeawait/kube-await@v1
        with:
          manifests: deploy/
          kubeconfig: .kubeconfig

  gke:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: google-github-actions/auth@v3
        with:
          project_id: ${{ vars.GCP_PROJECT }}
          workload_identity_provider: ${{ vars.GCP_PROVIDER }}
          # The kubeconfig gets a fixed token. Without a service account, that lasts only 5 to 10 minutes.
          service_account: ${{ vars.GCP_SERVICE_ACCOUNT }}
      - uses: google-github-actions/get-gke-credentials@v3
        with:
          cluster_name: live
          location: europe-west1
      - run: kubectl apply -R -f deploy/
      - uses: kubeawait/kube-await@v1
        with:
          manifests: deploy/

  aks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: azure/login@v2
        with:
          client-id: ${{ vars.AZURE_CLIENT }}
          tenant-id: ${{ vars.AZURE_TENANT }}
          subscription-id: ${{ vars.AZURE_SUBSCRIPTION }}
      - run: |
          sudo az aks install-cli
          az aks get-credentials --resource-group shop --name live
          kubelogin convert-kubeconfig --login azurecli
          kubectl apply -R -f deploy/
      - uses: kubeawait/kube-await/.github/actions/host@v1
        with:
          manifests: deploy/
