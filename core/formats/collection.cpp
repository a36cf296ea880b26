#include "formats/collection.hpp"

#include <utility>

#include "base/text.hpp"

namespace evodoku {
namespace {

/// Seven bits a byte, lowest first; the top bit says that more follow.
void put_number(std::string& bytes, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7) bytes += static_cast<char>(0x80 | (number & 0x7F));
  bytes += static_cast<char>(number);
}

template <typename Number = std::uint32_t>
Number take_number(std::string_view& bytes) {
  Number number = 0;
  for (int shift = 0;; shift += 7) {
    const auto byte = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    number |= Number{byte & 0x7FU} << shift;
    if (byte < 0x80) return number;
  }
}

void put_text(std::string& bytes, std::string_view text) {
  put_number(bytes, text.size());
  bytes += text;
}

std::string_view take_text(std::string_view& bytes) {
  const std::size_t length = take_number(bytes);
  const std::string_view text = bytes.substr(0, length);
  bytes.remove_prefix(length);
  return text;
}

void put_grid(std::string& bytes, const Grid& grid) {
  put_number(bytes, grid.size());
  bytes.append(grid.begin(), grid.end());
}

Grid take_grid(std::string_view& bytes) {
  const std::string_view cells = take_text(bytes);
  return {cells.begin(), cells.end()};
}

void put_rules(std::string& bytes, const Rules& rules) {
  put_number(bytes, rules.size());
  for (const Clue& clue : rules) {
    put_number(bytes, static_cast<std::uint64_t>(clue.rule));
    put_number(bytes, clue.cells.size());
    for (const Cell cell : clue.cells) put_number(bytes, cell);
    put_number(bytes, clue.values.size());
    for (const int value : clue.values) put_number(bytes, value);
  }
}

Rules take_rules(std::string_view& bytes) {
  Rules rules(take_number(bytes));
  for (Clue& clue : rules) {
    clue.rule = static_cast<Rule>(take_number(bytes));
    clue.cells.resize(take_number(bytes));
    for (Cell& cell : clue.cells) cell = static_cast<Cell>(take_number(bytes));
    clue.values.resize(take_number(bytes));
    for (int& value : clue.values) value = static_cast<int>(take_number(bytes));
  }
  return rules;
}

void put_sheet(std::string& bytes, const Sheet& sheet) {
  put_number(bytes, sheet.shape.rows);
  put_number(bytes, sheet.shape.columns);
  put_grid(bytes, sheet.givens);
  put_text(bytes, sheet.symbols.name());
  put_grid(bytes, sheet.entries);
  put_rules(bytes, sheet.rules);
  put_text(bytes, sheet.evidence.unread);
  put_number(bytes, sheet.evidence.answer ? 1 : 0);
  if (sheet.evidence.answer) put_number(bytes, *sheet.evidence.answer);
  put_number(bytes, sheet.marks.size());
  for (const DigitSet marks : sheet.marks) put_number(bytes, marks);
}

Sheet take_sheet(std::string_view& bytes) {
  Sheet sheet;
  sheet.shape = {static_cast<int>(take_number(bytes)), static_cast<int>(take_number(bytes))};
  sheet.givens = take_grid(bytes);
  sheet.symbols = *Symbols::parse(take_text(bytes), sheet.shape.size());
  sheet.entries = take_grid(bytes);
  sheet.rules = take_rules(bytes);
  sheet.evidence.unread = take_text(bytes);
  if (take_number(bytes) == 1) sheet.evidence.answer = take_number<std::uint64_t>(bytes);
  sheet.marks.resize(take_number(bytes));
  for (DigitSet& marks : sheet.marks) marks = take_number(bytes);
  return sheet;
}

enum Stored : std::uint8_t { kPuzzle, kClash, kOther };

}  // namespace

Failure check_file_size(std::uint64_t bytes) {
  if (bytes <= kLargestFile) return std::nullopt;
  return Error{"The file is larger than the limit of " + std::to_string(kLargestFile >> 20) +
               " MB. Split it, or use the command line, which has no limit."};
}

