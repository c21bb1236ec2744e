target_sources(hanoi PUBLIC FILE_SET HEADERS FILES search.hpp)
