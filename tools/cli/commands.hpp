#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cli/output.hpp"
#include "cli/source.hpp"

namespace evodoku::cli {

struct SolveArguments {
  InputOptions input;
  std::string preset;
  std::string seed;
  std::vector<std::pair<std::string, std::string>> settings;
  std::string script;
  std::string trace;
  std::optional<double> time_limit;
  bool assume_unique = false;
  int jobs = 1;
  bool json = false;
};

Exit solve_command(const SolveArguments& arguments);

struct EvolveArguments {
  /// A problem's name, a file of Python or a link.
  std::string problem;
  /// The flags that are also keys of a link, but `instance` is a path.
  std::vector<Parameter> keys;
  std::string script;
  std::string trace;
  std::optional<double> time_limit;
  bool json = false;
};

Exit evolve_command(const EvolveArguments& arguments);

struct MarkArguments {
  /// A link, or a file that holds one.
  std::string assignment;
  /// Links, files and folders.
  std::vector<std::string> hand_ins;
  std::string seed;
  std::string out;
  int jobs = 0;
  bool csv = false;
  bool json = false;
};

Exit mark_command(const MarkArguments& arguments);

struct CheckArguments {
  InputOptions input;
  int jobs = 1;
  bool json = false;
};

Exit check_command(const CheckArguments& arguments);

struct HintArguments {
  InputOptions input;
  std::string entries;
  int jobs = 1;
  bool json = false;
};
Exit hint_command(const HintArguments& arguments);

struct GenerateArguments {
  std::string size;
  std::string box;
  std::string variant;
  std::string difficulty;
  std::string pattern;
  std::string fixed;
  std::string givens;
  std::string technique;
  std::string count = "1";
  std::string seed = "1";
  bool json = false;
};

Exit generate_command(const GenerateArguments& arguments);

}  // namespace evodoku::cli
