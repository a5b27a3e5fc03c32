# The script deploys nothing, and the namespace is empty.
# apply: true
# targets:
# args: --grace 1s -- true
# want: failed NotFound
# says: the namespace NAMESPACE
