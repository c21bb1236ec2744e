#include "hanoi/engines/profile/farthest.hpp"

namespace hanoi::profile {
namespace {

using GateMaxima = std::array<int, max_gates>;

/// One page's share of a search for the farthest positions.
struct Descent {
  /// Positions that are nearer than this are of no interest. Other threads may raise it.
  const std::atomic<int>& wanted;
  /// To be added to every cost of a field.
  int offset;
  std::function<void(Placement small, int distance)> found;
};

class Bounds {
 public:
  Bounds(const Level& top, Resources& resources) : board_(resources.board) {
    add_radii(top, resources);
  }

  /// No position on a page of this level is further away than this.
  int of(const Level& level, const GateMaxima& greatest) const {
    int bound = INT32_MAX;
    for (int last = 0; last < board_.size(); ++last) {
      unsigned gates = 0;
      for (int gate = 0; gate < board_.size(); ++gate) {
        gates |= greatest[gate] <= greatest[last] ? 1U << gate : 0;
      }
      bound = std::min(bound, greatest[last] + radii_[level.disks][gates]);
    }
    return bound;
  }

  int of(const Level& level, const Field& field) const {
    GateMaxima greatest{};
    for (std::size_t at = 0; at < field.size(); at += block_size) {
      int& most = greatest[at / level.profiles.width];
      most = std::max<int>(most, bounds_of_block(&field[at]).second);
    }
    return of(level, greatest);
  }

  /// From the greatest costs of these labels' blocks alone, without making their field.
  int of(const Labels& labels, std::span<const Label> kept) const {
    const Profiles& profiles = labels.level.profiles;
    const int offset = kept.front().cost();
    GateMaxima greatest{};
    for (int gate = 0; gate < board_.size(); ++gate) {
      for (std::size_t at = 0; at < profiles.blocks; at += lanes) {
        std::array<Cost, lanes> ceiling;
        ceiling.fill(unreached);
        for (const Label label : kept) {
          const GateCosts costs = labels.spreads[label.entry()][gate];
          lower<lanes>(ceiling.data(), profiles.greatest(costs.profile) + at,
                       label.cost() - offset + costs.least);
        }
        const Cost most =
            std::ranges::max(std::span(ceiling).first(std::min(lanes, profiles.blocks)));
        greatest[gate] = std::max(greatest[gate], most + offset);
      }
    }
    return of(labels.level, greatest);
  }

  /// Enters the quarters from the highest bound down. `small` places the disks above this level.
  void descend(const Level& level, const Field& field, Placement small,
               std::optional<Placement> origin, const Descent& descent) const {
    if (level.disks == 0) {
      descent.found(small, field[0] + descent.offset);
      return;
    }
    const Quarters quarters = level.split(field, origin);
    std::array<std::pair<int, int>, 4> order;
    for (int peg = 0; peg < 4; ++peg) {
      order[peg] = {of(*level.below, quarters[peg]) + descent.offset, peg};
    }
    std::ranges::sort(order, std::greater());
    for (const auto& [bound, peg] : order) {
      if (bound >= descent.wanted) {
        const bool has_origin = origin && peg_of(*origin, level.disks - 1) == peg;
        descend(*level.below, quarters[peg], small << 2 | peg, has_origin ? origin : std::nullopt,
                descent);
      }
    }
  }

 private:
  unsigned least_of_images(unsigned gates) const {
    unsigned least = gates;
    for (const Relabelling& symmetry : board_.symmetries) {
      unsigned image = 0;
      for (int gate = 0; gate < board_.size(); ++gate) {
        image |= (gates >> gate & 1) << symmetry.gate[gate];
      }
      least = std::min(least, image);
    }
    return least;
  }

  /// A radius is itself a farthest distance, from a field that is 0 on the gates.
  int radius_of(const Level& level, unsigned gates) const {
    const Field zeros = level.blank(0);
    Field field = level.blank();
    for (int gate = 0; gate < board_.size(); ++gate) {
      if ((gates >> gate & 1) != 0) {
        level.rows.absorb(field, gate, zeros.data(), 0, 0);
      }
    }
    std::atomic<int> wanted = 0;
    descend(level, field, 0, {},
            {wanted, 0, [&](Placement, int distance) { wanted = distance + 1; }});
    return wanted - 1;
  }

