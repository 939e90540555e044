# cuda-arch compile. CMake only names the launcher. bin/cuda-arch then becomes it, so that nvcc's
# arguments, output, status and signals pass straight through.
_cuda_arch_use(cli/output facts/launcher facts/program)

function(_cuda_arch_compile_command call)
  _cuda_arch_use_compiler("")
  # Machines and versions may share this store, so each launcher has its own script.
  _cuda_arch_program_path(program compile)
  get_filename_component(name "${program}" NAME)
  _cuda_arch_launcher_script(script ${name}.sh "")
  file(WRITE "${WORK}/launcher" "${script}\n")
  _cuda_arch_exit(0)
endfunction()
