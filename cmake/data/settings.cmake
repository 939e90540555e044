# The settings, by what follows CUDA_ARCH_DETECT_.
#   owner   user: it may also come from the environment. project: it is set before the include
_cuda_arch_table(
  settings
  [[
setting        | type   | default | owner   | help
REQUEST        | text   |         | user    | What to build for: auto, native, portable, OFF, or a list such as 80,90
SELECT_TOOLKIT | switch | OFF     | user    | Switch to a toolkit or host compiler that works
TOOLKIT_PATHS  | text   |         | user    | More folders in which to look for toolkits
MACHINES       | text   |         | user    | Snapshots, or folders of them, that stand in for this machine
PROBE          | switch | ON      | user    | Load the driver to look at this machine
VERIFY         | switch | PROBE   | user    | End the default build by checking the device code that was built
PARALLEL       | switch | OFF     | user    | Compile the architectures of a file side by side
MEMORY         | text   |         | user    | The memory that parallel compiles may use, such as 8G
COMPRESS       | switch | OFF     | user    | Compress device code as far as the known drivers allow
IGNORE         | text   |         | user    | Finding codes to pass over
STRICT         | switch | OFF     | user    | Make warnings errors
TIMEOUT        | text   | 30      | user    | How many seconds to wait for the driver
REQUIRE_GPU    | switch | OFF     | user    | Fail the tests that would be skipped for lack of a GPU
DEFAULT        | text   |         | project | The request where the user gives none
MINIMUM        | text   |         | project | The lowest compute capability that the project supports
OPTIONAL       | switch | OFF     | project | Go on without CUDA where it cannot work
TORCH          | switch | OFF     | project | The project is a PyTorch extension
]]
)
