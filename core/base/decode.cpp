#include "base/decode.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace evodoku {
namespace {

bool is_ascii(std::string_view text) {
  unsigned bits = 0;
  for (const char c : text) bits |= static_cast<unsigned char>(c);
  return bits < 0x80;
}

/// A byte that is not UTF-8 is taken for Windows-1252, which includes Latin-1.
std::string as_utf8(std::string_view bytes) {
  constexpr std::u16string_view kFrom0x80 = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  std::string text;
  for (;;) {
    const std::string_view valid = valid_prefix(bytes);
    text += valid;
    if (valid.size() == bytes.size()) return text;
    const auto byte = static_cast<unsigned char>(bytes[valid.size()]);
    append_code_point(text, byte < 0xA0 ? char32_t{kFrom0x80[byte - 0x80]} : char32_t{byte});
    bytes.remove_prefix(valid.size() + 1);
  }
}

void deliver(std::string_view bytes, std::uint64_t number, const Decoder::Sink& sink) {
  if (is_ascii(bytes)) return sink({bytes, number});
  sink({as_utf8(bytes), number});
}

/// What to say of a file that starts like this, if it is of a kind that is not text.
std::string_view binary_kind(std::string_view head) {
  const auto starts = [&](auto... marks) { return (head.starts_with(marks) || ...); };
  if (starts("PK\x03\x04", "\xD0\xCF\x11\xE0", "\x1F\x8B")) {
    return "This is a spreadsheet, document or archive, not text. Copy the cells, or save them as "
           "CSV or plain text.";
  }
  if (starts("%PDF-", "GIF8") || (starts("RIFF") && head.find("WEBP") == 8) ||
      head.find("ftyp") == 4)
    return "This is a PDF, or a kind of picture that is not read. Give it as a JPEG or a PNG, such "
           "as a screenshot.";
  if (starts("\x89PNG", "\xFF\xD8\xFF")) return "This is a picture, not text.";
  return {};
}

/// How many pairs of bytes would be a puzzle's characters in UTF-16: Latin-1, frames or full-width
/// forms. `upper` is the place of the upper half in a pair.
std::size_t likely_units(std::string_view head, std::size_t upper) {
  std::size_t count = 0;
  for (std::size_t i = 0; i + 1 < head.size(); i += 2) {
    const char high = head[i + upper];
    // U+2500 in the wrong order is '%', and so is each half of U+2525.
    if (head[i + 1 - upper] != '%' && (high == '\0' || high == '\x25' || high == '\xFF')) ++count;
  }
  return count;
}

struct Fold {
  std::u32string_view from;
  std::string_view to;
};

constexpr std::array<Fold, 9> kFolds = {{
    {U"\uFEFF\u200B\u200C\u200D\u200E\u200F\u2060\u00AD\uFE0F\u20E3", ""},
    {U"\u00A0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u3000", " "},
    {U"·•∙⋅・･。□◻○◦⬜＿", "."},
    {U"…⋯", "..."},
    {U"‐‑‒–—―−", "-"},
    {U"“”„«»", "\""},
    {U"‘’", "'"},
    {U"│┃║┆┇┊┋╎╏¦∣", "|"},
    {U"、", ","},
}};

}  // namespace

std::vector<SourceLine> HeldLines::all() const {
  std::vector<SourceLine> lines;
  lines.reserve(lines_.size());
  for (const auto& [text, number] : lines_) lines.push_back({text, number});
  return lines;
}

void Decoder::feed(std::string_view bytes, const Sink& sink) {
  // The first line must suffice, or a puzzle on a pipe would wait for the next one.
  constexpr std::size_t kLeast = 16;
  constexpr std::size_t kMost = 256;
  while (encoding_ == Encoding::undecided && !bytes.empty()) {
    head_ += bytes.front();
    bytes.remove_prefix(1);
    const bool line_end = head_.back() == '\n' || head_.back() == '\r';
    if (head_.size() == kMost || (line_end && head_.size() >= kLeast)) decide(sink);
  }
  decode(bytes, sink);
}

void Decoder::finish(const Sink& sink) {
  if (encoding_ == Encoding::undecided) decide(sink);
  if (!line_.empty()) end_line(sink);
}

void Decoder::decide(const Sink& sink) {
  const std::size_t big = likely_units(head_, 0);
  const std::size_t little = likely_units(head_, 1);
  if (const std::string_view fault = binary_kind(head_); !fault.empty()) {
    encoding_ = Encoding::not_text;
    sink({{}, 0, fault});
  } else if (head_.starts_with("\xFF\xFE")) {
    encoding_ = Encoding::utf16_little;
  } else if (head_.starts_with("\xFE\xFF")) {
    encoding_ = Encoding::utf16_big;
  } else if (3 * std::max(big, little) > head_.size()) {
    encoding_ = little > big ? Encoding::utf16_little : Encoding::utf16_big;
  } else {
    encoding_ = Encoding::bytes;
  }
  decode(std::exchange(head_, {}), sink);
}

