#include "hints/chains.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/text.hpp"
#include "hints/singles.hpp"

namespace evodoku::hints {
namespace {

/// How many options are left: digits for the cell, or places in the unit for the digit.
int options_left(const Candidates& marks, Placement placed, int unit) {
  if (unit < 0) return std::popcount(marks.at(placed.cell));
  return static_cast<int>(std::ranges::count_if(marks.geometry().unit(unit), [&](Cell cell) {
    return (marks.at(cell) & only(placed.digit)) != 0;
  }));
}

bool is_open(const Candidates& marks, Placement placed) {
  return (marks.at(placed.cell) & only(placed.digit)) != 0;
}

}  // namespace

ChainFinder::ChainFinder(const Candidates& start)
    : start_(start),
      marks_(start),
      removed_by_(static_cast<std::size_t>(start.geometry().cell_count()) * kMaxSize) {}

void ChainFinder::place(const Inference& link) {
  const auto [cell, digit] = link.placed;
  const auto index = static_cast<std::int16_t>(links_.size());
  for (DigitSet rest = marks_.at(cell); rest != 0; rest &= rest - 1)
    removed_by_[cell * kMaxSize + std::countr_zero(rest)] = index;
  for (const Cell peer : marks_.geometry().peers(cell)) {
    if (is_open(marks_, {peer, digit})) removed_by_[peer * kMaxSize + digit - 1] = index;
  }
  marks_.place(cell, digit);
  links_.push_back(link);
  effort_ += marks_.geometry().size();
}

template <typename Visit>
void ChainFinder::for_each_cause(Placement placed, int unit, const Visit& visit) const {
  const auto visit_if_removed = [&](Placement each) {
    if (each != placed && is_open(start_, each))
      visit(removed_by_[each.cell * kMaxSize + each.digit - 1]);
  };
  if (unit >= 0) {
    for (const Cell cell : start_.geometry().unit(unit)) visit_if_removed({cell, placed.digit});
    return;
  }
  for (DigitSet rest = start_.at(placed.cell); rest != 0; rest &= rest - 1)
    visit_if_removed({placed.cell, lowest_digit(rest)});
}

void ChainFinder::look(std::vector<Inference>& singles, std::vector<Chain>& ends) {
  const Geometry& geometry = marks_.geometry();
  effort_ += geometry.cell_count();
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    const DigitSet digits = marks_.at(cell);
    if (std::has_single_bit(digits)) singles.push_back({{cell, lowest_digit(digits)}});
    if (digits == 0 && marks_.placed()[cell] == kBlank) ends.push_back({.end = {cell}});
  }
  for (int unit = 0; unit < geometry.unit_count(); ++unit) {
    DigitSet once = 0;
    DigitSet twice = 0;
    for (const Cell cell : geometry.unit(unit)) {
      twice |= once & marks_.at(cell);
      once |= marks_.at(cell);
    }
    for (DigitSet lost = marks_.missing(unit) & ~once; lost != 0; lost &= lost - 1)
      ends.push_back({.end = {-1, lowest_digit(lost)}, .end_unit = unit});
    if (once == twice) continue;
    for (const Cell cell : geometry.unit(unit)) {
      if (const DigitSet mine = marks_.at(cell) & ~twice; mine != 0)
        singles.push_back({{cell, lowest_digit(mine)}, unit});
    }
  }
}

void ChainFinder::trace(Chain& chain) const {
  std::vector<bool> needed(links_.size());
  const auto need = [&](int link) { needed[link] = true; };
  need(0);
  for_each_cause(chain.end, chain.end_unit, need);
  for (std::size_t i = links_.size() - 1; i > 0; --i) {
    if (needed[i]) for_each_cause(links_[i].placed, links_[i].unit, need);
  }
  for (std::size_t i = 0; i < links_.size(); ++i) {
    if (needed[i]) chain.links.push_back(links_[i]);
  }
}

bool ChainFinder::replay(Chain& chain) {
  marks_ = start_;
  links_.clear();
  for (Inference link : chain.links) {
    if (!links_.empty()) {
      if (!is_open(marks_, link.placed) || options_left(marks_, link.placed, link.unit) != 1)
        return false;
      link.after = 0;
      for_each_cause(link.placed, link.unit,
                     [&](int cause) { link.after = std::max(link.after, cause); });
    }
    place(link);
  }
  if (options_left(marks_, chain.end, chain.end_unit) != 0) return false;
  chain.links = links_;
  return true;
}

std::optional<Chain> ChainFinder::refute(Placement supposed) {
  marks_ = start_;
  links_.clear();
  std::vector<Chain> ends;
  // A whole round of singles at a time, so that the nearest contradiction is met first.
  for (std::vector<Inference> singles = {{supposed}}; !singles.empty() && ends.empty();) {
    for (const Inference& link : singles) {
      if (is_open(marks_, link.placed)) place(link);
    }
    singles.clear();
    look(singles, ends);
  }
  if (ends.empty()) return std::nullopt;
  for (Chain& each : ends) trace(each);
  Chain chain =
      *std::ranges::min_element(ends, {}, [](const Chain& each) { return each.links.size(); });
  // A candidate is blamed on the first link to remove it, but a later one may do as well.
  for (std::size_t i = chain.links.size() - 1; i > 0; --i) {
    Chain shorter = chain;
    shorter.links.erase(shorter.links.begin() + static_cast<std::ptrdiff_t>(i));
    if (replay(shorter)) chain = std::move(shorter);
  }
  replay(chain);
  return chain;
}

Step explain(const Board& board, const Chain& chain) {
  const Geometry& geometry = board.geometry();
  const auto [cell, digit] = chain.links[0].placed;
  Step step = {
      .technique = "contradiction chain", .struck = {{cell, only(digit)}}, .chain = chain.links};
  const auto rest_on = [&](Placement placed, int unit) {
    for (const Marks& premise : premises_of(geometry, {placed, unit}))
      step.premises.push_back(premise);
  };
  std::vector<std::string> forced;
  for (const Inference& link : std::span(chain.links).subspan(1)) {
    const std::string symbol = board.symbols.of(link.placed.digit);
    forced.push_back(link.unit < 0 ? board.name(link.placed.cell) + " can only be " + symbol
                                   : geometry.unit_name(link.unit) + "'s " + symbol +
                                         " fits only " + board.name(link.placed.cell));
    step.pattern.push_back({link.placed.cell, only(link.placed.digit)});
    rest_on(link.placed, link.unit);
  }
  std::string end;
  if (chain.end_unit < 0) {
    end = "no digit for " + board.name(chain.end.cell);
    step.cells = {chain.end.cell};
    step.premises.push_back({chain.end.cell, ~DigitSet{0}});
  } else {
    end = "no place for " + board.symbols.of(chain.end.digit) + " in " +
          geometry.unit_name(chain.end_unit);
    step.units = {chain.end_unit};
    rest_on(chain.end, chain.end_unit);
  }
  const std::string symbol = board.symbols.of(digit);
  step.text = "If " + board.name(cell) + " is " + symbol +
              (forced.empty() ? "" : ", then " + list_in_words(forced)) +
              (forced.empty() ? ", that" : ". That") + " leaves " + end + ", so " +
              board.name(cell) + " is not " + symbol + ".";
  return step;
}

}  // namespace evodoku::hints
