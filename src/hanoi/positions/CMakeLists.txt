target_sources(hanoi PRIVATE read_puzzle.cpp stacks_text.cpp)
