#include "lab/study_host.hpp"

#include <array>

#include <emscripten/bind.h>

#include "lab/plan_link.hpp"
#include "lab/plan_words.hpp"
#include "lab/record.hpp"
#include "platform/host.hpp"

namespace evodoku {
namespace {

/// A link that cannot be read whole, as from a later release, stays as it is.
std::string respell_plan(const std::string& text) {
  std::vector<std::string> warnings;
  const Result<lab::PlanLink> link = lab::parse_plan_link(text, warnings);
  return link && warnings.empty() ? lab::write_plan_link(link->plan, link->run) : text;
}

EMSCRIPTEN_BINDINGS(archive) { emscripten::function("respellPlan", respell_plan); }

using emscripten::val;

val js_archive() { return val::module_property("archive"); }
val js_study() { return val::module_property("study"); }

std::string subject_of(const lab::Plan& plan) {
  std::vector<std::string> names;
  names.reserve(plan.instances.size());
  for (const lab::Instance& each : plan.instances) names.push_back(each.name);
  return names.empty() ? "no puzzle yet" : lab::some_of(names);
}

/// A draft has no cells.
val js_entry(const lab::Plan& plan, const std::string& extra,
             const std::vector<std::string>& cells) {
  val entry = val::object();
  entry.set("link", lab::write_plan_link(plan, !cells.empty()));
  entry.set("title", lab::title_of(plan));
  entry.set("size", capitalised(lab::base_in_words(plan)) + ", on " + subject_of(plan) + ". " +
                        lab::size_in_words(plan));
  entry.set("extra", extra);
  entry.set("time", host::date());
  entry.set("cells", val::array(cells));
  entry.set("seed", static_cast<double>(plan.seed));
  entry.set("runs", static_cast<double>(plan.runs));
  entry.set("budget", static_cast<double>(plan.budget));
  entry.set("finished", 0);
  entry.set("paused", false);
  return entry;
}

}  // namespace

int archive::version() { return js_archive().call<int>("version"); }

std::vector<archive::Entry> archive::entries() {
  std::vector<Entry> all;
  for (const val& each : js_archive().call<val>("entries")) {
    all.push_back({.link = each["link"].as<std::string>(),
                   .title = each["title"].as<std::string>(),
                   .size = each["size"].as<std::string>(),
                   .extra = each["extra"].as<std::string>(),
                   .time = static_cast<std::uint64_t>(each["time"].as<double>()),
                   .finished = each["finished"].as<int>(),
                   .total = each["cells"]["length"].as<int>() * each["runs"].as<int>()});
  }
  return all;
}

void archive::keep_draft(const lab::Plan& plan, const std::string& extra) {
  js_archive().call<void>("keep", js_entry(plan, extra, {}));
}

void archive::rename(const std::string& link, const std::string& new_link,
                     const std::string& title) {
  js_archive().call<void>("rename", link, new_link, title);
}

void archive::remove(const std::string& link) { js_archive().call<void>("remove", link); }

std::string archive::problem_in_words() {
  const auto problem = js_archive().call<std::string>("problem");
  if (problem.empty()) return "";
  return problem == "full"
             ? "This browser's storage is full, so new runs and drafts last only until you leave "
               "the page. Delete an experiment to make room, or export the runs as CSV."
             : "This browser does not let the page store anything, so runs and drafts last only "
               "until you leave it. Export the runs as CSV to keep them.";
}

void workers::open(const lab::Experiment& experiment, const std::string& focus, Start start) {
  constexpr std::array kWords = {"always", "unless paused", "never"};
  const val given = val::array();
  for (const int index : experiment.unchecked()) {
    const val pair = val::array();
    pair.call<void>("push", index, lab::to_record(*experiment.trial(index)));
    given.call<void>("push", pair);
  }
  js_study().call<void>("open", js_entry(experiment.plan(), focus, lab::cell_names(experiment)),
                        std::string(kWords[static_cast<int>(start)]), given);
}

void workers::set_focus(const std::string& focus) { js_study().call<void>("setFocus", focus); }

void workers::resume(const std::vector<int>& trials) {
  js_study().call<void>("resume", val::array(trials));
}

void workers::pause() { js_study().call<void>("pause"); }

void workers::close() { js_study().call<void>("close"); }

workers::News workers::collect(int most_records) {
  const val news = js_study().call<val>("collect", most_records);
  return {.trials = emscripten::vecFromJSArray<int>(news["trials"]),
          .records = emscripten::vecFromJSArray<std::string>(news["records"]),
          .more = news["more"].as<bool>(),
          .loading = news["loading"].as<bool>(),
          .busy = news["busy"].as<int>(),
          .seconds = news["seconds"].as<double>(),
          .due = news["due"].as<int>(),
          .finished = news["finished"].as<int>(),
          .failure = news["failure"].as<std::string>()};
}

}  // namespace evodoku
