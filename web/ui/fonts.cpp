#include "ui/fonts.hpp"

#include <algorithm>
#include <string_view>

#include <imgui_impl_opengl3.h>

#include "base/unicode.hpp"
#include "embedded.hpp"
#include "ui/bitmap.hpp"

namespace evodoku::ui {
namespace {

struct Face {
  float size;
  float line;
  bool bold;
};

constexpr std::array<Face, 6> kFaces = {{{13, 18, false},
                                         {13, 18, true},
                                         {15, 22, false},
                                         {15, 22, true},
                                         {17, 24, true},
                                         {22, 30, true}}};

// From web/CMakeLists.txt.
constexpr auto kTextRanges = std::to_array<ImWchar>({EVODOKU_FONT_RANGES, 0});
constexpr std::array<ImWchar, 5> kDigitRanges = {'0', '9', 'A', 'Z', 0};
constexpr std::array<ImWchar, 3> kAsciiRanges = {' ', '~', 0};

ImFont* add_font(ImFontAtlas& atlas, float em_pixels, bool bold, const ImWchar* ranges, bool snap) {
  constexpr float kHeightPerEm = 1.21F;  // Inter's ascent plus descent, which is ImGui's "size".
  const std::string_view file = bold ? embedded::inter_semibold() : embedded::inter_regular();
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.PixelSnapH = snap;
  config.OversampleH = snap ? 1 : 2;
  config.RasterizerMultiply = snap ? 1.0F : 1.15F;
  return atlas.AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                                    em_pixels * kHeightPerEm, &config, ranges);
}

void upload(ImFontAtlas& atlas) {
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
  atlas.SetTexID(upload_texture(pixels, width, height));
  atlas.ClearTexData();
}

}  // namespace

float line_height(Type type) { return kFaces[static_cast<int>(type)].line; }
float font_size(Type type) { return kFaces[static_cast<int>(type)].size; }
bool is_bold(Type type) { return kFaces[static_cast<int>(type)].bold; }

bool font_has(std::string_view text) {
  while (!text.empty()) {
    const char32_t code = take_code_point(text);
    std::size_t range = 0;
    while (kTextRanges[range] != 0 && code > kTextRanges[range + 1]) range += 2;
    if (code > '~' && (kTextRanges[range] == 0 || code < kTextRanges[range])) return false;
  }
  return true;
}

void Fonts::prepare(float scale) {
  // Resizing the window leaves many sizes behind.
  constexpr std::size_t kKept = 8;
  std::ranges::sort(digits_, std::ranges::greater{}, &Digits::last_used);
  while (digits_.size() > kKept && digits_.back().last_used < ImGui::GetFrameCount()) {
    delete_texture(digits_.back().atlas->TexID);
    digits_.pop_back();
  }

  if (scale == scale_) return;
  scale_ = scale;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  for (std::size_t i = 0; i < kFaces.size(); ++i) {
    // Whole-pixel spacing is uneven at small sizes and invisible at large ones.
    text_[i] =
        add_font(atlas, kFaces[i].size * scale, kFaces[i].bold, kTextRanges.data(), scale >= 2);
  }
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
  ImGui_ImplOpenGL3_CreateDeviceObjects();
  atlas.ClearTexData();
}

void Fonts::forget_textures() {
  scale_ = 0;
  digits_.clear();
}

ImFont* Fonts::digits(int pixels, bool bold, bool ascii) {
  auto found = std::ranges::find(digits_, std::pair(pixels, ascii), &Digits::face);
  if (found == digits_.end()) {
    auto atlas = std::make_unique<ImFontAtlas>();
    atlas->Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
    for (const bool weight : {false, true})
      add_font(*atlas, static_cast<float>(pixels), weight,
               ascii ? kAsciiRanges.data() : kDigitRanges.data(), true);
    upload(*atlas);
    found = digits_.insert(digits_.end(), {{pixels, ascii}, std::move(atlas), 0});
  }
  found->last_used = ImGui::GetFrameCount();
  return found->atlas->Fonts[bold ? 1 : 0];
}

}  // namespace evodoku::ui
