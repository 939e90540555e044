# Snapshots that cannot be used.

_cuda_arch_wording(bad-snapshot "{files} {problem}.")
_cuda_arch_wording(
  take-snapshot-again "take it again on that machine with: cuda-arch snapshot > <name>.json"
)
_cuda_arch_wording(snapshot-saw-no-gpu "No working GPU was seen when {files} was taken.")
_cuda_arch_wording(
  diagnose-that-machine
  "run cuda-arch doctor on that machine, inside a job that has its GPUs, and take it again"
)
_cuda_arch_wording(snapshot-absent "does not exist")
_cuda_arch_wording(snapshot-folder-empty "holds no snapshots")
_cuda_arch_wording(snapshot-empty "is empty")
_cuda_arch_wording(snapshot-too-large "has {size} bytes; the limit is {limit}")
_cuda_arch_wording(snapshot-too-many-gpus "lists {count} GPUs; the limit is {limit}")
_cuda_arch_wording(
  snapshot-has-more "has text after its end; each snapshot needs a file of its own"
)
_cuda_arch_wording(snapshot-not-json "is cut off, or is not JSON in UTF-8")
_cuda_arch_wording(
  snapshot-too-new "has format {format}, and this version of CudaArchDetect reads up to 1"
)
_cuda_arch_wording(
  snapshot-other-json "is JSON, but not a snapshot: it needs format, driver and gpus"
)
_cuda_arch_wording(
  snapshot-bad-driver "lacks driver.version or driver.cuda_version, as text such as \"13.0\""
)
_cuda_arch_wording(
  snapshot-bad-gpu "has a GPU without a name, or without a capability as text such as \"8.6\""
)
