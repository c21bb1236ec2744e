target_sources(hanoi
  PRIVATE
    move_headings.cpp move_json.cpp move_line.cpp move_table.cpp move_writer.cpp notation.cpp
    remarks.cpp text_input.cpp tokens.cpp)
