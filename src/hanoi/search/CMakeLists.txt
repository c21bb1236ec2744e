target_sources(hanoi
  PRIVATE cross_check.cpp engines.cpp machine.cpp policy.cpp reach.cpp refusal.cpp resources.cpp
    search.cpp suitability.cpp
  PUBLIC FILE_SET HEADERS FILES search.hpp)
