#include "platform/to_js.hpp"

#include <variant>

namespace evodoku {
namespace {

using emscripten::val;

val to_js(const ui::Rect& rect, float zoom) {
  val object = val::object();
  object.set("x", rect.x * zoom);
  object.set("y", rect.y * zoom);
  object.set("width", rect.w * zoom);
  object.set("height", rect.h * zoom);
  return object;
}

struct FieldValue {
  val operator()(std::monostate /*none*/) const { return val::null(); }
  val operator()(const std::string& text) const { return val(text); }
  val operator()(std::uint64_t number) const { return val(static_cast<double>(number)); }
  val operator()(const Genes& genes) const { return val::array(genes); }
  val operator()(double number) const { return val(number); }
  val operator()(const std::vector<std::string>& texts) const { return evodoku::to_js(texts); }
};

}  // namespace

val to_js(const std::vector<std::string>& texts) { return val::array(texts); }

val to_js(const std::vector<Field>& fields) {
  val object = val::object();
  for (const Field& field : fields)
    object.set(std::string(field.name), std::visit(FieldValue{}, field.value));
  return object;
}

val to_js(const std::vector<ui::Node>& nodes, float zoom) {
  val array = val::array();
  for (const ui::Node& node : nodes) {
    val object = val::object();
    object.set("id", node.id);
    object.set("role", std::string(node.role));
    object.set("label", node.label);
    object.set("value", node.value);
    object.set("help", node.help);
    object.set("rect", to_js(node.rect, zoom));
    object.set("visible", to_js(node.visible, zoom));
    object.set("disabled", node.disabled);
    object.set("main", node.main);
    object.set("on", node.on ? val(*node.on) : val::null());
    object.set("position", node.position);
    object.set("spoken", node.spoken);
    object.set("edition", node.edition);
    array.call<void>("push", object);
  }
  return array;
}

ui::Display display_from(const val& display) {
  return {.pixel_width = display["pixelWidth"].as<int>(),
          .pixel_height = display["pixelHeight"].as<int>(),
          .css_width = display["cssWidth"].as<float>(),
          .dark = display["dark"].as<bool>(),
          .reduced_motion = display["reducedMotion"].as<bool>(),
          .coarse_pointer = display["coarsePointer"].as<bool>()};
}

}  // namespace evodoku
