#include "hanoi/oracle/searches.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "hanoi/core/position_text.hpp"

namespace hanoi {
namespace {

constexpr std::size_t most_tables = 64;
constexpr std::size_t most_goals = 4096;

std::string key_of(const Position& position, const Rules& rules) {
  std::string key = rules.name() + ' ' + std::to_string(position.pegs());
  for (int disk = 1; disk <= position.disks(); ++disk) {
    key += peg_name(position.peg_of(disk));
  }
  return key;
}

std::string key_of(const Puzzle& puzzle, const SearchOptions& options) {
  return fmt::format("{} {} {} {:d}{:d}{:d}{:d}{:d}", key_of(puzzle.start(), puzzle.rules()),
                     key_of(puzzle.goal(), {}), options.coverage ? name_of(*options.coverage) : "",
                     options.count_routes, options.give_route, options.need_layers,
                     options.count_farthest, puzzle.disks() <= options.both_to);
}

std::uint64_t bytes_of(const Survey& survey) {
  std::uint64_t bytes = 2000;
  if (survey.outcome) {
    bytes += survey.outcome->route.size() * sizeof(Move);
    for (const SearchResult& result : survey.outcome->searches) {
      bytes +=
          result.layers.size() * sizeof(std::uint64_t) + result.routes.value_or(0).bit_width() / 4;
    }
  }
  return bytes;
}

/// The distances to a goal are those from it, with every move turned round.
Puzzle backwards(const Puzzle& puzzle) {
  return {puzzle.goal(), puzzle.start(), puzzle.rules().reversed()};
}

std::vector<Run> runs_for_table(const Puzzle& puzzle, Effort effort) {
  return leads_for(puzzle, {.count_routes = false, .effort = effort, .give_distances = true});
}

}  // namespace

Searches::Searches(const SearchOptions& options, Monitor watcher)
    : allowance{.threads = options.threads,
                .kernel = options.kernel,
                .memory_budget = options.memory_budget,
                .memory_held = options.memory_held},
      monitor(std::move(watcher)) {}

Survey Searches::run(const Puzzle& puzzle, const SearchOptions& options) {
  const std::string key = key_of(puzzle, options);
  // More effort may yet find what less did not.
  if (const auto known = remembered_.find(key);
      known != remembered_.end() &&
      (known->second.survey.outcome || known->second.effort >= options.effort)) {
    return known->second.survey;
  }
  const double before = cost;
  Survey survey = search_anew(puzzle, options);
  if (!options.count_farthest && !options.need_layers) {
    goal_of(puzzle).spent += cost - before;
  }
  const std::uint64_t bytes = key.size() + bytes_of(survey);
  const std::uint64_t most = std::clamp<std::uint64_t>(budget() / 32, 64 << 10, 64 << 20);
  if (remembered_bytes_ + bytes > most) {
    remembered_.clear();
    remembered_bytes_ = 0;
  }
  if (bytes <= most) {
    remembered_.insert_or_assign(key, Remembered{survey, options.effort});
    remembered_bytes_ += bytes;
  }
  return survey;
}

Survey Searches::search_anew(const Puzzle& puzzle, SearchOptions options) {
  const Table* const table = table_for(puzzle);
  options.distances = table != nullptr ? table->distances : nullptr;
  options.threads = allowance.threads;
  options.kernel = allowance.kernel;
  options.memory_budget = allowance.memory_budget;
  options.memory_held = allowance.memory_held + table_bytes() + remembered_bytes_;
  ++started;
  // A refusal's advice is for one who chose the search's options, which our callers do not.
  try {
    auto outcome = std::make_shared<const SearchOutcome>(search(puzzle, options, monitor));
    cost += outcome->cost;
    const std::string& note = outcome->budget_note;
    return {outcome, note.empty() ? Shortfall::none : Shortfall::over_budget, note};
  } catch (const OverBudget& refusal) {
    // It has filled the whole budget.
    cost += 1;
    if (tables_.empty()) {
      return {nullptr, Shortfall::over_budget, refusal.cause().worded()};
    }
    tables_.clear();
    return search_anew(puzzle, std::move(options));
  } catch (const LimitError& refusal) {
    // It has filled at most what a capped run gets.
    cost += slight_cost;
    const bool deeper = dynamic_cast<const BeyondEffort*>(&refusal) != nullptr;
    return {nullptr, deeper ? Shortfall::beyond_effort : Shortfall::beyond_reach,
            refusal.cause().worded()};
  }
}

std::optional<Answer> Searches::look_up(const Puzzle& puzzle, Effort effort, bool eager) {
  const Puzzle back = backwards(puzzle);
  Table* table = table_for(back);
  if (table == nullptr) {
    Goal& goal = goal_of(puzzle);
    const auto offers = goal.tried ? std::vector<Run>() : runs_for_table(back, effort);
    if (offers.empty()) {
      return std::nullopt;
    }
    const auto next =
        eager ? leads_for(puzzle, {.count_routes = false, .effort = effort}) : std::vector<Run>();
    if (goal.spent + (next.empty() ? 0 : next[0].cost) >= offers[0].cost) {
      table = make_table(back, offers[0], effort);
      goal = {.tried = table == nullptr};
    }
  } else if (table->quicker && table->spent >= table->quicker->cost &&
             back.disks() == table->distances->start().disks()) {
    table = make_table(back, *std::exchange(table->quicker, std::nullopt), effort);
  }
  if (table == nullptr) {
    return std::nullopt;
  }
  table->spent += table->engine->lookup_cost;
  cost += table->engine->lookup_cost;
  return Answer{table->distances->to(puzzle.start()), Evidence::search_by(table->engine->name)};
}

void Searches::prepare(const Puzzle& tallest, const SearchOptions& options) {
  const std::vector<Run> leads = leads_for(tallest, options);
  if (!leads.empty() && leads[0].engine->has(reads_distances) && table_for(tallest) == nullptr &&
      !std::exchange(goal_of(backwards(tallest)).tried, true)) {
    make_table(tallest, leads[0], options.effort);
  }
}

Searches::Table* Searches::make_table(const Puzzle& puzzle, const Run& run, Effort effort) {
  const Survey survey = search_anew(
      puzzle,
      {.engine = std::string(run.engine->name), .count_routes = false, .give_distances = true});
  if (!survey.outcome) {
    return table_for(puzzle);
  }
  Table table{survey.outcome->distances, run.engine};
  for (const Run& other : runs_for_table(puzzle, effort)) {
    if (!table.quicker && other.engine->lookup_cost < run.engine->lookup_cost) {
      table.quicker = other;
    }
  }
  // It replaces those whose every question it answers.
  std::erase_if(tables_, [&](const Table& other) {
    const Distances& old = *other.distances;
    return other.engine->lookup_cost >= run.engine->lookup_cost &&
           table.distances->covers({old.start(), old.start(), old.rules()});
  });
  tables_.push_front(std::move(table));
  while (tables_.size() > most_tables || (tables_.size() > 1 && table_bytes() > budget() / 2)) {
    tables_.pop_back();
  }
  return &tables_.front();
}

Searches::Table* Searches::table_for(const Puzzle& puzzle) {
  auto best = tables_.end();
  for (auto table = tables_.begin(); table != tables_.end(); ++table) {
    if ((best == tables_.end() || table->engine->lookup_cost < best->engine->lookup_cost) &&
        table->distances->covers(puzzle)) {
      best = table;
    }
  }
  if (best == tables_.end()) {
    return nullptr;
  }
  tables_.splice(tables_.begin(), tables_, best);
  return &*best;
}

Searches::Goal& Searches::goal_of(const Puzzle& puzzle) {
  if (goals_.size() > most_goals) {
    // A goal that many records share soon earns its place again.
    goals_.clear();
  }
  return goals_[key_of(puzzle.goal(), puzzle.rules())];
}

std::uint64_t Searches::table_bytes() const {
  std::uint64_t bytes = 0;
  for (const Table& table : tables_) {
    bytes += table.distances->memory();
  }
  return bytes;
}

std::uint64_t Searches::budget() {
  if (!budget_) {
    budget_ = resources_for(allowance).memory_left();
  }
  return *budget_;
}

}  // namespace hanoi
