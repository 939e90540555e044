# Read by gersemi, and never run. It puts each argument on a line of its own once a command has five
# without a name. These stand-ins name them, so that a call which fits on a line stays there.

function(function a b c d e f g h i j k l m n o p)
  # gersemi: block_end endfunction
endfunction()

function(foreach a b c d e f g h i j k l m n o p)
  # gersemi: block_end endforeach
endfunction()

function(set a b c d e f g h i j k l m n o p)
endfunction()

function(list a b c d e f g h i j k l m n o p)
endfunction()

function(string a b c d e f g h i j k l m n o p)
endfunction()
