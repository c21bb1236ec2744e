target_sources(hanoi
  PRIVATE route_graph.cpp route_walk.cpp routes.cpp spare_pegs.cpp
  PUBLIC FILE_SET HEADERS FILES routes.hpp)
