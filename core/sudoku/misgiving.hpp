#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <set>
#include <string_view>

namespace evodoku {

/// What may have been misread at one cell of a picture, for a person to check.
struct Misgiving {
  enum class About : std::uint8_t { region, cage, digit, owner };

  About about{};
  int cell = 0;

  auto operator<=>(const Misgiving&) const = default;
};

constexpr std::array kMisgivingKinds = {Misgiving::About::region, Misgiving::About::cage,
                                        Misgiving::About::digit, Misgiving::About::owner};

constexpr std::string_view in_words(Misgiving::About about) {
  constexpr std::array kWords = {"the region", "the cage", "the reading",
                                 "whether the digit is a given"};
  return kWords[static_cast<int>(about)];
}

/// In the order in which they are best checked.
using Misgivings = std::set<Misgiving>;

}  // namespace evodoku
