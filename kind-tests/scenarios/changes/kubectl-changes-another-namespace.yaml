# What it changes would never be seen, and the run would pass on the old pods.
# apply: true
# targets:
# args: -n NAMESPACE -- kubectl -n other set image deploy/web app=busybox:1.37
# want: refused
# says: would deploy to the namespace other
