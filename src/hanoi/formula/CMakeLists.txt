target_sources(hanoi
  PRIVATE formula.cpp
  PUBLIC FILE_SET HEADERS FILES formula.hpp)
