#include "run/input.hpp"

#include <utility>

#include "formats/fragment.hpp"
#include "formats/line.hpp"

namespace evodoku {

Result<Link> read_input(std::string_view text, std::optional<BoxShape> shape,
                        std::vector<std::string>& warnings) {
  if (is_link(text)) return parse_link(text, warnings);
  Result<Puzzle> puzzle = parse_line(text, shape);
  if (!puzzle) return puzzle.error();
  return Link(RunSpec(std::move(*puzzle)));
}

Result<Link> with_overrides(Link link, const Overrides& overrides,
                            std::vector<std::string>& warnings) {
  Result<RunSpec> spec = with_overrides(link.spec, overrides, warnings);
  if (!spec) return spec.error();
  if (*spec != link.spec) link.until.reset();
  link.spec = std::move(*spec);
  return link;
}

}  // namespace evodoku
