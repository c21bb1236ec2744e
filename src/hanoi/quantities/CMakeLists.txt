target_sources(hanoi
  PRIVATE quantities.cpp
  PUBLIC FILE_SET HEADERS FILES quantities.hpp)
