target_sources(hanoi
  PRIVATE
    board.cpp interpretations.cpp notation.cpp playthrough.cpp replay.cpp solve.cpp three_pegs.cpp
    transfer.cpp
  PUBLIC FILE_SET HEADERS FILES board.hpp notation.hpp replay.hpp solve.hpp)
