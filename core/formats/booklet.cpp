#include "formats/booklet.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "formats/writers.hpp"

namespace evodoku {
namespace {

/// In tenths of a millimetre.
struct Place {
  int x = 0;
  int y = 0;
  int w = 0;
  int h = 0;

  std::string attributes() const {
    return " x=\"" + std::to_string(x) + "\" y=\"" + std::to_string(y) + "\" width=\"" +
           std::to_string(w) + "\" height=\"" + std::to_string(h) + "\"";
  }
};

Place place_on(const Place& page, int index, int across, int down) {
  constexpr int kEdge = 140;
  constexpr int kGap = 70;
  const int w = (page.w - 2 * kEdge + kGap) / across;
  const int h = (page.h - 2 * kEdge + kGap) / down;
  return {kEdge + index % across * w, kEdge + index / across * h, w - kGap, h - kGap};
}

int modules_across(const std::string& code) { return static_cast<int>(std::sqrt(code.size())); }

std::string qr_svg(const std::string& code, const Place& place) {
  const int side = modules_across(code);
  std::string path;
  for (int i = 0; i < side * side; ++i) {
    if (code[i] == '1')
      path.append("M")
          .append(std::to_string(i % side))
          .append(" ")
          .append(std::to_string(i / side))
          .append("h1v1h-1z");
  }
  const std::string view = std::to_string(side);
  return "<svg" + place.attributes() + " viewBox=\"0 0 " + view + " " + view + "\"><path d=\"" +
         path + "\" shape-rendering=\"crispEdges\"/></svg>\n";
}

std::string caption(int x, int y, const std::string& text, int size = 26) {
  return "<text x=\"" + std::to_string(x) + "\" y=\"" + std::to_string(y) + "\" font-size=\"" +
         std::to_string(size) + "\">" + escape_xml(text) + "</text>\n";
}

std::string titled_svg(const Sheet& sheet, const std::string& title, const Place& place) {
  constexpr int kRoom = 55;
  const int size =
      std::clamp(place.w * 8 / 5 / std::max<int>(1, static_cast<int>(title.size())), 12, 36);
  return caption(place.x + place.w / 2, place.y + kRoom - 15, title, size) +
         write_svg_at(Place{place.x, place.y + kRoom, place.w, place.h - kRoom}.attributes() +
                          R"( preserveAspectRatio="xMidYMin")",
                      sheet, "");
}

/// The code goes beside the grid or under it, whichever leaves that larger.
std::string puzzle_svg(const BookletEntry& entry, Place place) {
  if (entry.qr_code.empty()) return titled_svg(entry.sheet, entry.title, place);
  // A phone reads modules of 0.35 mm from close by, if four of them all round are blank.
  const int side = std::max(170, modules_across(entry.qr_code) * 7 / 2);
  const int room = side + 25;
  const bool beside = std::min(place.w - room, place.h) >= std::min(place.w, place.h - room - 35);
  const int width = beside ? std::min(place.w - room, place.h) : place.w;
  const int height = std::min(beside ? place.h : place.h - room - 35, width * 6 / 5);
  place.x += (place.w - width - (beside ? room : 0)) / 2;
  const Place code = beside
                         ? Place{place.x + width + 25, place.y + (height - side) / 2, side, side}
                         : Place{place.x + (width - side) / 2, place.y + height + 25, side, side};
  return titled_svg(entry.sheet, entry.title, {place.x, place.y, width, height}) +
         qr_svg(entry.qr_code, code) +
         caption(code.x + side / 2, code.y + side + 40, "Scan to play");
}

}  // namespace

std::vector<std::string> write_booklet(std::span<const BookletEntry> entries, int on_a_page,
                                       PaperSize paper) {
  const bool is_a4 = paper == PaperSize::a4;
  const Place page = {0, 0, is_a4 ? 2100 : 2159, is_a4 ? 2970 : 2794};
  std::vector<std::string> pages;
  const int across = on_a_page > 2 ? 2 : 1;
  for (int i = 0; const BookletEntry& entry : entries) {
    if (i % on_a_page == 0) pages.emplace_back();
    pages.back() += puzzle_svg(
        entry, place_on(page, i++ % on_a_page, across, (on_a_page + across - 1) / across));
  }
  const bool are_small = std::ranges::all_of(
      entries, [](const BookletEntry& each) { return each.sheet.shape.size() <= 9; });
  const int columns = are_small ? 3 : 2;
  for (int i = 0; const BookletEntry& entry : entries) {
    if (entry.solution.empty()) continue;
    if (i % (columns * (columns + 1)) == 0) pages.emplace_back();
    Sheet solved = entry.sheet;
    solved.entries = entries_in(entry.solution, solved.givens);
    const Place place = place_on(page, i++ % (columns * (columns + 1)), columns, columns + 1);
    pages.back() +=
        titled_svg(solved, entry.title.empty() ? "Solution" : "Solution: " + entry.title, place);
  }

  // The page's style knows a paper by its class.
  const std::string head =
      std::string(R"(<svg xmlns="http://www.w3.org/2000/svg" )") +
      (is_a4 ? R"(class="a4" width="210mm" height="297mm" viewBox="0 0 2100 2970")"
             : R"(class="letter" width="8.5in" height="11in" viewBox="0 0 2159 2794")") +
      R"( font-family="Helvetica, Arial, sans-serif" text-anchor="middle">)";
  for (std::size_t i = 0; i < pages.size(); ++i) {
    pages[i].insert(0, head);
    if (pages.size() > 1) pages[i] += caption(page.w / 2, page.h - 90, with_commas(i + 1));
    pages[i] += "</svg>\n";
  }
  return pages;
}

}  // namespace evodoku
