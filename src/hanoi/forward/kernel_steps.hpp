// The outline that every kernel shares. `Cells` supplies the work on single cells and gates.
//
// Nothing here may be a lambda or take a vector by value: it is all inlined into a function that is
// compiled for the kernel's own instruction set.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <utility>

#include "hanoi/forward/kernel.hpp"

namespace hanoi::forward {

template <class Cells, int Pegs>
[[gnu::always_inline]] inline void remove_layer(Workspace<Pegs>& work, PageLayer<Pegs> layer) {
  for (std::uint64_t set = layer.cell_set; set != 0; set &= set - 1) {
    Cells::remove(work.page[std::countr_zero(set)], *layer.cells++);
  }
}

template <class Cells, int Pegs>
[[gnu::always_inline]] inline void pack_gates(Workspace<Pegs>& work, std::uint64_t cell_set) {
  std::uint64_t gate_set = 0;
  for (int pair = 0; pair < shape<Pegs>.pairs; ++pair) {
    gate_set |= std::uint64_t{(work.tables.pairs[pair].gate_cell_set & cell_set) != 0} << pair;
  }
  for (std::uint64_t set = gate_set; set != 0; set &= set - 1) {
    const int pair = std::countr_zero(set);
    const Gate<Pegs> gate = Cells::pack(work.tables.pairs[pair], work.page.data());
    work.gates[pair] = gate;
    gate_set ^= std::uint64_t{!gate.any()} << pair;
  }
  work.gate_set = gate_set;
}

template <class Cells, int Pegs>
[[gnu::always_inline]] inline std::uint64_t step_page(Workspace<Pegs>& work,
                                                      PageLayer<Pegs> previous,
                                                      PageLayer<Pegs> current,
                                                      std::span<const Message<Pegs>> mail,
                                                      Cell<Pegs>* next) {
  std::uint64_t touched = std::exchange(work.planted_cells, 0);
  for (const Message<Pegs>& message : mail) {
    const auto& pair = work.tables.pairs[shape<Pegs>.pair_part(message.address)];
    Cells::unpack(pair, message.gate, work.page.data());
    touched |= pair.gate_cell_set;
  }

  const Cell<Pegs>* cell = current.cells;
  for (std::uint64_t set = current.cell_set; set != 0; set &= set - 1) {
    const int index = std::countr_zero(set);
    Cells::spread(work.tables, *cell++, index, work.page.data());
    touched |= work.tables.reach[index];
  }
  remove_layer<Cells>(work, previous);
  remove_layer<Cells>(work, current);

  std::uint64_t cell_set = 0;
  for (std::uint64_t set = touched; set != 0; set &= set - 1) {
    const int index = std::countr_zero(set);
    cell_set |= std::uint64_t{Cells::any(work.page[index])} << index;
  }
  pack_gates<Cells>(work, cell_set);

  std::uint64_t positions = 0;
  for (std::uint64_t set = cell_set; set != 0; set &= set - 1) {
    positions += Cells::move_out(work.page[std::countr_zero(set)], *next++);
  }
  work.positions = positions;
  return cell_set;
}

}  // namespace hanoi::forward
