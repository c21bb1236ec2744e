target_sources(hanoi
  PRIVATE files.cpp sha256.cpp
  PUBLIC FILE_SET HEADERS FILES read_file.hpp)
