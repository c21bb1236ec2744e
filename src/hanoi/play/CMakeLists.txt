target_sources(hanoi
  PRIVATE
    batch_record.cpp board.cpp distance_table.cpp distance_to_goal.cpp interpretations.cpp
    notation.cpp playthrough.cpp playthrough_positions.cpp replay.cpp replay_batch.cpp
    rules_entry.cpp solve.cpp three_pegs.cpp transfer.cpp
  PUBLIC FILE_SET HEADERS FILES board.hpp notation.hpp replay.hpp replay_batch.hpp solve.hpp)
