#include "hanoi/engines/forward/bound/middle_table.hpp"

#include <algorithm>

#include "hanoi/core/encoder.hpp"
#include "hanoi/core/errors.hpp"
#include "hanoi/engines/forward/page/space.hpp"
#include "hanoi/engines/forward/searches.hpp"

namespace hanoi::forward {
namespace {

constexpr std::uint8_t farthest = 255;

/// With the start on peg 0, so that a canonical label is the peg itself.
Space space_of(int pegs, int disks) {
  return {Puzzle::classic(pegs, disks), Coverage::complete};
}

/// For each number of spare pegs that a key uses, the page's middle positions.
std::vector<std::vector<int>> middle_indices(const Space& space) {
  const int pegs = space.pegs();
  const int disks = space.disks() - space.key_disks();
  std::vector<std::vector<int>> by_spares_used(pegs - 1);
  for (int index = 0; index < power(pegs, disks); ++index) {
    unsigned occupied = 0;
    for (int disk = 0, rest = index; disk < disks; ++disk, rest /= pegs) {
      occupied |= 1U << rest % pegs;
    }
    const unsigned empty = ~occupied & ((1U << pegs) - 1);
    for (int used = 0; (empty & 1) != 0 && empty >> (used + 1) != 0; ++used) {
      by_spares_used[used].push_back(index);
    }
  }
  return by_spares_used;
}

/// Extends `key` in every canonical way that leaves the start's peg and the last spare one empty.
void add_middle_pages(const Geometry& geometry, const std::vector<std::vector<int>>& indices,
                      std::uint64_t key, int disks_left, int spares_used,
                      std::vector<StartPage>& pages) {
  if (disks_left == 0) {
    pages.push_back({geometry.address_of(key), indices[spares_used]});
    return;
  }
  for (int peg = 1; peg <= std::min(spares_used + 1, geometry.pegs - 2); ++peg) {
    add_middle_pages(geometry, indices, key << geometry.digit_bits | peg, disks_left - 1,
                     std::max(spares_used, peg), pages);
  }
}

}  // namespace

double MiddleTable::bytes_for(int pegs, int disks) {
  return space_of(pegs, disks).count_pages() * Geometry{pegs}.cells;
}

MiddleTable::MiddleTable(int pegs, int disks, Context& context)
    : geometry_{pegs}, weights_(std::max(0, disks - geometry_.cell_disks)), entries_(context) {
  // The entries of all the ways to place the smaller disks, by the spare pegs used so far. In a
  // page every peg counts; in a key, a disk joins a peg in use or takes the next spare one.
  std::array<std::uint64_t, most_pegs> ways;
  ways.fill(1);
  for (int disk = geometry_.cell_disks; disk < disks; ++disk) {
    weights_[disks - 1 - disk] = ways;
    for (int used = 0; used < pegs; ++used) {
      const bool in_page = disk < geometry_.page_disks;
      ways[used] = in_page ? pegs * ways[used]
                           : (used + 1) * ways[used] + (used + 1 < pegs ? ways[used + 1] : 0);
    }
  }
  entries_.assign(std::max<std::size_t>(ways[0], geometry_.cells), farthest);
  fill(disks, context);
  share(context.ranks);
}

void MiddleTable::fill(int disks, Context& context) {
  const Space space = space_of(geometry_.pegs, disks);
  const auto page_entries = [this, key_disks = space.key_disks()](std::uint64_t address) {
    const std::uint64_t key = geometry_.key_of(address);
    Cursor cursor(*this, 0);
    for (int disk = key_disks; disk-- > 0;) {
      cursor.add_disk(geometry_.peg_in_key(key, disk));
    }
    return &entries_[cursor.entry()];
  };
  SweepSettings settings{.stage = "forward bound",
                         .split = split_filling(context, disks),
                         .first_depths_of = page_entries};
  const auto indices = middle_indices(space);
  add_middle_pages(geometry_, indices, 0, space.key_disks(), 0, settings.starts);

  Sweep sweep(space, std::move(settings), context);
  sweep.run();
  // An entry that the sweep had missed would be an overestimate.
  if (sweep.positions != Encoder(geometry_.pegs, disks).size()) {
    throw InternalError("the forward search's bound did not reach every position exactly once");
  }
}

// Each rank has filled its own pages, and the rest of its entries are as they began.
void MiddleTable::share(const Ranks& ranks) {
  if (ranks.count() == 1) {
    return;
  }
  struct FilledPage {
    std::uint64_t first_entry;
    std::array<std::uint8_t, 64> entries;
  };
  const std::size_t cells = geometry_.cells;
  // In rounds, so that little of the table is ever held twice.
  const std::size_t round = 16384 * cells;
  for (std::size_t begin = 0; begin < entries_.size(); begin += round) {
    std::vector<FilledPage> pages;
    for (std::size_t at = begin; at < std::min(begin + round, entries_.size()); at += cells) {
      const auto page = entries_.from(at).first(cells);
      if (*std::min_element(page.begin(), page.end()) != farthest) {
        std::copy(page.begin(), page.end(), pages.emplace_back(FilledPage{at}).entries.begin());
      }
    }
    ranks.gather(pages);
    for (const FilledPage& page : pages) {
      std::copy_n(page.entries.begin(), cells, &entries_[page.first_entry]);
    }
  }
}

}  // namespace hanoi::forward
