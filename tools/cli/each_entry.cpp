#include "cli/each_entry.hpp"

#include <utility>

#include <nlohmann/json.hpp>

#include "cli/batch.hpp"
#include "cli/files.hpp"

namespace evodoku::cli {

nlohmann::ordered_json record_of(const Entry& entry, const std::vector<Field>& fields) {
  nlohmann::ordered_json record = object_of(fields);
  if (!entry.title.empty()) record["title"] = entry.title;
  if (entry.link && !entry.puzzle().symbols().are_canonical())
    record["symbols"] = entry.puzzle().symbols().name();
  if (!entry.entries.empty()) record["entries"] = to_line(entry.entries);
  if (entry.doubtful) record["doubtful"] = *entry.doubtful;
  return record;
}

std::string to_json(const Entry& entry, const std::vector<Field>& fields) {
  return one_line(record_of(entry, fields));
}

Printout warnings_of(const Entry& entry) {
  Printout printout;
  for (const std::string& warning : entry.warnings)
    printout.messages.push_back("warning: " + warning);
  return printout;
}

Printout refusal_of(const Entry& entry, const Error& error, bool json) {
  Printout printout = warnings_of(entry);
  printout.messages.push_back(error.message);
  printout.exit = Exit::bad_input;
  if (json) {
    printout.line = to_json(entry, {{"puzzle", entry.text},
                                    {"status", "invalid"},
                                    {"error", error.message},
                                    {"warnings", entry.warnings}});
  }
  return printout;
}

Exit for_each_entry(const InputOptions& input, int jobs, const EntryHandler& handle) {
  if (const Failure failure = check_overwrites({{"INPUT", input.path()}}, {}))
    return refuse(*failure);
  Result<Source> source = Source::open(input);
  return source ? for_each_entry(*source, jobs, handle) : refuse(source.error());
}

Exit for_each_entry(Source& source, int jobs, const EntryHandler& handle) {
  Console console;
  std::uint64_t count = 0;
  const auto next = [&]() -> std::optional<Task> {
    std::optional<Entry> entry = source.next();
    if (!entry) return std::nullopt;
    return [&, entry = std::move(*entry), number = ++count] {
      Printout printout = handle(entry, number, console);
      for (std::string& message : printout.messages) message.insert(0, entry.place);
      return printout;
    };
  };
  run_in_order(jobs, next, [&](const Printout& printout) { console.print(printout); });
  return console.exit();
}

}  // namespace evodoku::cli
