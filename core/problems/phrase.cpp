// Phrase: spell a text, knowing only how many letters are right.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "encodings/instance_reader.hpp"
#include "encodings/model.hpp"

namespace evodoku::phrase {
namespace {

constexpr int kLongest = 1000;
constexpr std::string_view kUsual = "nobody typed this sentence it evolved";

constexpr std::array<InstanceKey, 4> kKeys = {
    {{"text", "Text", "Any text of up to 1,000 characters.", InstanceKey::Form::text},
     {"instance", "Text file", "A file that holds the text.", InstanceKey::Form::file},
     {"size", "Letters", "In place of a text: our own, cut or repeated to this length."},
     kTargetKey}};

/// At most one more than kLongest, however long the text is.
std::u32string letters_of(std::string_view text) {
  std::u32string letters;
  while (!text.empty() && letters.size() <= kLongest) letters += take_code_point(text);
  return letters;
}

/// The text's own letters would give part of the answer away. So this is the first usual alphabet
/// that has all of its ASCII, with its other characters added.
std::u32string alphabet_for(const std::u32string& letters) {
  const auto from = [](char32_t first, char32_t last) {
    std::u32string range;
    while (first <= last) range += first++;
    return range;
  };
  const std::u32string lower = from('a', 'z');
  const std::u32string upper = from('A', 'Z');
  const std::array usual = {U' ' + lower, U' ' + upper, U' ' + upper + lower, from(' ', '~')};
  std::u32string alphabet = *std::ranges::find_if(usual, [&](const std::u32string& each) {
    return std::ranges::all_of(letters, [&](char32_t letter) {
      return letter < ' ' || letter > '~' || each.find(letter) != kNowhere;
    });
  });
  alphabet += letters;
  std::ranges::sort(alphabet);
  alphabet.erase(std::ranges::unique(alphabet).begin(), alphabet.end());
  return alphabet;
}

/// A place for each letter, in lines that break between words and are as large as will fit.
std::vector<Picture::Area> typeset(const std::u32string& letters) {
  constexpr double kAspect = 1.6;
  const int size = static_cast<int>(letters.size());
  const auto rest_of_word = [&](int i) {
    return static_cast<int>(std::min(letters.find_first_of(U" \t\n", i), letters.size() - 1)) - i;
  };
  std::vector<Picture::Area> best;
  const int square = static_cast<int>(std::sqrt(size * kAspect));
  for (int across = std::min(size, std::max(12, square)); across <= 2 * square + 12; ++across) {
    std::vector<Picture::Area> places;
    places.reserve(size);
    double column = 0;
    double row = 0;
    for (int i = 0; i < size; ++i, ++column) {
      const bool starts_word = i > 0 && letters[i - 1] <= ' ' && rest_of_word(i) < across;
      if (column + (starts_word ? rest_of_word(i) : 0) >= across) {
        column = 0;
        ++row;
      }
      places.push_back({column, row});
    }
    const double columns = std::ranges::max(places, {}, &Picture::Area::x).x + 1;
    const double width = 1 / std::max(columns, (row + 1) * kAspect);
    for (Picture::Area& place : places) {
      place = {0.5 + (place.x - columns / 2) * width,
               0.5 + (place.y - (row + 1) / 2) * width * kAspect, width, width * kAspect};
    }
    if (best.empty() || width > best[0].w) best = std::move(places);
  }
  return best;
}

struct Phrase {
  std::u32string letters;
  /// A gene is an index into this.
  std::u32string alphabet = alphabet_for(letters);
  std::vector<Picture::Area> places = typeset(letters);

  int size() const { return static_cast<int>(letters.size()); }
  char32_t letter_of(double gene) const { return alphabet[static_cast<std::size_t>(gene)]; }

  std::string spelt(GenesView genes) const {
    std::string text;
    for (const double gene : genes) append_code_point(text, letter_of(gene));
    return text;
  }

  Account account(GenesView genes) const {
    int right = 0;
    for (int i = 0; i < size(); ++i) right += letter_of(genes[i]) == letters[i] ? 1 : 0;
    return {static_cast<double>(right), "Of the " + count_of(size(), "letter") + ", " +
                                            with_commas(right) + (right == 1 ? " is" : " are") +
                                            " the same as the text's in that place."};
  }

