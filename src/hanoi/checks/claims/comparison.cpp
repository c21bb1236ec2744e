#include "hanoi/checks/claims/comparison.hpp"

#include <fmt/format.h>

#include <array>

#include "hanoi/io/text/strings.hpp"

namespace hanoi::claims {
namespace {

using namespace findings;

/// Takes a fraction whose divisor is a power of ten.
ClaimValue spelt(const Fraction& decimal) {
  const auto& [number, divisor] = decimal;
  const std::string whole = (number / divisor).to_string();
  const std::string decimals =
      divisor == 1 ? "" : (number % divisor + divisor).to_string().replace(0, 1, ".");
  return {whole + decimals, in_groups_of_three(whole) + decimals};
}

/// Without `unit`, such as "years", or its singular.
std::string spelling_of(const Value& value, std::string_view unit) {
  const std::string written = value.written();
  std::string_view spelling = text::trimmed(written);
  if (!unit.empty() && !text::take_suffix(spelling, unit)) {
    text::take_suffix(spelling, unit.substr(0, unit.size() - 1));
  }
  return std::string(text::trimmed(spelling));
}

Figure figure_of(const Value& value, const std::string& spelling) {
  constexpr long max_decimals = 400;
  const text::Number number = text::read_number(spelling, text::DecimalMark::always_point);
  using Kind = text::Number::Kind;
  if (number.worked_out && !number.rounded) {
    return {{*number.worked_out}};
  }
  if (number.kind == Kind::vast || number.last_place < -max_decimals) {
    value.fail("this number has too large an exponent, or too many decimals", true);
    return {};
  }
  if (number.negative || (number.kind != Kind::whole && number.kind != Kind::fraction)) {
    value.fail(R"(expected a number, such as 1023, "1,023", 12.1 or "585 billion")");
    return {};
  }
  const bool zeros_count =
      number.last_place < 0 || std::ranges::adjacent_find(spelling, [](char before, char after) {
                                 return before == '.' && text::is_digit(after);
                               }) != spelling.end();
  return {scaled(*Count::parse(number.shown), number.last_place),
          scaled(1, zeros_count ? number.last_place : last_nonzero_place(number)),
          std::ranges::all_of(spelling, text::is_digit)};
}

/// What a move or a time means, whatever its letter case and spacing. No value if the words are not
/// of that form.
std::optional<std::vector<Count>> numbers_in(std::string_view words, Form form) {
  using Numbers = std::vector<Count>;
  // The words in lower case, with no spaces, and with a 0 for each number.
  std::string shape;
  Numbers numbers;
  for (std::string_view rest = words; !rest.empty();) {
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    if (!digits.empty()) {
      numbers.push_back(*Count::parse(digits));
    }
    if (rest[0] != ' ') {
      shape += digits.empty() ? text::lower(rest[0]) : '0';
    }
    rest.remove_prefix(std::max<std::size_t>(digits.size(), 1));
  }
  if (form == Form::clock) {
    return shape == "0min0s" ? std::optional(Numbers{numbers[0] * 60 + numbers[1]}) : std::nullopt;
  }
  if (shape.size() == 10 && shape == fmt::format("disk0,{}to{}", shape[6], shape[9]) &&
      text::is_letter(shape[6]) && text::is_letter(shape[9])) {
    return Numbers{numbers[0], Count(shape[6]), Count(shape[9])};
  }
  return shape == "none" ? std::optional(Numbers()) : std::nullopt;
}

/// Words that cannot be read match nothing, not even themselves.
bool words_match(Form form, const std::string& printed, const std::string& ours) {
  if (form == Form::run) {
    const auto run = text::read_run(text::trimmed(printed));
    return run && names_best_splits(*run, text::read_run(text::trimmed(ours)).value());
  }
  if (form == Form::move || form == Form::clock) {
    return numbers_in(printed, form) && numbers_in(printed, form) == numbers_in(ours, form);
  }
  return printed == ours;
}

/// Where ours lies beside the values that the relation allows: below them, among them or above.
std::strong_ordering fit_of(const Claim& claim, const Fraction& ours) {
  using Fit = std::strong_ordering;
  const Figure& figure = claim.figure;
  const Fit order = order_of(ours, figure.value);
  const Fraction step =
      claim.to_nearest.value_or(figure.is_plain ? Fraction{1} : figure.last_place);
  switch (claim.relation) {
    case Relation::about:
      return order_of(rounded(ours, step), figure.value);
    case Relation::more_than:
      return std::is_gt(order) ? Fit::equal : Fit::less;
    case Relation::less_than:
      return std::is_lt(order) ? Fit::equal : Fit::greater;
    default:
      return order;
  }
}

/// The key that a writer may have left out, for a number that missed.
std::string advice_on_rounding(const Claim& claim, const Fraction& ours) {
  const Figure& figure = claim.figure;
  const bool rounds_to_it = std::is_eq(order_of(rounded(ours, figure.last_place), figure.value));
  if (claim.relation == Relation::about && !claim.to_nearest && figure.is_plain) {
    return "plain digits are compared to the nearest 1; " +
           (rounds_to_it
                ? fmt::format(R"(it holds with "to_nearest": "{}")", spelt(figure.last_place).plain)
                : R"("to_nearest" gives another step)");
  }
  const bool may_be_rounded = !figure.is_plain || ours.divisor != 1;
  return claim.relation == Relation::equal && may_be_rounded && rounds_to_it
             ? R"(if the printed value is rounded, add "relation": "about")"
             : "";
}

}  // namespace

void read_printed(Value& keys, CheckedClaim& checked) {
  Claim& claim = checked.claim;
  const Form form = claim.check->form;
  const Value printed = keys.at("printed");
  checked.place = printed.place();
  if (form != Form::number) {
    const std::string words = form != Form::yes_or_no ? printed.written()
                              : printed.flag()        ? "yes"
                                                      : "no";
    if (!words_match(form, words, words)) {
      printed.fail(fmt::format(R"(expected words such as "{}")", claim.check->hint));
    }
    checked.printed = {words, words};
    return;
  }
  const std::string spelling = spelling_of(printed, claim.check->hint);
  claim.figure = figure_of(printed, spelling);
  // As ~585 billion does.
  const bool says_about = text::read_number(spelling, text::DecimalMark::always_point).rounded &&
                          !text::is_one_of(spelling[0], "0123456789+$");
  const Value given = keys.find("relation");
  const std::size_t relation = given.choice({"equal", "about", "more-than", "less-than"})
                                   .value_or(given || says_about ? 1 : 0);
  claim.relation = static_cast<Relation>(relation);
  if (claim.relation == Relation::about && keys.find("to_nearest")) {
    const Value step = keys.at("to_nearest");
    claim.to_nearest = figure_of(step, spelling_of(step, "")).value;
    if (claim.to_nearest->number == 0) {
      step.fail("expected a step above 0");
    }
  }
  const std::array openings = {"", says_about ? "" : "about ", "over ", "under "};
  const auto [plain, shown] = spelt(claim.figure.value);
  checked.printed = {plain, openings.at(relation) + (claim.figure.is_plain ? shown : spelling)};
}

void compare(CheckedClaim& checked, const Observation& seen) {
  const Claim& claim = checked.claim;
  checked.remark = seen.remark;
  const Fraction ours{seen.number.value_or(0), seen.divisor};
  std::strong_ordering fit = std::strong_ordering::equal;
  if (seen.number) {
    fit = fit_of(claim, ours);
  } else if (!words_match(claim.check->form, checked.printed.shown, seen.words)) {
    fit = std::strong_ordering::greater;
  }
  // The true value may be anything up to a bound, so a bound that is too small settles the claim,
  // and so does one that is under a "less than". A printed minimum that equals the bound passes on
  // that evidence, and one under it fails, since no such route is known.
  const bool below_bound = seen.is_upper_bound && std::is_gt(fit);
  if ((below_bound && checked.called_wrong) ||
      (seen.is_upper_bound && std::is_eq(fit) && claim.relation == Relation::more_than)) {
    checked.remark =
        joined({checked.called_wrong ? "an upper bound cannot show that this value is wrong"
                                     : R"(an upper bound cannot show "more than")",
                seen.remark},
               "; ");
    return;
  }
  checked.status = std::is_eq(fit) != checked.called_wrong ? Status::passed : Status::failed;
  checked.evidence = seen.evidence;
  checked.weakened = seen.weakened;
  // A fraction gets two decimals, or as many as the claim prints.
  const Fraction step{
      1, ours.number % ours.divisor == 0 ? 1 : std::max<Count>(100, claim.figure.value.divisor)};
  checked.ours = seen.number ? spelt(rounded(ours, step)) : ClaimValue{seen.words, seen.words};
  if (seen.number && checked.status == Status::failed && !checked.called_wrong) {
    checked.remark = joined(
        {below_bound ? "this is below the best known route, which is not proved shortest" : "",
         advice_on_rounding(claim, ours), seen.remark},
        "; ");
  }
}

}  // namespace hanoi::claims
