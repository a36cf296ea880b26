#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "cli/output.hpp"
#include "cli/source.hpp"

namespace evodoku::cli {

/// Turns one entry, and its number from 1, into its output.
using EntryHandler = std::function<Printout(const Entry&, std::uint64_t number, Console&)>;

/// The entry's record: these fields, and its title, symbols, entries and doubts if it has them.
nlohmann::ordered_json record_of(const Entry& entry, const std::vector<Field>& fields);
std::string to_json(const Entry& entry, const std::vector<Field>& fields);

/// The entry's warnings, as messages.
Printout warnings_of(const Entry& entry);
/// Those and the reason why nothing can be done with it.
Printout refusal_of(const Entry& entry, const Error& error, bool json);

/// Handles every entry of the input and prints the results in order. The handler's messages get
/// the entry's place in front.
Exit for_each_entry(const InputOptions& input, int jobs, const EntryHandler& handle);
Exit for_each_entry(Source& source, int jobs, const EntryHandler& handle);

}  // namespace evodoku::cli
