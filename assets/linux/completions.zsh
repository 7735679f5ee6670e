#compdef nqueens
# The program writes its own completions, so they always match it.
eval "$(nqueens completions zsh)"
