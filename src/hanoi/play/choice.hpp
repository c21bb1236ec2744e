// Joins the runs of a text into lists, and keeps the list that counts. A stream cannot be read
// twice, so to find the last list, each one is played as it comes.
#pragma once

#include <utility>

#include "hanoi/play/playthrough.hpp"

namespace hanoi::play {

/// The verdict, in which the minimum has no part yet, and the trail of the moves that gave it.
std::pair<Replay, Trail> play_chosen_list(const LabelledPuzzle& puzzle, text::Input& input,
                                          const ReplayOptions& options, const ListForm& form);

}  // namespace hanoi::play
