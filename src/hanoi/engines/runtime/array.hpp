// A vector of plain values in the memory budget. It grows in small steps and without a second copy,
// so a search can use nearly all of its budget.
#pragma once

#include <algorithm>
#include <span>

#include "hanoi/engines/runtime/job.hpp"

namespace hanoi {

template <class Value>
class Array {
  static_assert(alignof(Value) <= alignof(std::max_align_t));

 public:
  explicit Array(Job& job) : budget_(job.budget), monitor_(&job.monitor) {}
  /// For an array that outlives its search, and so hears no stop.
  explicit Array(Budget* budget) : budget_(*budget) {}
  Array(const Array&) = delete;
  Array& operator=(const Array&) = delete;
  ~Array() {
    if (capacity_ > 0) {
      budget_.deallocate(values_, capacity_ * sizeof(Value));
    }
  }

  std::size_t size() const { return size_; }
  Value& operator[](std::size_t i) { return values_[i]; }
  const Value& operator[](std::size_t i) const { return values_[i]; }
  std::span<Value> from(std::size_t first) { return {values_ + first, size_ - first}; }
  std::span<const Value> from(std::size_t first) const { return {values_ + first, size_ - first}; }

  void push_back(Value value) {
    if (size_ == capacity_) [[unlikely]] {
      reserve(size_ + size_ / 8 + 64);
    }
    values_[size_++] = value;
  }

  /// Touching gigabytes for the first time takes seconds, so this listens for a stop.
  void assign(std::size_t size, Value value) {
    constexpr std::size_t slice = 1 << 22;
    reserve(size);
    size_ = size;
    for (std::size_t done = 0; done < size; done += slice) {
      if (monitor_ != nullptr) {
        monitor_->throw_if_stopped();
      }
      std::fill_n(values_ + done, std::min(slice, size - done), value);
    }
  }

  void truncate(std::size_t size) { size_ = size; }

  void drop_front(std::size_t count) {
    if (count > 0) {
      std::copy(values_ + count, values_ + size_, values_);
      size_ -= count;
    }
  }

  /// Out of line, so that push_back stays small enough to be inlined.
  [[gnu::noinline]] void reserve(std::size_t capacity) {
    // A large array grows by whole huge pages. The kernel would fill a partial one with small
    // pages, and they would stay small.
    constexpr std::size_t page = Budget::huge_page;
    if (const std::size_t bytes = capacity * sizeof(Value); bytes > 2 * page) {
      capacity = (bytes + page - 1) / page * page / sizeof(Value);
    }
    if (capacity > capacity_) {
      values_ = static_cast<Value*>(
          budget_.enlarge(values_, capacity_ * sizeof(Value), capacity * sizeof(Value)));
      capacity_ = capacity;
    }
  }

 private:
  Budget& budget_;
  const Monitor* monitor_ = nullptr;
  Value* values_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace hanoi
