#include "cli/source.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>
#include <system_error>
#include <utility>

#include "base/text.hpp"
#include "cli/picture.hpp"
#include "edit/outlining.hpp"
#include "formats/collection.hpp"
#include "grids/input.hpp"
#include "grids/sheet_link.hpp"

namespace evodoku::cli {
namespace {

/// A mistyped puzzle is mostly digits and dots, or has a puzzle's length or several lines, or is an
/// address; a file's name is none of those.
bool looks_like_puzzle(std::string_view text) {
  const auto plain = std::ranges::count_if(text, [](char c) { return is_digit(c) || c == '.'; });
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  const bool has_extension = has(".") && text.size() < 16 && is_letter(text.back());
  return (2 * plain > std::ssize(text) && !has_extension) || has("\n") || has("://") ||
         (text.size() > 200 && !has("/"));
}

Entry entry_of(vision::Transcript transcript, std::optional<BoxShape> box) {
  Sheet& sheet = transcript.sheet;
  std::set<int> cells;
  for (const Misgiving& each : transcript.misgivings) cells.insert(each.cell);
  std::vector<std::string> doubtful;
  doubtful.reserve(cells.size());
  for (const int cell : cells) doubtful.push_back(cell_name(cell, sheet.shape.size()));
  sheet.shape = box.value_or(sheet.shape);
  sheet.entries.resize(sheet.givens.size(), kBlank);
  const Result<Puzzle> puzzle = sheet.puzzle();
  std::vector<std::string> warnings;
  for (const Misgiving::About about : kMisgivingKinds) {
    std::vector<std::string> names;
    for (const Misgiving& each : transcript.misgivings) {
      if (each.about == about) names.push_back(cell_name(each.cell, sheet.shape.size()));
    }
    if (!names.empty())
      warnings.push_back("Compare " + list_in_words(names) + " with the picture: " +
                         std::string(in_words(about)) + " is in doubt there.");
  }
  if (const std::string fault = cage_fault(sheet.rules, sheet.shape.size()); !fault.empty())
    warnings.push_back(fault);
  // Where the digits settle it alone, nothing else would say so.
  if (!sheet.evidence.unread.empty() && transcript.solutions != Solutions::several &&
      transcript.solutions != Solutions::unknown && (transcript.is_sound() || !puzzle))
    warnings.push_back(sheet.evidence.unread);
  return {.link = puzzle ? link_for({.puzzle = *puzzle}, warnings) : puzzle.error(),
          .text = to_line(sheet.givens),
          .warnings = warnings,
          .entries = sheet.entries,
          .doubtful = doubtful};
}

/// `choice` is as InputOptions has it.
std::deque<Entry> entries_of(const Result<vision::Scan>& scan, const std::string& choice,
                             std::optional<BoxShape> box) {
  if (!scan) return {Entry{scan.error()}};
  const std::size_t count = scan->puzzles.size();
  const std::string has = "The picture has " + count_of(count, "puzzle");
  const std::uint64_t chosen =
      choice.empty() ? scan->likeliest + 1 : parse_count(choice).value_or(0);
  if (chosen > count) return {Entry{Error{has + ", so there is no --grid " + choice + "."}}};
  std::deque<Entry> entries;
  for (std::size_t i = 0; i < count; ++i) {
    if (choice == "all" || i + 1 == chosen)
      entries.push_back(entry_of(scan->puzzles[i].transcript, box));
  }
  if (choice.empty() && count > 1)
    entries[0].warnings.push_back(has + ", and this is number " + std::to_string(chosen) +
                                  ", row by row. --grid N or --grid all reads the others.");
  return entries;
}

}  // namespace

std::filesystem::path InputOptions::path() const {
  std::error_code ignored;
  if (input == "-") return "/dev/stdin";
  return std::filesystem::exists(input, ignored) ? input : "";
}

Result<Source> Source::open(const InputOptions& options) {
  const Result<ReadOptions> reading = parse_read_options(options.box, options.alphabet);
  if (!reading) return reading.error();
  if (!options.grid.empty() && options.grid != "all" && parse_count(options.grid).value_or(0) == 0)
    return Error{"--grid must be a number from 1, or all, not " + quote(options.grid) + "."};
  Source source(*reading);
  source.grid_ = options.grid;
  source.name_ = options.input;

  std::error_code ignored;
  source.piped_ = !std::filesystem::is_regular_file(options.path(), ignored);
  if (options.input == "-") {
    source.name_ = "standard input";
    source.stream_ = std::make_unique<std::istream>(std::cin.rdbuf());
  } else if (std::filesystem::is_directory(options.input, ignored)) {
    return Error{options.input + " is a folder, not a file of puzzles."};
  } else if (std::filesystem::exists(options.input, ignored)) {
    source.stream_ = std::make_unique<std::ifstream>(options.input, std::ios::binary);
    if (!*source.stream_) return Error{"Cannot read the file " + options.input + "."};
  } else {
    const std::vector<Reading> entries = read_text(options.input, *reading);
    const Reading& first = entries.front();
    if (!first.error.empty() && !looks_like_puzzle(options.input)) {
      return Error{"There is no file called \"" + options.input +
                   "\", and it is not a puzzle or a link."};
    }
    source.argument_.assign(entries.begin(), entries.end());
  }
  return source;
}

void Source::take_picture() {
  // Text on a pipe must not be waited for.
  if (const int first = stream_->peek(); first != 0xFF && first != 0x89) return;
  std::string file;
  const auto read = [&](std::size_t count) {
    file.resize(file.size() + count);
    stream_->read(&file[file.size() - count], static_cast<std::streamsize>(count));
    file.resize(file.size() - count + stream_->gcount());
  };
  read(3);
  if (!starts_picture(file)) {
    reader_.feed(file);
    return;
  }
  ended_ = any_ = true;
  while (*stream_ && !check_file_size(file.size())) read(std::size_t{1} << 20);
  const Failure too_large = check_picture_file_size(file.size());
  pictured_ = entries_of(too_large ? *too_large : read_picture(file), grid_, box_);
  for (Entry& entry : pictured_) entry.place = name_ + ": ";
}

std::optional<Entry> Source::next() {
  if (stream_ && !any_) take_picture();
  if (!pictured_.empty()) {
    Entry entry = std::move(pictured_.front());
    pictured_.pop_front();
    return entry;
  }
  const std::optional<Reading> reading = next_reading();
  const bool first = !std::exchange(any_, true);
  if (!reading && first) return Entry{Error{"There is no puzzle in " + name_ + "."}};
  if (!reading) return std::nullopt;

  const std::string line = reading->line == 0 ? "" : ":" + std::to_string(reading->line);
  std::vector<std::string> warnings;
  Result<Link> link = link_for(*reading, warnings);
  Grid entries = reading->entries;
  if (link && !reading->link.empty())
    entries = read_entries(value_of(link->page, "entries"),
                           puzzle_in(*link->spec.problem)->givens(), warnings);
  return Entry{std::move(link),
               reading->puzzle ? to_line(reading->puzzle->givens())
                               : reading->text + reading->link.substr(0, kMaxCells),
               stream_ ? name_ + line + ": " : "",
               std::move(warnings),
               reading->title,
               std::move(entries)};
}

std::optional<Reading> Source::next_reading() {
  if (!stream_) {
    if (argument_.empty()) return std::nullopt;
    Reading reading = std::move(argument_.front());
    argument_.pop_front();
    return reading;
  }
  for (;;) {
    if (std::optional<Reading> reading = reader_.take(); reading || ended_) return reading;
    // A pipe's writer may await our answer. So that goes out before we wait, and we wait for one
    // byte only and add what came with it.
    if (piped_ && stream_->rdbuf()->in_avail() <= 0) {
      reader_.hurry();
      if (std::optional<Reading> reading = reader_.take()) return reading;
    }
    std::array<char, 16384> bytes{};
    if (stream_->get(bytes[0])) {
      const std::streamsize more = stream_->readsome(&bytes[1], bytes.size() - 1);
      reader_.feed({bytes.data(), static_cast<std::size_t>(more) + 1});
    } else if (stream_->bad()) {
      ended_ = true;
      return Reading{.error = "Reading failed before the end: " +
                              std::generic_category().message(errno) + "."};
    } else {
      ended_ = true;
      reader_.finish();
    }
  }
}

}  // namespace evodoku::cli
