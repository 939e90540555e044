# Stands for the C++ unit tests where they cannot be built.
function(test_it lacking)
  skip(${lacking})
endfunction()
