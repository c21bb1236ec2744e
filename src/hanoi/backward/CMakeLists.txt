target_sources(hanoi PRIVATE
  backward.cpp clearing_table.cpp complete.cpp halfway.cpp job.cpp sizing.cpp)
