// The two ways in which a value that someone states may be right without being spelt as ours is: as
// a rounded number, and as one of several best splits. Claims and tables are both held to these.
#pragma once

#include "hanoi/io/text/numbers.hpp"

namespace hanoi::findings {

/// Keeps decimals and durations exact.
struct Fraction {
  Count number;
  Count divisor = 1;
};

std::strong_ordering order_of(const Fraction& left, const Fraction& right);

/// The nearest multiple of `step`, over the step's divisor. Halves round up.
Fraction rounded(const Fraction& value, const Fraction& step);

/// digits × 10^place.
Fraction scaled(const Count& digits, long place);

/// The power of ten at which the last digit that is not a zero stands: 2 for 5,600.
long last_nonzero_place(const text::Number& number);

/// Whether a run of numbers names all the best splits, or any one of them.
bool names_best_splits(std::pair<int, int> stated, std::pair<int, int> best);

}  // namespace hanoi::findings
