#include "formats/reading.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace evodoku {

std::string_view to_string(Alphabet alphabet) {
  constexpr std::array<std::string_view, 4> kNames = {"auto", "1-G", "0-F", "A-P"};
  return kNames[static_cast<int>(alphabet)];
}

Result<Alphabet> parse_alphabet(std::string_view text) {
  if (text == "auto") return Alphabet::automatic;
  if (text.size() == 3 && text[1] == '-') {
    const char first = to_upper(text[0]);
    const char last = to_upper(text[2]);
    for (const int size : kSizes) {
      if (first == '1' && last == symbol_of(size)) return Alphabet::from_one;
      if (first == '0' && last == symbol_of(size - 1)) return Alphabet::from_zero;
      if (first == 'A' && last == 'A' + size - 1) return Alphabet::letters;
    }
  }
  return Error{
      "alphabet must be 1-G, 0-F, A-P (or the like for another size), a Wordoku's letters or auto, "
      "not " +
      quote(text) + "."};
}

Sheet Reading::sheet() const {
  Sheet whole = sheet_of(*puzzle, entries);
  whole.marks = marks;
  return whole;
}

ReadOptions options_like(BoxShape shape, const Symbols& symbols) {
  if (symbols.of(1) == "0") return {shape, Alphabet::from_zero};
  if (symbols.of(1) == "1") return {shape, Alphabet::from_one};
  return {shape, Alphabet::automatic, symbols.name()};
}

Result<ReadOptions> parse_read_options(std::string_view box, std::string_view alphabet) {
  ReadOptions options;
  if (!box.empty()) {
    const Result<BoxShape> shape = parse_shape(box);
    if (!shape) return shape.error();
    options.box = *shape;
  }
  const auto size = static_cast<int>(std::min<std::size_t>(alphabet.size(), kMaxSize + 1));
  const Result<Symbols> word = Symbols::parse(alphabet, size);
  if (word && default_shape(size) && alphabet != "auto" &&
      std::ranges::all_of(alphabet, is_letter)) {
    options.letters = word->name();
  } else if (!alphabet.empty()) {
    const Result<Alphabet> chosen = parse_alphabet(alphabet);
    if (!chosen) return chosen.error();
    options.alphabet = *chosen;
  }
  return options;
}

}  // namespace evodoku
