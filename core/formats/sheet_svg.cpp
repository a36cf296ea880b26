#include <algorithm>
#include <cmath>
#include <span>

#include "base/text.hpp"
#include "formats/writers.hpp"
#include "sudoku/drawing.hpp"

namespace evodoku {
namespace {

using std::to_string;

// The grid's side is this, or the next length below that its size divides.
constexpr int kSide = 3600;
constexpr int kRuleLine = 120;
constexpr int kMargin = 40;
constexpr int kTitleHeight = 240;

std::string attribute(std::string_view name, const std::string& value) {
  return " " + std::string(name) + "=\"" + value + "\"";
}

std::string attribute(std::string_view name, int value) {
  return attribute(name, to_string(value));
}

/// Lines across the whole grid, this far apart.
std::string svg_lines(int side, int down, int across, int width) {
  std::string path;
  for (int y = 0; y <= side; y += down) path += "M0 " + to_string(y) + "h" + to_string(side);
  for (int x = 0; x <= side; x += across) path += "M" + to_string(x) + " 0v" + to_string(side);
  return "<path" + attribute("d", path) + attribute("stroke-width", width) +
         " stroke=\"#000\" stroke-linecap=\"square\"/>\n";
}

std::string svg_digits(const Sheet& sheet, bool givens) {
  const Grid& grid = givens ? sheet.givens : sheet.entries;
  const int size = sheet.shape.size();
  const int step = kSide / size;
  std::string text = "<g" + attribute("font-size", step * 6 / 10) +
                     (givens ? " font-weight=\"bold\">\n" : " fill=\"#555\">\n");
  for (int cell = 0; cell < std::ssize(grid); ++cell) {
    if (grid[cell] == kBlank) continue;
    // The baseline is placed by hand, as not every viewer centres text vertically.
    text += "<text" + attribute("x", cell % size * step + step / 2) +
            attribute("y", cell / size * step + step * 71 / 100) + ">" +
            sheet.symbols.of(grid[cell]) + "</text>\n";
  }
  return text + "</g>\n";
}

std::string svg_title(std::string_view title, int margin) {
  int length = 0;
  for (std::string_view rest = title; !rest.empty(); take_code_point(rest)) ++length;
  const int font_size = std::clamp(kSide * 3 / 2 / length, 20, kTitleHeight / 2);
  return "<text" + attribute("x", kSide / 2) + attribute("y", -kTitleHeight / 2 - margin) +
         attribute("font-size", font_size) + ">" + escape_xml(title) + "</text>\n";
}

std::string svg_shape(const Shape& shape, int step) {
  const auto scaled = [&](float length) {
    return static_cast<int>(std::lround(length * static_cast<float>(step)));
  };
  const std::string colour = "#" + to_hex(colour_of(shape.ink, false), 6);
  const int x = scaled(shape.spots[0].x);
  const int y = scaled(shape.spots[0].y);
  if (shape.kind == Shape::Kind::disc)
    return "<circle" + attribute("cx", x) + attribute("cy", y) +
           attribute("r", scaled(shape.size / 2)) + attribute("fill", colour) + "/>\n";
  if (shape.kind == Shape::Kind::box)
    return "<rect" + attribute("x", x) + attribute("y", y) +
           attribute("width", scaled(shape.spots[1].x) - x) +
           attribute("height", scaled(shape.spots[1].y) - y) + attribute("fill", colour) + "/>\n";
  if (shape.kind == Shape::Kind::text)
    return "<text" + attribute("x", x) + attribute("y", y + scaled(shape.size * 0.36F)) +
           attribute("font-size", scaled(shape.size)) + attribute("fill", colour) + ">" +
           shape.text + "</text>\n";
  std::string path = "M" + to_string(x) + " " + to_string(y);
  for (const Spot spot : shape.spots)
    path += "L" + to_string(scaled(spot.x)) + " " + to_string(scaled(spot.y));
  return "<path" + attribute("d", path) + attribute("stroke", colour) +
         attribute("stroke-width", scaled(shape.size)) +
         (shape.kind == Shape::Kind::dashes ? attribute("stroke-dasharray", scaled(0.07F))
                                            : R"( stroke-linecap="round")") +
         " stroke-linejoin=\"round\" fill=\"none\"/>\n";
}

std::vector<std::string> lines_of_rules(const Rules& rules) {
  constexpr std::size_t kLongest = 80;
  std::vector<std::string> lines;
  for (std::string words : rules_in_words(rules)) {
    while (words.size() > kLongest) {
      const std::size_t cut = words.rfind(' ', kLongest);
      lines.push_back(words.substr(0, cut));
      words.erase(0, cut + 1);
    }
    lines.push_back(std::move(words));
  }
  return lines;
}

}  // namespace

std::string write_svg(const Sheet& sheet, std::string_view title) {
  return write_svg_at("", sheet, title);
}

std::string write_svg_at(const std::string& place, const Sheet& sheet, std::string_view title) {
  const int step = kSide / sheet.shape.size();
  const int side = step * sheet.shape.size();
  const auto outside = static_cast<int>(margin_for(sheet.rules) * static_cast<float>(step));
  const Drawing drawing = drawing_of(sheet.rules, sheet.shape.size());
  const std::vector<std::string> rules = lines_of_rules(sheet.rules);
  const int margin = kMargin + outside;
  const int top = margin + (title.empty() ? 0 : kTitleHeight);
  const int width = side + 2 * margin;
  const int height =
      top + side + margin + (rules.empty() ? 0 : kRuleLine * (static_cast<int>(rules.size()) + 1));
  std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg")";
  svg += place.empty() ? attribute("width", "170mm") +
                             attribute("height", to_string(170 * height / width) + "mm")
                       : place;
  svg += attribute("viewBox", "0 0 " + to_string(width) + " " + to_string(height));
  svg += " font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n";
  svg += "<title>" + (title.empty() ? "Sudoku" : escape_xml(title)) + "</title>\n";
  svg += "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n";
  svg += "<g transform=\"translate(" + to_string(margin) + " " + to_string(top) + ")\">\n";
  if (!title.empty()) svg += svg_title(title, outside);
  for (const Shape& shape : drawing.under) svg += svg_shape(shape, step);
  svg += svg_lines(side, step, step, 4);
  svg += has_rule(sheet.rules, Rule::jigsaw)
             ? ""
             : svg_lines(side, step * sheet.shape.rows, step * sheet.shape.columns, 16);
  for (const Shape& shape : drawing.over) svg += svg_shape(shape, step);
  for (int y = side + margin; const std::string& line : rules)
    svg += "<text font-size=\"88\"" + attribute("x", side / 2) + attribute("y", y += kRuleLine) +
           ">" + escape_xml(line) + "</text>\n";
  svg += svg_digits(sheet, true);
  svg += svg_digits(sheet, false);
  return svg + "</g>\n</svg>\n";
}

}  // namespace evodoku
