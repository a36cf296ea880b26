#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "cli/output.hpp"
#include "cli/source.hpp"

namespace evodoku::cli {

/// Turns one entry, and its number from 1, into its output.
using EntryHandler = std::function<Printout(const Entry&, std::uint64_t number, Console&)>;

/// The entry's record: these fields, and its title if it has one.
std::string to_json(const Entry& entry, std::vector<Field> fields);

/// Handles every entry of the input and prints the results in order. The handler's messages get
/// the entry's place in front.
Exit for_each_entry(const InputOptions& input, int jobs, const EntryHandler& handle);

}  // namespace evodoku::cli
