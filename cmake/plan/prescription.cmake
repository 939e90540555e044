# Works out what to install where nothing on the machine will do: one toolkit that suits the GPUs,
# the request, the driver, glibc and the host compiler all at once.
_cuda_arch_use(
  data/installers data/toolkits facts/toolkit plan/from_tables plan/toolkit_fit request/images
)

_cuda_arch_declare(
  prescription
  [[
  release    the toolkit to install
  installer  what installs it, or "" for NVIDIA's own download
  gcc        the GCC to install with it, if the machine's compiler or glibc does not suit
]]
)

# The toolkits for the GPUs of <machine> and the <images> that are asked for, best first: those
# that the driver fully supports from the newest down, and then the others that it starts. With
# <out>.need_driver, it starts none of them.
function(_cuda_arch_suitable_releases out machine images)
  _cuda_arch_unpack(machine gpus driver_cuda system)
  _cuda_arch_toolkits_for(releases "${machine.gpus}")
  foreach(image IN LISTS images)
    _cuda_arch_split_image(image ${image})
    _cuda_arch_record(gpu gpu capability ${image.capability})
    _cuda_arch_toolkits_for(knowing ${gpu})
    _cuda_arch_first_toolkit(first ${image.target})
    foreach(release IN LISTS releases)
      if(NOT release IN_LIST knowing OR release VERSION_LESS first)
        list(REMOVE_ITEM releases ${release})
      endif()
    endforeach()
  endforeach()
  set(suitable "")
  foreach(release IN LISTS releases)
    _cuda_arch_driver_starts(starts ${machine} ${release} ${machine.system})
    if(starts AND release VERSION_GREATER machine.driver_cuda AND machine.driver_cuda)
      list(APPEND suitable ${release})
    elseif(starts)
      list(PREPEND suitable ${release})
    endif()
  endforeach()
  set(${out}.need_driver FALSE PARENT_SCOPE)
  if(suitable STREQUAL "")
    set(suitable "${releases}")
    set(${out}.need_driver TRUE PARENT_SCOPE)
  endif()
  set(${out} "${suitable}" PARENT_SCOPE)
endfunction()

# Whether <release> works with the host compiler and glibc that the toolkit <host> tells of.
function(_cuda_arch_host_suits out release host)
  _cuda_arch_unpack(host host_title glibc)
  _cuda_arch_host_limit(limit ${release} "${host.host_title}")
  _cuda_arch_glibc_suits(suits ${release} "${host.glibc}")
  _cuda_arch_lookup(row toolkits ${release} GCC)
  # A toolkit with no limit in the table is older than any compiler in use.
  if(limit OR row.GCC STREQUAL "")
    set(suits FALSE)
  endif()
  set(${out} ${suits} PARENT_SCOPE)
endfunction()

function(_cuda_arch_glibc_suits out release glibc)
  set(${out} TRUE PARENT_SCOPE)
  _cuda_arch_table_keys(functions libc_clashes)
  foreach(function IN LISTS functions)
    _cuda_arch_lookup(row libc_clashes ${function} glibc fixed_in)
    if(glibc VERSION_GREATER_EQUAL row.glibc AND release VERSION_LESS row.fixed_in)
      set(${out} FALSE PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# The prescription among <releases>, or "" if there are none. One command that needs nothing else
# comes first, then one that also brings a compiler, and then a download.
function(_cuda_arch_prescribe out releases host installers)
  foreach(rank IN ITEMS ranked with_compiler plain_downloads other_downloads)
    set(${rank} "")
  endforeach()
  foreach(release IN LISTS releases)
    _cuda_arch_host_suits(suits ${release} ${host})
    _cuda_arch_lookup(row toolkits ${release} GCC)
    _cuda_arch_record(download prescription release ${release})
    if(suits)
      list(APPEND plain_downloads ${download})
    else()
      _cuda_arch_record(download ${download} gcc "${row.GCC}")
      list(APPEND other_downloads ${download})
    endif()
    foreach(installer IN LISTS installers)
      _cuda_arch_unpack(installer name releases)
      _cuda_arch_lookup(row installers ${installer.name} brings)
      _cuda_arch_record(command ${download} installer ${installer})
      if(release IN_LIST installer.releases AND suits)
        list(APPEND ranked ${command})
      elseif(release IN_LIST installer.releases AND row.brings)
        list(APPEND with_compiler ${command})
      endif()
    endforeach()
  endforeach()
  list(APPEND ranked ${with_compiler} ${plain_downloads} ${other_downloads})
  string(REGEX MATCH "^[^;]+" best "${ranked};")
  set(${out} "${best}" PARENT_SCOPE)
endfunction()

# The remedy that <prescription> is. <driver> is the one to upgrade to first, and <unset> the
# variable that is in the way; either may be "".
function(_cuda_arch_prescription_remedy out prescription host driver unset)
  _cuda_arch_unpack(prescription release installer gcc)
  _cuda_arch_unpack(host glibc)
  set(release ${prescription.release})
  _cuda_arch_glibc_suits(glibc_suits ${release} "${host.glibc}")
  set(nvcc "<its nvcc>")
  set(compiler "<that g++>")
  set(command "")
  if(prescription.installer)
    _cuda_arch_install_command(command ${prescription} ${host})
    set(nvcc "${command.nvcc}")
    string(REGEX REPLACE "nvcc$" "g++" compiler "${nvcc}")
  endif()
  set(variables CMAKE_CUDA_COMPILER "${nvcc}")
  if(prescription.gcc)
    list(APPEND variables CMAKE_CUDA_HOST_COMPILER "${compiler}" CMAKE_CXX_COMPILER "${compiler}")
  endif()
  set(id run-installer)
  if(NOT command AND glibc_suits)
    set(id download-toolkit)
  elseif(NOT command)
    set(id toolkit-needs-older-glibc)
  endif()
  _cuda_arch_phrase(
    phrase ${id} release ${release} gcc "${prescription.gcc}" driver "${driver}"
    command "${command}" glibc "${host.glibc}" unset "${unset}" ${variables}
  )
  set(remedy "")
  _cuda_arch_add_remedy(remedy INSTALL ${phrase})
  set(${out} ${remedy} PARENT_SCOPE)
endfunction()

# The installer's command as a phrase, and in <out>.nvcc, where it puts the compiler.
function(_cuda_arch_install_command out prescription host)
  _cuda_arch_unpack(prescription release installer gcc)
  _cuda_arch_unpack(host cpu)
  set(installer ${prescription.installer})
  _cuda_arch_unpack(installer name command nvcc)
  string(REGEX MATCH "^[0-9]+" major ${prescription.release})
  string(REPLACE . - dashed ${prescription.release})
  string(REPLACE "<release>" ${prescription.release} nvcc "${installer.nvcc}")
  string(REPLACE "<major>" ${major} nvcc "${nvcc}")
  string(REGEX REPLACE "/bin/nvcc$" "" folder "${nvcc}")
  set(too_new "")
  if(prescription.gcc)
    math(EXPR too_new "${prescription.gcc} + 1")
  endif()
  set(system linux-64)
  if(host.cpu STREQUAL "arm")
    set(system linux-aarch64)
  endif()
  _cuda_arch_phrase(
    phrase install-with-${installer.name}
    command "${installer.command}" release ${prescription.release} dashed ${dashed}
    folder "${folder}" too_new "${too_new}" system ${system}
  )
  set(${out} ${phrase} PARENT_SCOPE)
  set(${out}.nvcc "${nvcc}" PARENT_SCOPE)
endfunction()
