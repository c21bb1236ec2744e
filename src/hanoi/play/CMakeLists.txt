target_sources(hanoi
  PRIVATE board.cpp
  PUBLIC FILE_SET HEADERS FILES board.hpp)
