target_sources(hanoi PRIVATE files.cpp sha256.cpp)
