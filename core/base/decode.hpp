#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/result.hpp"

// The reader's first step: bytes to lines of UTF-8.

namespace evodoku {

/// Room for the longest link, escaped once more.
constexpr std::size_t kLongestLine = std::size_t{128} * 1024;

struct SourceLine {
  std::string_view text;
  std::uint64_t number = 0;
  /// Why the line cannot be read, if it cannot.
  std::string_view fault{};
};

/// Lines that are kept as they came, in case they must be read in the usual way after all.
class HeldLines {
 public:
  void add(const SourceLine& line) { lines_.emplace_back(line.text, line.number); }
  std::size_t size() const { return lines_.size(); }
  /// They point into this.
  std::vector<SourceLine> all() const;

 private:
  std::vector<std::pair<std::string, std::uint64_t>> lines_;
};

/// Finds the encoding and the line ends. Its output does not depend on how the bytes are chunked.
/// An overlong line of JSON or XML comes in pieces that share a number.
class Decoder {
 public:
  using Sink = std::function<void(const SourceLine&)>;

  void feed(std::string_view bytes, const Sink& sink);
  void finish(const Sink& sink);
  bool is_mid_line() const { return !line_.empty(); }

 private:
  enum class Encoding : std::uint8_t { undecided, bytes, utf16_little, utf16_big, not_text };

  void decide(const Sink& sink);
  void decode(std::string_view bytes, const Sink& sink);
  void split_lines(std::string_view text, const Sink& sink);
  void cut_long_line(const Sink& sink);
  void end_line(const Sink& sink);

  Encoding encoding_ = Encoding::undecided;
  std::string head_;       // The first bytes, while undecided.
  std::string undecoded_;  // Of UTF-16: the start of a character.
  std::string line_;
  std::uint64_t number_ = 1;
  bool after_return_ = false;
  bool in_json_ = false;   // An overlong line that is.
  bool skipping_ = false;  // The rest of an overlong line.
};

/// A whole file, with each line ending in LF and keeping its number.
Result<std::string> decoded_text(std::string_view bytes);

/// Replaces the typographic forms of digits, blanks, spaces, quotes and frames by ASCII, and drops
/// invisible characters. The text must be valid UTF-8.
std::string fold_to_ascii(std::string_view text);

}  // namespace evodoku
