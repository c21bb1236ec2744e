target_sources(hanoi
  PRIVATE
    count.cpp encoder.cpp errors.cpp explanation.cpp position.cpp position_text.cpp rules.cpp
    search_result.cpp
  PUBLIC FILE_SET HEADERS FILES
    checkpoint_options.hpp count.hpp errors.hpp exchange.hpp explanation.hpp monitor.hpp
    position.hpp position_text.hpp rules.hpp search_result.hpp)
