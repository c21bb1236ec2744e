target_sources(hanoi
  PRIVATE
    downloads.cpp export.cpp layout.cpp notes.cpp partial_file.cpp quoting.cpp rows.cpp table.cpp
  PUBLIC FILE_SET HEADERS FILES tables.hpp)
