target_sources(hanoi
  PRIVATE
    list_reader.cpp move_headings.cpp move_json.cpp move_line.cpp move_table.cpp move_writer.cpp
    notation.cpp remarks.cpp tokens.cpp
  PUBLIC FILE_SET HEADERS FILES notation.hpp)