  /// A right letter is underlined.
  Picture picture(GenesView genes) const {
    using enum Picture::Ink;
    Picture made = {.legend = "Underlined is right"};
    for (int i = 0; i < size(); ++i) {
      const char32_t letter = genes.empty() ? letters[i] : letter_of(genes[i]);
      const bool right = letter == letters[i];
      const auto [x, y, w, h] = places[i];
      made.shapes.push_back({.area = {x, y + 0.76 * h, w, 0.1 * h}, .ink = right ? accent : well});
      made.shapes.push_back(
          {Picture::Shape::Form::text, {x, y + 0.04 * h, w, 0.72 * h}, right ? ink : alert, i});
      append_code_point(made.shapes.back().text, std::max(letter, U' '));
    }
    return made;
  }

  Model<int> model() const {
    std::vector<int> goal(letters.size());
    std::ranges::transform(letters, goal.begin(), [this](char32_t letter) {
      return static_cast<int>(alphabet.find(letter));
    });
    return {integers(size(), 0, static_cast<int>(alphabet.size()) - 1),
            [goal = std::move(goal)](std::span<const int> genes) {
              return static_cast<double>(std::ssize(goal) - ga::hamming_distance<int>(genes, goal));
            }};
  }

  void tune(std::string_view preset, Settings& settings) const {
    // About so many mutations are made before one mends the last wrong letter.
    const int tries = size() * static_cast<int>(alphabet.size());
    if (preset == "memetic") {
      allow_moves(settings, std::max(100, tries / 4), 30 + size() / 4);
    } else {
      settings.stall = std::max(settings.stall, 25 * tries / settings.population);
    }
  }
};

std::u32string read_letters(InstanceReader& reader, const std::vector<Parameter>& parameters) {
  std::optional<std::string> text = reader.file();
  if (text) {
    reader.refuse_beside("instance", {"text"});
    text->erase(text->find_last_not_of('\n') + 1);
  } else {
    text = reader.text("text");
  }
  if (!text && std::ranges::count(parameters, "size", &Parameter::key) > 0) {
    const int size = reader.count("size", 1, 1, kLongest);
    std::u32string letters;
    while (std::ssize(letters) < size) letters.append(letters_of(kUsual)).append(U" ");
    return letters.substr(0, size);
  }
  reader.refuse_beside("a text", {"size"});
  const std::string clean = printable(text.value_or(std::string(kUsual)));
  std::u32string letters = letters_of(clean);
  if (letters.empty()) reader.fail({"The text is empty. Give it at least one character."});
  if (letters.size() > kLongest)
    reader.fail({"The text is too long: the limit is " + count_of(kLongest, "character") + "."});
  reader.keep("text", clean);
  return letters;
}

std::string in_python(const std::u32string& letters) {
  std::string text = "'";
  for (const char32_t letter : letters) text.append("\\U").append(to_hex(letter, 8));
  return text + "'";
}

Result<AnyProblem> read(const ProblemKind& kind, std::vector<Parameter>& parameters,
                        std::vector<std::string>& /*warnings*/) {
  InstanceReader reader(kind, parameters);
  const std::u32string letters = read_letters(reader, parameters);
  const std::optional<double> target = reader.target(static_cast<double>(letters.size()));
  if (reader.failure()) return *reader.failure();
  const auto phrase = std::make_shared<const Phrase>(Phrase{letters});
  return make_problem(
      {.kind = &kind,
       .parameters = reader.parameters(),
       .objective = {.name = "fitness", .target = target},
       .nouns = {"phrase", "letter", "letter"},
       .details = count_of(letters.size(), "letter") + " from an alphabet of " +
                  with_commas(phrase->alphabet.size()),
       .account = [phrase](GenesView genes) { return phrase->account(genes); },
       .picture = [phrase](GenesView genes, auto /*others*/) { return phrase->picture(genes); },
       .tune = [phrase](std::string_view preset, Settings& made) { phrase->tune(preset, made); },
       .fields =
           [phrase](GenesView genes) { return std::vector<Field>{{"text", phrase->spelt(genes)}}; },
       .constants = {{"ALPHABET", [phrase] { return in_python(phrase->alphabet); }}}},
      phrase->model());
}

}  // namespace

const ProblemKind& kind() {
  static constexpr ProblemKind kKind = {"phrase",
                                        "Phrase",
                                        "Spell a text, knowing only how many letters are right.",
                                        kKeys,
                                        table_of<settings_of_integers>,
                                        read};
  return kKind;
}

}  // namespace evodoku::phrase
