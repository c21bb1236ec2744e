// The moves of the disks in a page's key, up to relabelling of the spare pegs.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "hanoi/engines/forward/page/gate_relabelling.hpp"
#include "hanoi/engines/forward/page/shape.hpp"
#include "hanoi/engines/forward/page/space.hpp"

namespace hanoi::forward {

template <int Pegs>
class KeyMoves {
 public:
  /// The new label of each peg.
  using Labels = std::array<int, Pegs>;

  explicit KeyMoves(const Space& space)
      : digit_ones_(space.digit_ones()), spares_(static_cast<int>(space.spare_pegs().size())) {
    for (int i = 0; i < spares_; ++i) {
      spare_pegs_[i] = space.spare_pegs()[i];
      is_spare_[spare_pegs_[i]] = true;
      orbits_[i + 1] = orbits_[i] * (spares_ - i);
    }
    for (int b = 1; b < Pegs; ++b) {
      for (int a = 0; a < b; ++a) {
        pairs_[pair_index(a, b)] = {a, b};
      }
    }
  }

  /// Turns to the page at this address.
  void open(std::uint64_t address) {
    key_ = shape<Pegs>.key_of(address);
    used_spares_ = 0;
    for (int peg = 0; peg < Pegs; ++peg) {
      disks_[peg] = key_disks_on(key_, peg, digit_ones_, shape<Pegs>.digit_bits);
      used_spares_ += static_cast<int>(is_spare_[peg]) & static_cast<int>(disks_[peg] != 0);
    }
  }

  /// How many real pages this one stands for.
  std::uint64_t orbit() const { return orbits_[used_spares_]; }

  /// For a page that need not be canonical: the labels that make it so, and its address with them.
  Labels canonical_labels() const { return canonical_labels(disks_); }
  std::uint64_t address_with(const Labels& labels) const {
    return shape<Pegs>.address_of(key_of(disks_, labels));
  }

  /// Calls `send` with each message that the move between this pair of pegs makes of `gate`.
  template <class Send>
  void cross(int pair, const Gate<Pegs>& gate, Send send) const {
    const auto [a, b] = pairs_[pair];
    const std::uint64_t both = disks_[a] | disks_[b];
    const std::uint64_t disk = both & -both;
    // If neither peg is or becomes empty, both keep their largest disks and so their labels.
    if (std::min(disks_[a], disks_[b]) > disk) {
      send(Message<Pegs>{shape<Pegs>.address_of(key_ ^ disk * (a ^ b)) | pair, gate});
    } else if (disk != 0) {
      const int from = (disks_[a] & disk) != 0 ? a : b;
      cross_and_relabel(disk, from, a + b - from, gate, send);
    }
  }

 private:
  // A page is symmetric in the spare pegs that its key leaves empty. So moves to any of them make
  // the same message, and one is enough; but a peg that the move empties can take the label of any
  // empty one, and the page that receives it needs each of those to stay symmetric itself.
  template <class Send>
  void cross_and_relabel(std::uint64_t disk, int from, int to, const Gate<Pegs>& gate,
                         Send send) const {
    if (is_spare_[to] && disks_[to] == 0 && to != spare_pegs_[used_spares_]) {
      return;
    }
    std::array<std::uint64_t, Pegs> disks = disks_;
    disks[from] ^= disk;
    disks[to] ^= disk;
    const Labels labels = canonical_labels(disks);
    const std::uint64_t key = key_of(disks, labels);
    if (!is_spare_[from] || disks[from] != 0) {
      send(relabelled(key, labels, from, to, gate));
      return;
    }
    for (int peg = 0; peg < Pegs; ++peg) {
      if (is_spare_[peg] && disks[peg] == 0) {
        Labels swapped = labels;
        std::swap(swapped[from], swapped[peg]);
        send(relabelled(key, swapped, from, to, gate));
      }
    }
  }

  static std::uint64_t key_of(const std::array<std::uint64_t, Pegs>& disks, const Labels& labels) {
    std::uint64_t key = 0;
    for (int peg = 0; peg < Pegs; ++peg) {
      key += disks[peg] * labels[peg];
    }
    return key;
  }

  Labels canonical_labels(const std::array<std::uint64_t, Pegs>& disks) const {
    Labels labels;
    for (int peg = 0; peg < Pegs; ++peg) {
      int ahead = 0;
      for (int other = 0; other < Pegs; ++other) {
        const bool before = other < peg ? disks[other] >= disks[peg] : disks[other] > disks[peg];
        ahead += static_cast<int>(before) & static_cast<int>(is_spare_[other]);
      }
      labels[peg] = is_spare_[peg] ? spare_pegs_[ahead] : peg;
    }
    return labels;
  }

  static Message<Pegs> relabelled(std::uint64_t key, const Labels& labels, int from, int to,
                                  const Gate<Pegs>& gate) {
    typename GateRelabelling<Pegs>::Labels others;
    for (int i = 0; i < Pegs - 2; ++i) {
      others[i] = labels[other_peg(i, std::min(from, to), std::max(from, to))];
    }
    return {shape<Pegs>.address_of(key) | pair_index(labels[from], labels[to]),
            GateRelabelling<Pegs>::apply(others, gate)};
  }

  std::uint64_t digit_ones_;
  int spares_;
  std::array<int, Pegs> spare_pegs_{};
  std::array<bool, Pegs> is_spare_{};
  std::array<std::uint64_t, Pegs + 1> orbits_{1};
  std::array<std::pair<int, int>, shape<Pegs>.pairs> pairs_{};

  std::uint64_t key_ = 0;
  std::array<std::uint64_t, Pegs> disks_{};
  int used_spares_ = 0;
};

}  // namespace hanoi::forward
