# The part of the plan for code that needs certain GPUs. Most projects never ask for one, so the
# code behind these commands is read only when they are called.
_cuda_arch_use(apply/selection_use)

#[=[
cuda_arch_select(<var> [REQUIRES <feature>...] [MINIMUM <cc>] [MAXIMUM <cc>]
                 [ARCHITECTURES <entry>...] [EXCLUDE <entry>...] [FORMAT cmake|gencode|torch])

Sets <var> to the part of the plan that can build such code, with `a` or `f` where a feature needs
it. It is empty if there is none, so that optional kernels can be left out. EXCLUDE also takes the
result of an earlier call, and then leaves out the GPUs that that one is for.
]=]
function(cuda_arch_select variable)
  _cuda_arch_use(apply/selection)
  _cuda_arch_select_words(words "${ARGN}")
  set(${variable} "${words}" PARENT_SCOPE)
  _cuda_arch_track_selection(${variable} ${words.selection} ${words.format} "${words.architectures}")
endfunction()

#[=[
cuda_arch_target(<target> [REQUIRES <feature>...] [MINIMUM <cc>] [MAXIMUM <cc>]
                 [ARCHITECTURES <entry>...] [EXCLUDE <entry>...] [SOURCES <file>...])

Builds <target>, or only those of its files, for what cuda_arch_select() gives; an error if that is
nothing. The target and its users get the definitions <NAME>_CUDA_GPUS (for cuda_arch::serves()),
<NAME>_CUDA_ARCHITECTURES ("90a-real") and <NAME>_CUDA_90A (1). <NAME> is the target's name in
capitals, followed by the first file's. <NAME>_CUDA_GPUS is also there with that file's folders.
]=]
function(cuda_arch_target target)
  _cuda_arch_use(apply/narrow_target)
  _cuda_arch_narrow_target(${target} "${ARGN}")
endfunction()