void Decoder::decode(std::string_view bytes, const Sink& sink) {
  if (encoding_ == Encoding::bytes) return split_lines(bytes, sink);
  if (encoding_ == Encoding::not_text) return;
  undecoded_ += bytes;
  const std::size_t high = encoding_ == Encoding::utf16_big ? 0 : 1;
  const auto byte_at = [&](std::size_t i) { return static_cast<unsigned char>(undecoded_[i]); };
  std::u16string units(undecoded_.size() / 2, 0);
  for (std::size_t i = 0; i < units.size(); ++i)
    units[i] = static_cast<char16_t>(byte_at(2 * i + high) << 8 | byte_at(2 * i + 1 - high));
  if (!units.empty() && is_lead_surrogate(units.back())) units.pop_back();
  undecoded_.erase(0, 2 * units.size());
  std::string text = from_utf16(std::move(units));
  std::erase(text, '\0');  // Without its zeros, UTF-32 is UTF-16 as far as puzzles go.
  split_lines(text, sink);
}

void Decoder::split_lines(std::string_view text, const Sink& sink) {
  while (!text.empty()) {
    if (std::exchange(after_return_, false) && text.front() == '\n') {
      text.remove_prefix(1);
      continue;
    }
    const std::string_view room = text.substr(0, kLongestLine - line_.size());
    const auto length = static_cast<std::size_t>(
        std::ranges::find_if(room, [](char c) { return c == '\n' || c == '\r'; }) - room.begin());
    if (!skipping_) line_.append(room.substr(0, length));
    text.remove_prefix(length);
    if (length < room.size()) {
      after_return_ = text.front() == '\r';
      text.remove_prefix(1);
      end_line(sink);
    } else if (line_.size() == kLongestLine) {
      cut_long_line(sink);
    }
  }
}

void Decoder::cut_long_line(const Sink& sink) {
  const std::string_view line = line_;
  // Cutting only in the latter half keeps the time linear.
  const std::string_view latter = line.substr(kLongestLine / 2);
  std::size_t cut = latter.find_last_of("]}>");
  if (cut == std::string_view::npos && latter.rfind("\",") != std::string_view::npos)
    cut = latter.rfind("\",") + 1;
  // Within a long string of JSON, any place between two characters will do.
  in_json_ |= trim(line).find_first_of("{\"") == 0 && contains(line, "\":");
  if (cut == std::string_view::npos && in_json_) {
    cut = latter.size() - 2;
    while (cut > latter.size() - 5 && (latter[cut + 1] & 0xC0) == 0x80) --cut;
  }
  if (cut == std::string_view::npos) {
    sink({{}, number_, "The line is longer than 128 KB, which is the limit."});
    skipping_ = true;
    line_.clear();
  } else {
    const std::size_t length = kLongestLine / 2 + cut + 1;
    deliver(line.substr(0, length), number_, sink);
    line_.erase(0, length);
  }
}

void Decoder::end_line(const Sink& sink) {
  if (!std::exchange(skipping_, false)) deliver(line_, number_, sink);
  line_.clear();
  in_json_ = false;
  ++number_;
}

Result<std::string> decoded_text(std::string_view bytes) {
  std::string text;
  std::uint64_t number = 1;
  Failure failure;
  const Decoder::Sink keep = [&](const SourceLine& line) {
    if (!line.fault.empty() && !failure) {
      failure = Error{(line.number == 0 ? "" : "Line " + with_commas(line.number) + ": ") +
                      std::string(line.fault)};
    }
    if (failure) return;
    text.append(static_cast<std::size_t>(line.number - std::exchange(number, line.number)), '\n')
        .append(line.text);
  };
  Decoder decoder;
  decoder.feed(bytes, keep);
  decoder.finish(keep);
  if (failure) return *failure;
  return text + "\n";
}

std::string fold_to_ascii(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  std::string folded;
  while (!text.empty()) {
    const char32_t code = take_code_point(text);
    const auto holds = [&](const Fold& fold) {
      return fold.from.find(code) != std::u32string_view::npos;
    };
    if (code < 0x80) {
      folded += static_cast<char>(code);
    } else if (const auto fold = std::ranges::find_if(kFolds, holds); fold != kFolds.end()) {
      folded += fold->to;
    } else if (code >= 0xFF01 && code <= 0xFF5E) {
      folded += static_cast<char>(code - 0xFF01 + '!');
    } else if (code >= 0x2500 && code <= 0x257F) {
      folded += '=';  // Unlike '-', never a blank.
    } else {
      append_code_point(folded, code);
    }
  }
  return folded;
}

}  // namespace evodoku
