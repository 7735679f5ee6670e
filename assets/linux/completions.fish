# The program writes its own completions, so they always match it.
nqueens completions fish | source
