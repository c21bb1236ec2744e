// Debian ships no static archive of {fmt}. Its headers hold the whole library, so the statically
// linked program compiles it here.
#include <fmt/format-inl.h>

namespace fmt::detail {

// The headers leave these to the library. Their signatures differ between versions.
template decltype(decimal_point_impl<char>) decimal_point_impl<char>;
template decltype(thousands_sep_impl<char>) thousands_sep_impl<char>;
#if FMT_VERSION < 110000
template decltype(vformat_to<char>) vformat_to<char>;
#endif

}  // namespace fmt::detail
