#include "cli/output.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <iostream>
#include <utility>
#include <variant>

#include <nlohmann/json.hpp>
#include <unistd.h>

#include "cli/files.hpp"

namespace evodoku::cli {
namespace {

constexpr double kProgressInterval = 0.2;

nlohmann::ordered_json json_of(const auto& value) { return value; }
nlohmann::ordered_json json_of(std::monostate /*value*/) { return nullptr; }

/// A whole number gets no ".0", so that it can serve as an index.
nlohmann::ordered_json json_of(double value) {
  if (value == std::floor(value) && std::abs(value) < 1e15) return std::llround(value);
  return value;
}

nlohmann::ordered_json json_of(const Genes& genes) {
  nlohmann::ordered_json list = nlohmann::ordered_json::array();
  for (const double gene : genes) list.push_back(json_of(gene));
  return list;
}

}  // namespace

nlohmann::ordered_json object_of(const std::vector<Field>& fields) {
  nlohmann::ordered_json object;
  for (const Field& field : fields)
    object[field.name] = std::visit([](const auto& value) { return json_of(value); }, field.value);
  return object;
}

std::string one_line(const nlohmann::ordered_json& object) {
  return object.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Exit refuse(const Error& error) {
  std::cerr << "evodoku: " << error.message << '\n';
  return Exit::bad_input;
}

std::string box_comment(const Puzzle& puzzle) {
  return puzzle.shape() == shape_for_cells(puzzle.givens().size())
             ? ""
             : " # box " + to_string(puzzle.shape());
}

double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Console::Console()
    : terminal_(isatty(STDERR_FILENO) != 0), next_progress_(now() + kProgressInterval) {}

Console::~Console() { erase_progress(); }

void Console::print(const Printout& printout) {
  const std::scoped_lock lock(mutex_);
  erase_progress();
  for (const std::string& message : printout.messages) std::cerr << "evodoku: " + message + "\n";
  // Flushed, so that a program at the other end of a pipe gets each answer as it is found.
  if (!printout.line.empty()) cli::print(printout.line + "\n");
  exit_ = std::max(exit_, printout.exit);
}

bool Console::progress_due() {
  if (!terminal_) return false;
  const std::scoped_lock lock(mutex_);
  if (now() < next_progress_) return false;
  next_progress_ = now() + kProgressInterval;
  return true;
}

void Console::show_progress(std::string_view text) {
  constexpr std::size_t kWidth = 79;  // A line that wrapped could not be erased.
  const std::scoped_lock lock(mutex_);
  std::cerr << "\r" << text.substr(0, kWidth) << "\033[K";
  progress_shown_ = true;
}

void Console::erase_progress() {
  if (std::exchange(progress_shown_, false)) std::cerr << "\r\033[K";
}

}  // namespace evodoku::cli
