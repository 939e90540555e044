# A phrase is something to tell the user, kept as data until a front prints it.

_cuda_arch_declare(
  phrase
  [[
  id     names its wording in report/wording
  facts  the values that the wording quotes. Each is text, or a list of GPUs, toolkits, libraries
         or phrases
]]
)

# _cuda_arch_phrase(<out> <id> [<fact> <value>]...)
function(_cuda_arch_phrase out id)
  set(facts "")
  set(index 3)
  while(index LESS ARGC)
    math(EXPR name "${index} - 1")
    _cuda_arch_put_field(facts ${ARGV${name}} "${ARGV${index}}")
    math(EXPR index "${index} + 2")
  endwhile()
  _cuda_arch_record(phrase phrase id ${id} facts "${facts}")
  set(${out} ${phrase} PARENT_SCOPE)
endfunction()

# The value of one fact of <phrase>. It is a fatal error if there is no such fact.
function(_cuda_arch_fact out phrase name)
  _cuda_arch_unpack(phrase id facts)
  if(NOT phrase.facts MATCHES "&${name}=")
    message(FATAL_ERROR "The phrase ${phrase.id} has no fact \"${name}\".")
  endif()
  _cuda_arch_get_field(value "${phrase.facts}" ${name})
  set(${out} "${value}" PARENT_SCOPE)
endfunction()
