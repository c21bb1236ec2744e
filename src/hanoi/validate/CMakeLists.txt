target_sources(hanoi
  PRIVATE
    cell_check.cpp checksums.cpp comparison.cpp document_check.cpp file_check.cpp heading_words.cpp
    headings.cpp layout.cpp marks_check.cpp move_list_check.cpp validate.cpp
    values_check.cpp
    formats/bfile_reader.cpp formats/delimited_reader.cpp formats/document.cpp
    formats/json_reader.cpp formats/markdown_reader.cpp formats/readers.cpp
  # Programs include it by this path, which is older than the module.
  PUBLIC FILE_SET HEADERS FILES ${PROJECT_SOURCE_DIR}/src/hanoi/tables/validate.hpp)
