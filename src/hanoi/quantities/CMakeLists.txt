target_sources(hanoi
  PRIVATE quantities.cpp task.cpp
  PUBLIC FILE_SET HEADERS FILES quantities.hpp task.hpp)
