target_sources(hanoi
  PRIVATE
    board.cpp move_json.cpp move_line.cpp move_table.cpp move_writer.cpp notation.cpp reading.cpp
    readings.cpp remarks.cpp replay.cpp solve.cpp text_input.cpp three_pegs.cpp tokens.cpp
    transfer.cpp
  PUBLIC FILE_SET HEADERS FILES board.hpp notation.hpp replay.hpp solve.hpp)