  void add_radii(const Level& level, Resources& resources) {
    if (level.below != nullptr) {
      add_radii(*level.below, resources);
    }
    std::vector<int>& radii = radii_.emplace_back(1U << board_.size());
    resources.share(radii.size(), level.disks > 6, [&](std::size_t item) {
      if (const auto gates = static_cast<unsigned>(item);
          gates != 0 && least_of_images(gates) == gates) {
        radii[gates] = radius_of(level, gates);
      }
    });
    for (unsigned gates = 0; gates < radii.size(); ++gates) {
      radii[gates] = radii[least_of_images(gates)];
    }
  }

  const Board& board_;
  /// For each level and each set of gates, the farthest that a placement is from all of them.
  std::vector<std::vector<int>> radii_;
};

/// The stored pages with their first bounds, from the highest down.
Vector<std::pair<int, Placement>> pages_by_bound(const Side& side, const Bounds& bounds,
                                                 Resources& resources) {
  std::array<std::size_t, Side::shard_count + 1> firsts{};
  for (std::size_t shard = 0; shard < Side::shard_count; ++shard) {
    firsts[shard + 1] = firsts[shard] + side.table(shard).pages();
  }
  Vector<std::pair<int, Placement>> pages(firsts.back(), &resources.budget);
  resources.share(Side::shard_count, pages.size() > 1000, [&](std::size_t shard) {
    std::size_t next = firsts[shard];
    side.table(shard).for_each_page([&](Placement page) {
      resources.monitor.throw_if_stopped();
      // The first few labels rule out most pages.
      const std::span kept = side.table(shard).labels_on(page);
      pages[next++] = {bounds.of(side.labels, kept.first(std::min<std::size_t>(kept.size(), 3))),
                       page};
    });
  });
  std::ranges::sort(pages, std::greater(), &std::pair<int, Placement>::first);
  return pages;
}

void keep_first(std::vector<PagedPosition>& positions, std::size_t count) {
  std::ranges::sort(positions);
  positions.resize(std::min(positions.size(), count));
}

}  // namespace

void add_farthest(SearchResult& result, const Side& side, std::size_t most_listed,
                  Resources& resources) {
  const Level& level = side.labels.level;
  const Bounds bounds(level, resources);
  const Vector<std::pair<int, Placement>> pages = pages_by_bound(side, bounds, resources);
  std::atomic<int> wanted = 0;
  std::uint64_t count = 0;
  std::vector<PagedPosition> positions;
  std::mutex mutex;
  const auto add = [&](PagedPosition position, int distance) {
    const std::lock_guard lock(mutex);
    if (distance > wanted) {
      count = 0;
      positions.clear();
      wanted = distance;
    }
    // A stored page stands for each of its images once, however many relabellings lead there.
    std::vector<Placement> images;
    for (const Relabelling& symmetry : side.symmetries) {
      const PagedPosition image = side.paging.relabelled(position, symmetry);
      if (distance == wanted && std::ranges::count(images, image.page) == 0) {
        images.push_back(image.page);
        positions.push_back(image);
        ++count;
      }
    }
    if (positions.size() > 2 * most_listed) {
      keep_first(positions, most_listed);
    }
  };
  resources.share(pages.size(), level.disks > 4, [&](std::size_t item) {
    const Placement page = pages[item].second;
    if (pages[item].first < wanted || bounds.of(side.labels, side.labels_on(page)) < wanted) {
      return;
    }
    const auto [field, offset] = side.field_of(page);
    if (bounds.of(level, field) + offset >= wanted) {
      const auto found = [&](Placement small, int distance) { add({page, small}, distance); };
      bounds.descend(level, field, 0, side.origin_near({page, 0}, level.disks),
                     {wanted, offset, found});
    }
  });
  keep_first(positions, most_listed);
  const std::size_t listed_bytes = positions.size() * (64 + sizeof(int) * side.paging.disks);
  // The list must fit too, but a table of distances does not hold it.
  resources.budget.charge(listed_bytes);
  resources.budget.refund(listed_bytes);
  result.farthest = wanted.load();
  result.farthest_count = count;
  for (const PagedPosition position : positions) {
    std::vector<int> pegs(side.paging.disks);
    for (int disk = 0; disk < side.paging.disks; ++disk) {
      pegs[disk] = side.paging.peg(position, disk);
    }
    result.farthest_positions.emplace_back(4, std::move(pegs));
  }
}

}  // namespace hanoi::profile
