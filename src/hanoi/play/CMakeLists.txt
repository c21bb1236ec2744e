target_sources(hanoi
  PRIVATE board.cpp playthrough.cpp interpretations.cpp replay.cpp solve.cpp three_pegs.cpp transfer.cpp
  PUBLIC FILE_SET HEADERS FILES board.hpp notation.hpp replay.hpp solve.hpp)
