#include "encodings/instance_reader.hpp"

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/packing.hpp"
#include "base/text.hpp"

namespace evodoku {

int InstanceReader::count(std::string_view key, int usual, int least, int most) {
  int number = usual;
  if (const std::optional<std::string> given = text(key)) {
    const std::optional<std::uint64_t> parsed = parse_count(*given);
    if (parsed && std::cmp_greater_equal(*parsed, least) && std::cmp_less_equal(*parsed, most)) {
      number = static_cast<int>(*parsed);
    } else {
      fail({std::string(key) + " must be a whole number from " + with_commas(least) + " to " +
            with_commas(most) + ", not " + quote(*given) + "."});
    }
  }
  keep(key, std::to_string(number));
  return number;
}

int InstanceReader::choice(std::string_view key) {
  const std::vector<std::string_view> names =
      split(std::ranges::find(kind_->keys, key, &InstanceKey::key)->choices, ' ');
  const std::string given = text(key).value_or(std::string(names[0]));
  const auto found = std::ranges::find(names, given);
  keep(key, given);
  if (found != names.end()) return static_cast<int>(found - names.begin());
  fail({std::string(key) + " must be " + list_in_words({names.begin(), names.end()}, "or") +
        ", not " + quote(given) + "."});
  return 0;
}

std::optional<std::string> InstanceReader::file() {
  const std::optional<std::string> packed = text("instance");
  if (!packed) return std::nullopt;
  const Result<std::string> unpacked = unpack(*packed, kLongestInstance, "instance");
  if (!unpacked) fail(unpacked.error());
  return unpacked ? printable(*unpacked) : "";
}

void InstanceReader::keep_file(std::string_view text) { keep("instance", pack(text)); }

std::optional<double> InstanceReader::target(std::optional<double> usual) {
  const std::optional<std::string> given = text("target");
  if (!given) return usual;
  const std::optional<double> number = parse_real(*given);
  if (!number && *given != "none")
    fail({"target must be a number or none, not " + quote(*given) + "."});
  if (number != usual) keep("target", number ? format_exact(*number) : "none");
  return number;
}

void InstanceReader::refuse_beside(std::string_view other,
                                   std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (text(key))
      fail({"Give " + std::string(other) + " or " + std::string(key) + ", but not both."});
  }
}

}  // namespace evodoku
