target_sources(hanoi PRIVATE backward.cpp complete.cpp job.cpp)
