#include "formats/passage.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "formats/iss.hpp"
#include "formats/killers.hpp"
#include "formats/solo.hpp"

namespace evodoku {
namespace {

struct PassageFormat {
  /// Whether the line goes on from these or, if there are none, may start a passage.
  bool (*extends)(const TextLines& lines, std::string_view line);
  std::optional<Result<Imported>> (*read)(const TextLines& lines);
};

constexpr std::array<PassageFormat, 4> kPassageFormats = {{{extends_solo_save, read_solo_save},
                                                           {extends_iss, read_iss_lines},
                                                           {extends_jsudoku, read_jsudoku_lines},
                                                           {extends_cage_map, read_cage_map}}};

}  // namespace

bool Passage::add(const SourceLine& line, std::string_view folded) {
  folded = trim(folded);
  const auto extends = [&](const PassageFormat& format) { return format.extends(lines_, folded); };
  if (!line.fault.empty()) return false;
  if (!is_open())
    format_ = std::ranges::find_if(kPassageFormats, extends) - kPassageFormats.begin();
  if (format_ == kPassageFormats.size() || !extends(kPassageFormats[format_])) return false;
  bytes_ += line.text.size() + 1;
  if (bytes_ > kLargestPayload) return true;
  lines_.emplace_back(folded);
  originals_.add(line);
  return true;
}

std::optional<Result<Imported>> Passage::read() const {
  return bytes_ > kLargestPayload ? too_large_a_payload() : kPassageFormats[format_].read(lines_);
}

}  // namespace evodoku
