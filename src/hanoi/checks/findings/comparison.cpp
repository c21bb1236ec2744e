#include "hanoi/checks/findings/comparison.hpp"

namespace hanoi::findings {

std::strong_ordering order_of(const Fraction& left, const Fraction& right) {
  return left.number * right.divisor <=> right.number * left.divisor;
}

Fraction rounded(const Fraction& value, const Fraction& step) {
  const Count number = value.number * step.divisor;
  const Count divisor = value.divisor * step.number;
  return {(number * 2 + divisor) / (divisor * 2) * step.number, step.divisor};
}

Fraction scaled(const Count& digits, long place) {
  return place >= 0 ? Fraction{digits * power_of_ten(place)}
                    : Fraction{digits, power_of_ten(-place)};
}

long last_nonzero_place(const text::Number& number) {
  const std::size_t last = number.shown.find_last_not_of('0');
  return number.last_place +
         (last == std::string::npos ? 0 : static_cast<long>(number.shown.size() - 1 - last));
}

bool names_best_splits(std::pair<int, int> stated, std::pair<int, int> best) {
  return stated.first == stated.second ? best.first <= stated.first && stated.first <= best.second
                                       : stated == best;
}

}  // namespace hanoi::findings
