#include "cli/each_entry.hpp"

#include <utility>

#include "cli/batch.hpp"
#include "cli/files.hpp"

namespace evodoku::cli {

std::string to_json(const Entry& entry, std::vector<Field> fields) {
  if (!entry.title.empty()) fields.push_back({"title", entry.title});
  return to_json(fields);
}

Exit for_each_entry(const InputOptions& input, int jobs, const EntryHandler& handle) {
  if (const Failure failure = check_overwrites({{"INPUT", input.path()}}, {}))
    return refuse(*failure);
  Result<Source> source = Source::open(input);
  if (!source) return refuse(source.error());

  Console console;
  std::uint64_t count = 0;
  const auto next = [&]() -> std::optional<Task> {
    std::optional<Entry> entry = source->next();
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
