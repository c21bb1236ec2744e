target_sources(hanoi PRIVATE
  bfile_reader.cpp cell_check.cpp checksums.cpp comparison.cpp delimited_reader.cpp document.cpp
  document_check.cpp file_check.cpp heading_words.cpp headings.cpp json_reader.cpp
  layout.cpp markdown_reader.cpp marks_check.cpp move_list_check.cpp numbers.cpp readers.cpp
  text.cpp validate.cpp values_check.cpp)
target_include_directories(hanoi SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(hanoi PRIVATE $<BUILD_INTERFACE:${CSV_LIBRARY}> $<INSTALL_INTERFACE:csv>)
