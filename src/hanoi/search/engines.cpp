#include "hanoi/search/engines.hpp"

#include "hanoi/backward/backward.hpp"
#include "hanoi/search/search.hpp"

namespace hanoi {

SearchResult run_engine(Engine engine, const SearchRequest& request, const Monitor& monitor) {
  if (engine == Engine::forward) {
    throw InternalError("this build has no forward search");
  }
  return backward::search(request, monitor);
}

std::uint64_t expected_memory(Engine engine, const SearchRequest& request) {
  return engine == Engine::forward ? 0 : backward::estimate_memory(request);
}

std::string_view kernel_in_use(int /*pegs*/, Kernel /*kernel*/) { return "portable"; }

}  // namespace hanoi
