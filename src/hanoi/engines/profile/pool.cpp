#include "hanoi/engines/profile/pool.hpp"

#include <bit>
#include <cstring>

namespace hanoi::profile {

Pool::Pool(std::size_t record_size, Budget& budget)
    : record_size_(record_size), records_(&budget), reversed_(&budget), slots_(&budget) {}

void Pool::make_room(std::size_t records) {
  const std::size_t needed = size_ + 2 * records;
  if (needed <= room_) {
    return;
  }
  if (needed >> id_bits != 0) {
    throw LimitError("the profile search has more profiles than it can number");
  }
  room_ = std::min(needed + needed / 16, std::size_t{1} << id_bits);
  records_.reserve(room_ * record_size_);
  reversed_.reserve(room_);
  if (const std::size_t slots = std::bit_ceil(room_ + room_ / 2); slots > slots_.size()) {
    const Vector<Slot> old = std::move(slots_);
    slots_.assign(slots, {});
    for (const Slot slot : old) {
      if (slot.hash != 0) {
        slots_[find((*this)[slot.id], slot.hash).first] = slot;
      }
    }
  }
}

std::uint32_t Pool::hash_of(const std::uint8_t* record) const {
  std::uint64_t mixed = 0;
  for (std::size_t at = 0; at < record_size_; at += sizeof mixed) {
    std::uint64_t word = 0;
    std::memcpy(&word, record + at, sizeof word);
    mixed = (std::rotl(mixed, 29) ^ word) * 0x9e37'79b9'7f4a'7c15U;
  }
  const auto hash = static_cast<std::uint32_t>(mixed >> 32 ^ mixed) | 1;
  prefetch(&slots_[hash / 2 & (slots_.size() - 1)]);
  return hash;
}

std::pair<std::size_t, Pool::Slot> Pool::find(const std::uint8_t* record, std::uint32_t hash) {
  for (std::size_t at = hash / 2;; ++at) {
    at &= slots_.size() - 1;
    const Slot slot = std::atomic_ref(slots_[at]).load(std::memory_order_acquire);
    if (slot.hash == 0 ||
        (slot.hash == hash && std::memcmp((*this)[slot.id], record, record_size_) == 0)) {
      return {at, slot};
    }
  }
}

Id Pool::add_pair(const std::uint8_t* record, std::uint32_t hash,
                  const std::function<void()>& reverse) {
  const std::lock_guard lock(adding_);
  if (const Slot slot = find(record, hash).second; slot.hash != 0) {
    return slot.id;
  }
  if (size_ + 2 > room_) {
    throw InternalError("the profile search made no room for a profile");
  }
  const Id id = size_;
  std::memcpy(&records_[id * record_size_], record, record_size_);
  reverse();
  const Id twin = std::memcmp((*this)[id], record, record_size_) == 0 ? id : id + 1;
  std::memcpy(&records_[twin * record_size_], record, record_size_);
  reversed_[id] = twin;
  reversed_[twin] = id;
  size_ = twin + 1;
  // Only now may other threads find them.
  for (const Slot slot : {Slot{hash, id}, Slot{hash_of(record), twin}}) {
    const std::size_t at = find((*this)[slot.id], slot.hash).first;
    std::atomic_ref(slots_[at]).store(slot, std::memory_order_release);
  }
  return id;
}

}  // namespace hanoi::profile
