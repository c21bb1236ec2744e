target_sources(hanoi
  PRIVATE inputs.cpp judge.cpp keeper.cpp report.cpp solver_process.cpp
  PUBLIC FILE_SET HEADERS FILES inputs.hpp judge.hpp)
