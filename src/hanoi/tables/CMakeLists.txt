target_sources(hanoi
  PRIVATE
    downloads.cpp export.cpp layout.cpp notes.cpp partial_file.cpp recorded_command.cpp
    remarks.cpp rows.cpp shape.cpp table.cpp
  PUBLIC FILE_SET HEADERS FILES tables.hpp)