Failure check_picture_file_size(std::uint64_t bytes) {
  if (bytes <= kLargestFile) return std::nullopt;
  return Error{"The picture's file is larger than the limit of " +
               std::to_string(kLargestFile >> 20) + " MB. Save it smaller, or as a JPEG."};
}

Failure Collection::feed(std::string_view bytes) {
  // Small slices, so that few entries are ever held unpacked.
  constexpr std::size_t kSlice = std::size_t{16} * 1024;
  bytes_ += bytes.size();
  if (Failure failure = check_file_size(bytes_); failure && !refusal_) refuse(*failure);
  for (std::size_t at = 0; at < bytes.size() && !refusal_; at += kSlice) {
    reader_.feed(bytes.substr(at, kSlice));
    collect();
  }
  return refusal_;
}

Failure Collection::finish() {
  if (refusal_) return refusal_;
  reader_.finish();
  collect();
  if (!refusal_ && records_.empty()) store(nothing_found());
  return refusal_;
}

void Collection::collect() {
  while (const std::optional<Reading> reading = reader_.take()) {
    if (records_.size() == kMostPuzzles) {
      return refuse({"The file has more than the limit of " + with_commas(kMostPuzzles) +
                     " puzzles. Split it, or use the command line, which has no limit."});
    }
    store(*reading);
  }
}

void Collection::refuse(Error error) {
  *this = Collection();
  refusal_ = std::move(error);
}

std::uint32_t Collection::message_number(const std::string& message) {
  if (const auto known = message_numbers_.find(message); known != message_numbers_.end())
    return known->second;
  const auto number = static_cast<std::uint32_t>(messages_.size());
  message_numbers_.emplace(messages_.emplace_back(message), number);
  return number;
}

void Collection::store(const Reading& reading) {
  constexpr std::size_t kBlock = std::size_t{256} * 1024;
  if (blocks_.empty() || blocks_.back().size() >= kBlock) {
    if (!blocks_.empty()) blocks_.back().shrink_to_fit();
    blocks_.emplace_back();
  }
  std::string& bytes = blocks_.back();
  records_.push_back(
      {static_cast<std::uint32_t>(blocks_.size() - 1), static_cast<std::uint32_t>(bytes.size())});
  if (!reading.error.empty()) ++invalid_;

  put_number(bytes, reading.line);
  put_text(bytes, reading.title);
  put_number(bytes, reading.warnings.size());
  for (const std::string& warning : reading.warnings) put_number(bytes, message_number(warning));
  put_number(bytes, reading.puzzle ? kPuzzle : reading.clashing ? kClash : kOther);
  if (reading.puzzle) return put_sheet(bytes, reading.sheet());
  if (reading.clashing) put_sheet(bytes, *reading.clashing);
  put_number(bytes, message_number(reading.error));
  put_text(bytes, reading.text);
  put_text(bytes, reading.link);
}

Reading Collection::at(std::size_t index) const {
  const Record record = records_[index];
  std::string_view bytes = std::string_view(blocks_[record.block]).substr(record.offset);
  Reading reading;
  reading.line = take_number(bytes);
  reading.title = take_text(bytes);
  reading.warnings.resize(take_number(bytes));
  for (std::string& warning : reading.warnings) warning = messages_[take_number(bytes)];
  const std::uint32_t kind = take_number(bytes);
  if (kind == kPuzzle) {
    const Sheet sheet = take_sheet(bytes);
    reading.puzzle = *sheet.puzzle();
    reading.entries = sheet.entries;
    reading.marks = sheet.marks;
    return reading;
  }
  if (kind == kClash) reading.clashing = take_sheet(bytes);
  reading.error = messages_[take_number(bytes)];
  reading.text = take_text(bytes);
  reading.link = take_text(bytes);
  return reading;
}

}  // namespace evodoku
