target_sources(hanoi
  PRIVATE
    downloads.cpp export.cpp layout.cpp notes.cpp partial_file.cpp quoting.cpp rows.cpp table.cpp
  PUBLIC FILE_SET HEADERS FILES tables.hpp)

target_sources(hanoi PUBLIC FILE_SET HEADERS FILES validate.hpp)
add_subdirectory(reading)
