target_sources(hanoi
  PRIVATE count.cpp encoder.cpp position.cpp search_result.cpp
  PUBLIC FILE_SET HEADERS FILES
    count.hpp errors.hpp monitor.hpp position.hpp search_result.hpp)
