# Each command was run with aws-cli 2.36.47, and with these made-up keys:
#   AWS_ACCESS_KEY_ID=AKIDMADEUP AWS_SECRET_ACCESS_KEY=made/up+secret
# The value is the URL in its token: the text after "k8s-aws-v1.", decoded from base64.
"AWS_REGION=us-west-2 aws --region eu-west-1 eks get-token --cluster-name shop":
  https://sts.eu-west-1.amazonaws.com/?Action=GetCallerIdentity&Version=2011-06-15&X-Amz-Algorithm=AWS4-HMAC-SHA256&X-Amz-Credential=AKIDMADEUP%2F20261225%2Feu-west-1%2Fsts%2Faws4_request&X-Amz-Date=20261225T113953Z&X-Amz-Expires=60&X-Amz-SignedHeaders=host%3Bx-k8s-aws-id&X-Amz-Signature=a1b3ebedffd8844b0263b05825a290052fa6cb71b6843e00a56042d9c7ca5692
"AWS_REGION=us-east-1 AWS_DEFAULT_REGION=eu-west-1 AWS_SESSION_TOKEN=made/up+session== aws eks get-token --cluster-name shop":
  https://sts.us-east-1.amazonaws.com/?Action=GetCallerIdentity&Version=2011-06-15&X-Amz-Algorithm=AWS4-HMAC-SHA256&X-Amz-Credential=AKIDMADEUP%2F20261225%2Fus-east-1%2Fsts%2Faws4_request&X-Amz-Date=20261225T113954Z&X-Amz-Expires=60&X-Amz-SignedHeaders=host%3Bx-k8s-aws-id&X-Amz-Security-Token=made%2Fup%2Bsession%3D%3D&X-Amz-Signature=b9e28d4bba5f329e29143aa54c48e16f4aa5248702a2376e80b526827e434863
"AWS_DEFAULT_REGION=cn-north-1 aws eks get-token --cluster-id 0a1b-outpost":
  https://sts.cn-north-1.amazonaws.com.cn/?Action=GetCallerIdentity&Version=2011-06-15&X-Amz-Algorithm=AWS4-HMAC-SHA256&X-Amz-Credential=AKIDMADEUP%2F20261225%2Fcn-north-1%2Fsts%2Faws4_request&X-Amz-Date=20261225T113955Z&X-Amz-Expires=60&X-Amz-SignedHeaders=host%3Bx-k8s-aws-id&X-Amz-Signature=346b2b02db5274d14bd88abd7537050db2601d80c4618891e61412e7ef8df047
"AWS_USE_FIPS_ENDPOINT=true aws --region us-east-2 eks get-token --cluster-name shop":
  https://sts-fips.us-east-2.amazonaws.com/?Action=GetCallerIdentity&Version=2011-06-15&X-Amz-Algorithm=AWS4-HMAC-SHA256&X-Amz-Credential=AKIDMADEUP%2F20261225%2Fus-east-2%2Fsts%2Faws4_request&X-Amz-Date=20261225T113956Z&X-Amz-Expires=60&X-Amz-SignedHeaders=host%3Bx-k8s-aws-id&X-Amz-Signature=4bc44b36ce3ed63da42b250954428c9b5334f0d3bb701735a94475a77e647b1a
