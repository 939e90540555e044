# Package managers that can install a toolkit, in the order in which they are offered. Each has the
# phrase install-with-<installer>.
#   releases   those that it has, where that cannot be asked without a network
#   brings     gcc: it can add a host compiler with a C library of its own
_cuda_arch_table(
  installers
  [[
installer | brings | releases
pip       |        | 13.0 13.1 13.2 13.3 13.4 13.5
apt       |        |
dnf       |        | 12.4 12.5 12.6 12.8 12.9 13.0 13.1 13.2 13.3 13.4 13.5
winget    |        | 11.8 12.0 12.1 12.2 12.3 12.4 12.5 12.6 12.8 12.9 13.0
conda     | gcc    | 12.1 12.2 12.4 12.6 12.8 12.9 13.0 13.1 13.2
]]
)
