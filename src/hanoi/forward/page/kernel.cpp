#include "hanoi/forward/page/kernel.hpp"

#include "hanoi/forward/page/kernel_x86.hpp"

namespace hanoi::forward {

template <int Pegs>
NamedKernel<Pegs> choose_kernel([[maybe_unused]] Kernel choice) {
#ifdef HANOI_X86_KERNELS
  if (choice == Kernel::automatic && cpu_has_avx2()) {
    if constexpr (Pegs == 4) {
      return {"avx2", step_four_pegs_avx2};
    }
    if constexpr (Pegs == 5) {
      return {"avx2", step_five_pegs_avx2};
    }
    if constexpr (Pegs == 6) {
      return {"avx2", step_six_pegs_avx2};
    }
  }
#endif
  return {"portable", step_portable<Pegs>};
}

template NamedKernel<3> choose_kernel(Kernel);
template NamedKernel<4> choose_kernel(Kernel);
template NamedKernel<5> choose_kernel(Kernel);
template NamedKernel<6> choose_kernel(Kernel);
template NamedKernel<7> choose_kernel(Kernel);
template NamedKernel<8> choose_kernel(Kernel);

}  // namespace hanoi::forward
