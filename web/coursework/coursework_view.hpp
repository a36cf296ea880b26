#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/app.hpp"
#include "course/folder.hpp"
#include "coursework/markers.hpp"
#include "panels/link_offer.hpp"

namespace evodoku {

/// A teacher's assignments: the list of them, and for each a form to set it and a table to mark it.
class CourseworkView : public View {
 public:
  CourseworkView() : View("coursework", "") {}

  void draw(App& app, const ui::Rect& area) override;
  std::string address(const App& app) const override;
  Failure open(App& app, std::string_view link, std::vector<std::string>& warnings) override;
  std::string storage_key() const override { return folder ? key_ : ""; }
  void enter(App& /*app*/) override { folder.reset(); }

  /// Keeps it as a new assignment, and shows that.
  void begin(App& app, Coursework assignment, bool to_mark, std::string answer = "");
  /// Of the user's run.
  void begin_from_evolve(App& app);
  /// Shows a kept one or, with no key, the list.
  void show(App& app, const std::string& key, bool to_mark);
  /// Call when the folder has changed.
  void save(App& app);

  bool takes_hand_ins() const { return folder && marking; }
  void add_hand_ins(App& app, const std::string& file, const std::string& bytes);

  std::optional<Folder> folder;
  bool marking = false;
  Markers markers;
  /// Of the teacher's answer, with the link that it is of.
  std::optional<std::pair<std::string, Marking>> trial;
  LinkOffer offer;
  /// Goes up whenever another starter takes the place of the one being typed.
  int starter_edition = 0;
  /// The latest row to be taken out, and its folder's key.
  std::optional<std::pair<std::string, SheetRow>> removed;

 private:
  void follow_storage(App& app);

  std::string key_;
  std::string stored_;
};

constexpr std::string_view kAssignmentKeys = "assignment.";

// Its three screens.
void assignment_list(App& app, CourseworkView& view, ui::Column& column);
void assignment_form(App& app, CourseworkView& view, ui::Column& column);
void mark_table(App& app, CourseworkView& view, ui::Column& column);

/// In a new tab, where there can be one, so that this view stays as it is.
void open_beside(App& app, const std::string& link);

}  // namespace evodoku
