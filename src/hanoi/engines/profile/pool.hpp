// Records of one size, each stored once and known by its number. Many threads may read and add at
// once, since only a new record takes the lock, and nothing moves until make_room().
#pragma once

#include <mutex>

#include "hanoi/engines/profile/resources.hpp"

namespace hanoi::profile {

using Id = std::uint32_t;
/// Two ids and a cost must fit one word.
inline constexpr int id_bits = 26;

class Pool {
 public:
  /// The size is a multiple of 8 bytes.
  Pool(std::size_t record_size, Budget& budget);

  Id size() const { return size_; }
  const std::uint8_t* operator[](Id id) const { return &records_[id * record_size_]; }
  /// The record that lists the same costs in the opposite order.
  Id reversed(Id id) const { return reversed_[id]; }

  void prefetch_record(Id id) const {
    for (std::size_t at = 0; at < record_size_; at += 64) {
      prefetch((*this)[id] + at);
    }
  }

  /// For this many calls of add().
  void make_room(std::size_t records);
  /// Also asks ahead for the memory that add() will read.
  std::uint32_t hash_of(const std::uint8_t* record) const;
  /// If the record is new, `reverse` must turn it round in place.
  Id add(const std::uint8_t* record, std::uint32_t hash, const auto& reverse) {
    const Slot slot = find(record, hash).second;
    return slot.hash != 0 ? slot.id : add_pair(record, hash, reverse);
  }

 private:
  struct alignas(8) Slot {
    /// Odd, unless the slot is empty.
    std::uint32_t hash = 0;
    Id id = 0;
  };

  /// The slot that holds the record, or the empty one in which it belongs.
  std::pair<std::size_t, Slot> find(const std::uint8_t* record, std::uint32_t hash);
  Id add_pair(const std::uint8_t* record, std::uint32_t hash, const std::function<void()>& reverse);

  std::size_t record_size_;
  Array<std::uint8_t> records_;
  Array<Id> reversed_;
  Vector<Slot> slots_;
  std::size_t room_ = 0;
  /// What adding writes lies apart from what every thread reads.
  alignas(64) std::mutex adding_;
  Id size_ = 0;
};

}  // namespace hanoi::profile
