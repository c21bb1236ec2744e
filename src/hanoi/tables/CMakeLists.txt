target_sources(hanoi
  PRIVATE
    downloads.cpp export.cpp layout.cpp notes.cpp partial_file.cpp recorded_command.cpp rows.cpp
    table.cpp
  PUBLIC FILE_SET HEADERS FILES tables.hpp)
